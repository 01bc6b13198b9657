import { ManyhandsError, megabytes } from '@manyhands/protocol'
import { DATABASE_FULL, DISK_FULL } from './disk-reserve.ts'
import type { Storage } from './storage.ts'
import { Usage } from './usage.ts'

/** In bytes. Without one there is no limit but the disk. */
export interface Quotas {
  sceneQuota?: number
  serverQuota?: number
}

/** Says whether there is room to store more: on the disk, and within the host's quotas. */
export class Space {
  readonly #storage: Storage
  readonly #quotas: Quotas
  readonly #usage: Usage
  /** As last measured, and all that this node has stored since. */
  #used = { scenes: new Map<string, number>(), server: 0 }
  #looking: Promise<void> | undefined
  #measuring: Promise<void> | undefined

  constructor(storage: Storage, { sceneQuota, serverQuota }: Quotas) {
    this.#storage = storage
    this.#quotas = { sceneQuota, serverQuota }
    this.#usage = new Usage(storage.db, storage.blobs)
  }

  get isDiskFull() {
    return this.#storage.reserve?.isFull ?? false
  }

  /** PostgreSQL is never spared a write on this account, since only a write can show that it has room again. */
  get whyDiskFull() {
    if (this.isDiskFull) return DISK_FULL
    return this.#storage.isOutOfRoom?.() ? DATABASE_FULL : undefined
  }

  checkDisk() {
    if (this.isDiskFull) throw new ManyhandsError('storage-failed', DISK_FULL)
  }

  async lookAtDisk() {
    this.#looking ??= this.#storage.reserve?.refill(this.#storage.db).finally(() => {
      this.#looking = undefined
    })
    await this.#looking
  }

  /** For what must work on a full disk too. `work` may be run again. */
  evenIfFull<Result>(work: () => Promise<Result>) {
    return this.#storage.reserve?.spendOn(work) ?? work()
  }

  /** Why so many more bytes may not be stored. A scene that is not made yet has no id. */
  whyOverQuota(scene: string | undefined, bytes = 0): string | undefined {
    const { sceneQuota = Number.POSITIVE_INFINITY, serverQuota = Number.POSITIVE_INFINITY } = this.#quotas
    if (this.#used.server + bytes > serverQuota) {
      return `The server has no room left in its quota of ${megabytes(serverQuota)}. Delete a scene for good, or ask the host for more.`
    }
    if ((this.#used.scenes.get(scene ?? '') ?? 0) + bytes > sceneQuota) {
      return `This scene has no room left in its quota of ${megabytes(sceneQuota)}. A duplicate starts without its history, trash and unused models. Or ask the host for more.`
    }
    return undefined
  }

  /** Throws unless there is room for so many bytes, which count from now on. */
  claim(scene: string | undefined, bytes: number) {
    this.checkDisk()
    const why = this.whyOverQuota(scene, bytes)
    if (why) throw new ManyhandsError('storage-failed', why)
    this.grew(scene, bytes)
  }

  grew(scene: string | undefined, bytes: number) {
    this.#used.server += bytes
    if (scene !== undefined) this.#used.scenes.set(scene, (this.#used.scenes.get(scene) ?? 0) + bytes)
  }

  /** How many bytes each of some scenes keeps, as a quota counts them. */
  async usedBy(scenes: readonly string[]): Promise<ReadonlyMap<string, number>> {
    return scenes.length > 0 ? (await this.#usage.measure(scenes)).scenes : new Map()
  }

  /** Takes in what other nodes have stored, and what has been deleted. */
  async measure() {
    if (this.#quotas.sceneQuota === undefined && this.#quotas.serverQuota === undefined)
      return void this.#used.scenes.clear()
    // One that is under way may have begun too early.
    await this.#measuring?.catch(() => {})
    this.#measuring ??= this.#usage
      .measure()
      .then((used) => {
        this.#used = used
      })
      .finally(() => {
        this.#measuring = undefined
      })
    await this.#measuring
  }
}
