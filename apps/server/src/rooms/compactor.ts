import type { StoredDocument } from '../documents/document-store.ts'
import type { Journal } from './journal.ts'
import type { RoomContext } from './settings.ts'

/** Folds a scene's log into its snapshot, each time the log has grown as large. */
export class Compactor {
  readonly #scene: string
  readonly #journal: Journal
  readonly #context: RoomContext
  #snapshotBytes: number
  #logBytes: number
  #running: Promise<void> | undefined

  constructor(scene: string, stored: StoredDocument, journal: Journal, context: RoomContext) {
    this.#scene = scene
    this.#journal = journal
    this.#context = context
    this.#snapshotBytes = stored.snapshot.length
    this.#logBytes = stored.updates.reduce((sum, update) => sum + update.length, 0)
  }

  /** Takes note of an update that has gone to the journal. Says whether that set off a compaction. */
  grew(bytes: number): boolean {
    this.#logBytes += bytes
    if (this.#running || this.#logBytes < Math.max(this.#context.tuning.compactAtBytes, this.#snapshotBytes))
      return false
    // After a failure too, the next attempt waits for as much again.
    this.#logBytes = 0
    this.#running = this.#compact()
      .catch((err) => this.#context.log.error({ err, scene: this.#scene }, 'Cannot compact; the log is kept'))
      .finally(() => {
        this.#running = undefined
      })
    return true
  }

  async finished() {
    await this.#running
  }

  async #compact() {
    const { store, fold } = this.#context
    await this.#journal.drained()
    // A later batch may be on disk and yet be written again, with more in it, because its write reported a failure.
    const through = this.#journal.lastBatch
    const stored = await store.load(this.#scene)
    const snapshot = await fold([stored.snapshot, ...stored.updates])
    await store.replace(this.#scene, snapshot, through)
    this.#snapshotBytes = snapshot.length
  }
}
