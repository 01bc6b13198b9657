import { DAY_MS, nowMs } from '../../base/clock.ts'
import type { Database, Tables } from '../../storage/tables.ts'

export type LibraryLink = Omit<Tables['libraries'], 'created_at'>

/** Which scenes each scene uses as libraries, and with whose access. */
export class LibraryLinks {
  readonly #db: Database

  constructor(db: Database) {
    this.#db = db
  }

  /** Oldest first. */
  of(scene: string): Promise<LibraryLink[]> {
    return this.#db
      .selectFrom('libraries')
      .select(['scene_id', 'library_id', 'name', 'bearer_id'])
      .where('scene_id', '=', scene)
      .orderBy('created_at')
      .orderBy('library_id')
      .execute()
  }

  /** Linking again replaces the token that the library is read with. */
  async put({ scene_id, library_id, ...terms }: LibraryLink) {
    await this.#db
      .insertInto('libraries')
      .values({ scene_id, library_id, ...terms, created_at: nowMs() })
      .onConflict((conflict) => conflict.columns(['scene_id', 'library_id']).doUpdateSet(terms))
      .execute()
  }

  async rename({ scene_id, library_id }: LibraryLink, name: string) {
    await this.#db
      .updateTable('libraries')
      .set({ name })
      .where((row) => row.and({ scene_id, library_id }))
      .execute()
  }

  /** Says whether there was one. */
  async delete(scene_id: string, library_id: string) {
    const links = this.#db.deleteFrom('libraries').where((row) => row.and({ scene_id, library_id }))
    return (await links.executeTakeFirst()).numDeletedRows > 0n
  }

  /** The library's files that the scene was not given within the last day. Unused access to a file expires. */
  async filesToLend({ scene_id, library_id }: LibraryLink): Promise<Set<string>> {
    const givenTo = (scene: string) => this.#db.selectFrom('scene_assets').select('hash').where('scene_id', '=', scene)
    const recent = givenTo(scene_id).where('created_at', '>', nowMs() - DAY_MS)
    const rows = await givenTo(library_id).where('hash', 'not in', recent).execute()
    return new Set(rows.map(({ hash }) => hash))
  }
}
