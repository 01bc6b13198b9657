import { randomId } from '@manyhands/protocol'
import * as Y from 'yjs'
import { sealed } from './sql-document-store.ts'
import type { Database } from './tables.ts'

/** Which scenes there are. */
export class SceneCatalog {
  readonly #db: Database

  constructor(db: Database) {
    this.#db = db
  }

  /** A scene has a snapshot from its first moment, so one that lacks it is damaged, not empty. */
  async create(name: string, doc: Y.Doc, createdBy: string | null): Promise<string> {
    const id = randomId()
    const snapshot = { scene_id: id, through_batch: 0, ...sealed(Y.encodeStateAsUpdate(doc)) }
    await this.#db.transaction().execute(async (tx) => {
      await tx.insertInto('scenes').values({ id, name, created_at: Date.now(), created_by: createdBy }).execute()
      await tx.insertInto('snapshots').values(snapshot).execute()
    })
    return id
  }

  find(id: string) {
    return this.#db.selectFrom('scenes').selectAll().where('id', '=', id).executeTakeFirst()
  }

  /** Oldest first. */
  list(only: { id?: string; created_by?: string } = {}) {
    const scenes = this.#db.selectFrom('scenes').selectAll()
    return scenes
      .where((row) => row.and(only))
      .orderBy('created_at')
      .orderBy('id')
      .execute()
  }
}
