import { createHash } from 'node:crypto'
import { open } from 'node:fs/promises'
import { join } from 'node:path'
import { writeDurably } from './durable-file.ts'
import type { Database } from './tables.ts'

/** Models' bytes, by SHA-256. Knowing a hash is not enough to read one: it must have been given to that scene. */
export class AssetStore {
  readonly #db: Database
  readonly #folder: string

  constructor(db: Database, folder: string) {
    this.#db = db
    this.#folder = folder
  }

  async put(scene: string, bytes: Uint8Array): Promise<string> {
    const hash = createHash('sha256').update(bytes).digest('hex')
    await writeDurably(join(this.#folder, hash), bytes)
    await this.#db
      .insertInto('scene_assets')
      .values({ scene_id: scene, hash, created_at: Date.now() })
      .onConflict((conflict) => conflict.doNothing())
      .execute()
    return hash
  }

  async read(scene: string, hash: string) {
    const given = await this.#db
      .selectFrom('scene_assets')
      .select('hash')
      .where((row) => row.and({ scene_id: scene, hash }))
      .executeTakeFirst()
    if (!given) return undefined
    const file = await open(join(this.#folder, given.hash))
    return { size: (await file.stat()).size, stream: file.createReadStream() }
  }
}
