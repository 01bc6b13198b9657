import * as Y from 'yjs'
import { inSlices } from '../base/slices.ts'
import type { StoredDocument } from '../storage/document-store.ts'
import { isHeavy } from './documents/epochs.ts'
import type { Journal } from './journal.ts'
import type { SceneMutex } from './scene-mutex.ts'
import type { RoomContext } from './settings.ts'
import { UpdateList } from './update-list.ts'

/** A script that writes faster than this would have the log compacted again and again, so that waits, up to a point. */
const FLOOD = { bytesPerSecond: 256 * 1024, logBytes: 64 * 1024 * 1024, lookAgainMs: 1_000 }

/** A compaction that has failed, as for want of memory, would most likely fail again for the next client. */
const COMPACT_AGAIN_AFTER_MS = 60_000

/** Compacts a scene's log into its snapshot each time the log has grown as large, and keeps both ready for newcomers. */
export class Compactor {
  readonly updates: UpdateList
  /** A compaction has found the document heavy with tombstones. */
  isRebuildDue = false
  readonly #scene: string
  readonly #doc: Y.Doc
  readonly #journal: Journal
  readonly #mutex: SceneMutex
  readonly #context: RoomContext
  #snapshotBytes: number
  #bytesSinceAttempt: number
  /** The snapshot in `updates` has at least this. It is not known of one that was loaded together with a log. */
  #stateVector: Uint8Array | undefined
  /** About the last second's, with older ones fading out. */
  #recent = { bytes: 0, atMs: 0 }
  #afterFlood: NodeJS.Timeout | undefined
  #running: Promise<void> | undefined
  #failedAtMs = Number.NEGATIVE_INFINITY

  constructor(
    scene: string,
    doc: Y.Doc,
    stored: StoredDocument,
    journal: Journal,
    mutex: SceneMutex,
    context: RoomContext,
  ) {
    this.#scene = scene
    this.#doc = doc
    this.#journal = journal
    this.#mutex = mutex
    this.#context = context
    this.updates = new UpdateList(stored.snapshot, stored.updates)
    this.#snapshotBytes = stored.snapshot.length
    this.#bytesSinceAttempt = this.updates.logBytes
    if (stored.updates.length === 0) this.#stateVector = Y.encodeStateVector(doc)
  }

  /** Takes note of an update that has gone to the journal. */
  grew(update: Uint8Array | undefined) {
    const { compactAtBytes } = this.#context.tuning
    if (update) this.updates.append(update)
    this.#bytesSinceAttempt += update?.length ?? 0
    const isFlooded = this.#isFlooded(update?.length ?? 0)
    if (this.#running || this.#bytesSinceAttempt < Math.max(compactAtBytes, this.#snapshotBytes)) return
    clearTimeout(this.#afterFlood)
    if (isFlooded && this.#bytesSinceAttempt < FLOOD.logBytes) {
      this.#afterFlood = setTimeout(() => this.#mutex.run(() => this.grew(undefined)), FLOOD.lookAgainMs)
      return
    }
    // After a failure too, the next attempt waits for as much again.
    this.#bytesSinceAttempt = 0
    this.#replaceSnapshot(() => this.#compact(), 'Cannot compact; the log is kept')
  }

  /** A snapshot that lacks little of the document, compacted now if need be. Undefined if there is none to be had. */
  async recentSnapshot(): Promise<{ message: Uint8Array; stateVector: Uint8Array } | undefined> {
    const isOld = () => !this.#stateVector || this.updates.logBytes > this.#context.tuning.largeAtBytes
    // One that is under way may have begun long ago.
    if (isOld()) await this.#running
    if (isOld() && performance.now() - this.#failedAtMs >= COMPACT_AGAIN_AFTER_MS) {
      await this.#mutex.run(() => {
        if (!this.#running)
          this.#replaceSnapshot(() => this.#compactInMemory(), 'Cannot compact a scene for a stock client')
      })
      await this.#running
    }
    const stateVector = this.#stateVector
    return stateVector && { stateVector, message: await this.updates.snapshotMessage() }
  }

  /** For a room that is closing. */
  async finished() {
    clearTimeout(this.#afterFlood)
    await this.#running
  }

  /** One large edit is no flood: only what came before it counts. */
  #isFlooded(newBytes: number) {
    const atMs = performance.now()
    const earlierBytes = this.#recent.bytes * Math.exp((this.#recent.atMs - atMs) / 1000)
    this.#recent = { bytes: earlierBytes + newBytes, atMs }
    return earlierBytes > FLOOD.bytesPerSecond
  }

  /** `compact` must give at least the document as it is now, and nothing that is not on disk. */
  #replaceSnapshot(compact: () => Promise<Uint8Array>, failure: string) {
    const [replaceMarked, stateVector] = [this.updates.mark(), Y.encodeStateVector(this.#doc)]
    this.#running = compact()
      .then((snapshot) => {
        replaceMarked(snapshot)
        this.#stateVector = stateVector
      })
      .catch((err) => this.#context.log.error({ err, scene: this.#scene }, failure))
      .finally(() => {
        this.#running = undefined
      })
  }

  async #compactInMemory() {
    const updates = this.updates.all()
    await this.#journal.drained()
    return this.#context.compact(updates, 'send').catch((error) => {
      this.#failedAtMs = performance.now()
      throw error
    })
  }

  async #compact() {
    const { store, compact, tuning } = this.#context
    this.isRebuildDue ||= await inSlices(isHeavy(this.#doc, tuning.rebuildAtTombstones))
    await this.#journal.drained()
    // A later batch may be on disk and yet be written again, with more in it, because its write reported a failure.
    const through = this.#journal.lastBatch
    const stored = await store.load(this.#scene)
    const snapshot = await compact([stored.snapshot, ...stored.updates], this.isRebuildDue ? 'compact-now' : 'compact')
    await store.replace(this.#scene, snapshot, through)
    this.#snapshotBytes = snapshot.length
    return snapshot
  }
}
