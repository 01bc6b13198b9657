import { nowMs } from '../base/clock.ts'
import type { Blobs } from './blobs.ts'
import { deleteUnusedAssets, writeAsset } from './own-assets.ts'
import type { Database } from './tables.ts'

/** Hashing a large file takes long, so it is done off the rooms' thread, along with its conversion. */
export interface HashedFile {
  hash: string
  bytes: Uint8Array
}

/** Models' bytes, by SHA-256. Knowing a hash is not enough to read one: it must have been given to that scene. */
export class AssetStore {
  readonly #db: Database
  readonly #blobs: Blobs

  constructor(db: Database, blobs: Blobs) {
    this.#db = db
    this.#blobs = blobs
  }

  /** Throws if the store does not answer. */
  check() {
    return this.#blobs.check()
  }

  /** No scene can read these until it is given them. */
  async write(files: readonly HashedFile[]) {
    for (const { hash, bytes } of files) await writeAsset(this.#db, this.#blobs, hash, bytes)
  }

  give(scene: string, files: readonly Pick<HashedFile, 'hash'>[]) {
    return giveAssets(this.#db, scene, files)
  }

  /** Of those files that a scene does not have yet. */
  async bytesNewTo(scene: string, files: readonly HashedFile[]) {
    let sum = 0
    for (const { hash, bytes } of files) if (!(await this.#isGiven(scene, hash))) sum += bytes.length
    return sum
  }

  /** The scenes that have been given a model. */
  async scenesWith(hash: string): Promise<string[]> {
    const rows = await this.#db.selectFrom('scene_assets').select('scene_id').where('hash', '=', hash).execute()
    return rows.map(({ scene_id }) => scene_id)
  }

  async read(scene: string, hash: string) {
    return (await this.#isGiven(scene, hash)) ? this.#unlessLost(this.#blobs.open(hash)) : undefined
  }

  async readWhole(scene: string, hash: string): Promise<Uint8Array | undefined> {
    return (await this.#isGiven(scene, hash)) ? this.#unlessLost(this.#blobs.read(hash)) : undefined
  }

  /** Takes from a scene what it was given before a time and does not use. */
  async withdraw(scene: string, givenBeforeMs: number, isUnused: (hash: string) => boolean) {
    const old = await this.#db
      .selectFrom('scene_assets')
      .select('hash')
      .where('scene_id', '=', scene)
      .where('created_at', '<', givenBeforeMs)
      .execute()
    for (const { hash } of old.filter((row) => isUnused(row.hash))) {
      await this.#db
        .deleteFrom('scene_assets')
        .where((row) => row.and({ scene_id: scene, hash }))
        .where('created_at', '<', givenBeforeMs)
        .execute()
    }
  }

  /** Deletes this database's files that no scene has. One written since that time may be about to be given. */
  deleteUnused(writtenBeforeMs: number) {
    return deleteUnusedAssets(this.#db, this.#blobs, writtenBeforeMs)
  }

  /** A file that is gone is an answer. A store that fails is an error. */
  #unlessLost<T>(reading: Promise<T>): Promise<T | undefined> {
    return reading.catch((error) => (error.code === 'ENOENT' ? undefined : Promise.reject(error)))
  }

  async #isGiven(scene: string, hash: string) {
    const given = await this.#db
      .selectFrom('scene_assets')
      .select('hash')
      .where((row) => row.and({ scene_id: scene, hash }))
      .executeTakeFirst()
    return given !== undefined
  }
}

export async function giveAssets(db: Database, scene: string, files: readonly Pick<HashedFile, 'hash'>[]) {
  for (const { hash } of files) {
    await db
      .insertInto('scene_assets')
      .values({ scene_id: scene, hash, created_at: nowMs() })
      .onConflict((conflict) => conflict.columns(['scene_id', 'hash']).doUpdateSet({ created_at: nowMs() }))
      .execute()
  }
}
