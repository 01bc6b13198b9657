import { nowMs } from '../../base/clock.ts'
import type { Database } from '../../storage/tables.ts'

/** A small picture of each scene, for the list of scenes. */
export class ThumbnailStore {
  readonly #db: Database

  constructor(db: Database) {
    this.#db = db
  }

  async put(scene: string, type: string, bytes: Uint8Array) {
    const picture = { type, bytes, saved_at: nowMs() }
    await this.#db
      .insertInto('thumbnails')
      .values({ scene_id: scene, ...picture })
      .onConflict((conflict) => conflict.column('scene_id').doUpdateSet(picture))
      .execute()
  }

  find(scene: string) {
    return this.#db.selectFrom('thumbnails').selectAll().where('scene_id', '=', scene).executeTakeFirst()
  }
}
