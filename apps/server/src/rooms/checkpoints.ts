import { type Checkpoint, ManyhandsError, type PageQuery } from '@manyhands/protocol'
import { readAuthor } from '../storage/history-records.ts'
import { readDatedPage } from '../storage/pages.ts'
import { type Database, transactOn } from '../storage/tables.ts'

/** Reads and deletes checkpoints. The rooms make them, in order with their edits. */
export class Checkpoints {
  readonly #db: Database

  constructor(db: Database) {
    this.#db = db
  }

  /** Newest first. */
  async list(scene: string, page: PageQuery) {
    const listed = this.#of(scene)
    const { rows, next } = await readDatedPage(listed, page, 'newest')
    const checkpoints = rows.map(
      ({ id, kind, name, created_at, author }): Checkpoint => ({
        id,
        kind,
        name,
        createdAt: new Date(created_at).toISOString(),
        author: readAuthor(author),
      }),
    )
    return { checkpoints, next }
  }

  /** Oldest first. */
  all(scene: string) {
    return this.#of(scene).orderBy('edit').orderBy('created_at').execute()
  }

  async find(scene: string, id: string) {
    const checkpoint = await this.#of(scene).where('id', '=', id).executeTakeFirst()
    if (!checkpoint) throw new ManyhandsError('not-found', 'This scene has no such checkpoint.')
    return checkpoint
  }

  async delete(id: string, transact = transactOn(this.#db)) {
    await transact((tx) => tx.deleteFrom('checkpoints').where('id', '=', id).execute())
  }

  #of(scene: string) {
    return this.#db.selectFrom('checkpoints').selectAll().where('scene_id', '=', scene)
  }
}
