import * as Y from 'yjs'
import type { StoredDocument } from '../documents/document-store.ts'
import type { Journal } from './journal.ts'
import type { RoomContext } from './settings.ts'
import { UpdateList } from './update-list.ts'

/** Folds a scene's log into its snapshot, each time the log has grown as large. */
export class Compactor {
  readonly updates: UpdateList
  readonly #scene: string
  readonly #doc: Y.Doc
  readonly #journal: Journal
  readonly #context: RoomContext
  #snapshotBytes: number
  #logBytes: number
  /** The snapshot in `updates` has at least this. It is not known of one that was loaded together with a log. */
  #stateVector: Uint8Array | undefined
  #running: Promise<void> | undefined

  constructor(scene: string, doc: Y.Doc, stored: StoredDocument, journal: Journal, context: RoomContext) {
    this.#scene = scene
    this.#doc = doc
    this.#journal = journal
    this.#context = context
    this.updates = new UpdateList(stored.snapshot, stored.updates)
    this.#snapshotBytes = stored.snapshot.length
    this.#logBytes = this.updates.logBytes
    if (stored.updates.length === 0) this.#stateVector = Y.encodeStateVector(doc)
  }

  /** Takes note of an update that has gone to the journal. Says whether that set off a compaction. */
  grew(update: Uint8Array | undefined): boolean {
    if (update) this.updates.append(update)
    this.#logBytes += update?.length ?? 0
    if (this.#running || this.#logBytes < Math.max(this.#context.tuning.compactAtBytes, this.#snapshotBytes))
      return false
    // After a failure too, the next attempt waits for as much again.
    this.#logBytes = 0
    this.#refold(() => this.#compact())
    return true
  }

  /** A snapshot that lacks little of the document, folded now if need be. Undefined if there is none to be had. */
  async recentSnapshot(): Promise<{ update: Uint8Array; stateVector: Uint8Array } | undefined> {
    if (!this.#stateVector || this.updates.logBytes > this.#context.tuning.largeAtBytes) {
      if (!this.#running) this.#refold(() => this.#foldInMemory())
      await this.#running
    }
    return this.#stateVector && { update: this.updates.snapshot, stateVector: this.#stateVector }
  }

  async finished() {
    await this.#running
  }

  /** `fold` must give at least the document as it is now, and nothing that is not on disk. */
  #refold(fold: () => Promise<Uint8Array>) {
    const [replaceMarked, stateVector] = [this.updates.mark(), Y.encodeStateVector(this.#doc)]
    this.#running = fold()
      .then((snapshot) => {
        replaceMarked(snapshot)
        this.#stateVector = stateVector
      })
      .catch((err) => this.#context.log.error({ err, scene: this.#scene }, 'Cannot compact; the log is kept'))
      .finally(() => {
        this.#running = undefined
      })
  }

  async #foldInMemory() {
    const updates = this.updates.all()
    await this.#journal.drained()
    return this.#context.fold(updates, 'send')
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
    return snapshot
  }
}
