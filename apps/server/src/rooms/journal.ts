import { ManyhandsError } from '@manyhands/protocol'
import type { Receipt } from '../storage/document-store.ts'
import type { CheckpointRecord, EditRecord } from '../storage/history-records.ts'
import { isPostgresFull } from '../storage/postgres-pool.ts'
import type { RoomContext } from './settings.ts'

const FIRST_RETRY_MS = 100
const LONGEST_RETRY_MS = 2_000
/** Roughly what it costs to keep one callback or record waiting. */
const WAITER_BYTES = 256

interface Entry {
  update?: Uint8Array
  edit?: EditRecord
  checkpoint?: CheckpointRecord
  receipt?: Receipt
}

type Queued = Entry & { run?: () => void; bytes: number; sinceMs?: number }

/**
 * One scene's queue for the disk. All that could show an edit to anyone goes out through `after`, in order, behind
 * the write of that edit. So what another has seen is saved.
 */
export class Journal {
  /** The number of the last batch on disk. */
  lastBatch: number
  /** Why the last write failed, while it is being retried. */
  problem: string | undefined
  /** The memory taken by what waits. */
  backlogBytes = 0
  readonly #scene: string
  readonly #context: RoomContext
  readonly #onProblem: () => void
  /** What is to be stored, and in between the callbacks that wait on all before. */
  #queue: Queued[] = []
  #retryMs = FIRST_RETRY_MS
  #writing = false
  #isDiscarded = false
  readonly #impatient = new Set<(error: ManyhandsError) => void>()

  constructor(scene: string, lastBatch: number, context: RoomContext, onProblem: () => void) {
    this.#scene = scene
    this.lastBatch = lastBatch
    this.#context = context
    this.#onProblem = onProblem
  }

  append(entry: Entry) {
    const bytes = entry.update?.length ?? WAITER_BYTES + (entry.edit?.content.changes.length ?? 0)
    this.#context.space?.grew(this.#scene, bytes)
    this.#enqueue({ ...entry, bytes, sinceMs: performance.now() })
    // Whatever else arrives in this turn of the event loop shares the write.
    if (!this.#writing) setImmediate(() => this.#write())
    this.#writing = true
  }

  /** Runs once everything appended so far is on disk: at once, if it already is. `bytes` is what `run` keeps alive. */
  after(run: () => void, bytes = 0) {
    if (this.#writing) this.#enqueue({ run, bytes: bytes + WAITER_BYTES })
    else run()
  }

  drained() {
    return new Promise<void>((resolve) => this.after(resolve))
  }

  /** The same, but it rejects while saving fails. */
  saved() {
    return new Promise<void>((resolve, reject) => {
      if (this.problem) throw new ManyhandsError('storage-failed', this.problem)
      this.#impatient.add(reject)
      this.after(() => this.#impatient.delete(reject) && resolve())
    })
  }

  /** For a scene that is being deleted while it cannot save. Its people must have been sent away. */
  discard() {
    this.#isDiscarded = true
  }

  #enqueue(entry: Queued) {
    this.#queue.push(entry)
    this.backlogBytes += entry.bytes
  }

  async #write() {
    const count = this.#queue.length
    const updates = this.#queue.flatMap(({ update }) => update ?? [])
    const edits = this.#queue.flatMap(({ edit }) => edit ?? [])
    const checkpoints = this.#queue.flatMap(({ checkpoint }) => checkpoint ?? [])
    const receipts = this.#queue.flatMap(({ receipt }) => receipt ?? [])
    try {
      this.#context.space?.checkDisk()
      await this.#context.store.append(this.#scene, this.lastBatch + 1, updates, { edits, checkpoints, receipts })
    } catch (err) {
      return this.#context.lease?.lost.aborted || this.#isDiscarded ? this.#giveUp() : this.#retryAfter(err)
    }
    this.lastBatch++
    this.#context.meter?.saved(performance.now() - (this.#queue[0]?.sinceMs ?? 0))
    this.#retryMs = FIRST_RETRY_MS
    if (this.problem) this.#context.log.info({ scene: this.#scene }, 'Saving works again')
    this.#setProblem(undefined)

    // Callbacks may queue more, which goes behind those still to be run.
    let done = 0
    for (let next = this.#queue[0]; next && (done < count || next.run); next = this.#queue[++done]) {
      this.backlogBytes -= next.bytes
      next.run?.()
    }
    this.#queue = this.#queue.slice(done)
    this.#writing = this.#queue.length > 0
    if (this.#writing) setImmediate(() => this.#write())
  }

  /** The room is another node's now, or is deleted, and its people are gone. What waits is let go, and reaches nobody. */
  #giveUp() {
    this.#writing = false
    for (const { run } of this.#queue.splice(0)) run?.()
  }

  #retryAfter(err: unknown) {
    this.#context.meter?.failedToSave()
    if (!this.problem) this.#context.log.error({ err, scene: this.#scene }, 'Cannot save edits; retrying')
    const full = /full|ENOSPC/i.test(String(err)) || isPostgresFull(err)
    this.#setProblem(`The server cannot save${full ? ': its disk is full' : ' to its disk'}. It keeps trying.`)
    setTimeout(() => this.#write(), this.#retryMs)
    this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS)
  }

  #setProblem(problem: string | undefined) {
    if (problem === this.problem) return
    this.problem = problem
    if (problem) for (const reject of this.#impatient) reject(new ManyhandsError('storage-failed', problem))
    this.#onProblem()
  }
}
