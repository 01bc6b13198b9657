import { LIMITS, ManyhandsError } from '@manyhands/protocol'
import { clockOf, type Scene, type Write } from '@manyhands/scene'
import * as Y from 'yjs'
import { nextSlice, startSlice } from '../base/slices.ts'
import { reachesOver } from './judge/reach.ts'
import { writesIn } from './judge/writes-in.ts'
import type { Peer } from './peer.ts'
import type { Tuning } from './settings.ts'

export interface Submission {
  peer: Peer
  update: Uint8Array
}

interface Parked extends Submission {
  missing: Y.ID
}

/** Has a job judge an update. Gives what the update depends on and the document lacks, if it was not taken for that. */
type TakeElsewhere = (submission: Submission) => Promise<Y.ID | undefined>

interface Hooks {
  /** The update is well formed, and the document has all that it depends on. */
  onReady(submission: Submission, writes: Write[]): void
  takeElsewhere: TakeElsewhere | undefined
  /** A parked update has turned out to be bad. */
  onFault(peer: Peer, error: unknown): void
  isAnothers(yjsClient: number, peer: Peer): boolean
  withScene(work: () => void): Promise<void>
}

const MAX_PARKED = LIMITS.messageBurst
const MAX_PARKED_BYTES = 16 * 1024 * 1024

/**
 * Holds a stock client's updates back until they can be judged. Given one whose dependencies are missing, Yjs would keep it and apply
 * it later, unjudged, inside someone else's transaction. An honest client can send one just after it reconnects.
 */
export class EditIntake {
  readonly #scene: Scene
  readonly #tuning: Tuning
  readonly #hooks: Hooks
  readonly #parked = new Map<Peer, Parked[]>()
  #elsewhere = 0
  #isRetryDue = false

  constructor(scene: Scene, tuning: Tuning, hooks: Hooks) {
    this.#scene = scene
    this.#tuning = tuning
    this.#hooks = hooks
  }

  /** It has an update that it is going to take in a later turn. */
  get isBusy() {
    return this.#elsewhere > 0 || this.#isRetryDue
  }

  /** Throws or rejects at a bad update, before anything is changed. It gives a promise for a large one. */
  submit(submission: Submission): Promise<void> | undefined {
    const attempt = this.#attempt(submission)
    if (attempt instanceof Promise) return attempt
    if (attempt) this.#parkAndAsk(attempt)
    else this.#retryParked()
    return undefined
  }

  /** What was parked is not lost: its author still has it, and sends it again with its next sync. */
  leave(peer: Peer) {
    this.#parked.delete(peer)
  }

  /** Gives nothing if the update is taken. */
  #attempt(submission: Submission): Parked | Promise<void> | undefined {
    const { peer, update } = submission
    const { takeElsewhere, isAnothers, onReady } = this.#hooks
    const { largeEditBytes, largeValues } = this.#tuning
    if (takeElsewhere && update.length > largeEditBytes) return this.#handOver(submission, takeElsewhere)

    const scene = this.#scene
    const found = writesIn(scene.doc, update, (client) => isAnothers(client, peer), takeElsewhere && largeValues)
    if ('missing' in found) return { peer, update, missing: found.missing }
    const asChange = ({ map, id, value }: Write) => ({ map, id, before: scene.value(map, id), after: value as never })
    if (takeElsewhere && reachesOver(largeValues, scene, found.writes.map(asChange)))
      return this.#handOver(submission, takeElsewhere)
    return void onReady(submission, found.writes)
  }

  async #handOver({ peer, update }: Submission, take: TakeElsewhere) {
    this.#elsewhere++
    try {
      const missing = await take({ peer, update })
      await this.#hooks.withScene(() => {
        if (missing && !peer.gone) this.#parkAndAsk({ peer, update, missing })
        this.#retryParked()
      })
    } finally {
      this.#elsewhere--
    }
  }

  #parkAndAsk(entry: Parked) {
    const parked = this.#keep(entry)
    if (parked.length > MAX_PARKED || parked.reduce((sum, { update }) => sum + update.length, 0) > MAX_PARKED_BYTES) {
      throw new ManyhandsError('too-fast', 'Too many edits wait on one that has not come. Connect again to sync.')
    }
    if (parked.length === 1)
      entry.peer.send({ type: 'sync-request', stateVector: Y.encodeStateVector(this.#scene.doc) })
  }

  #retryParked() {
    if (this.#parked.size === 0 || this.#isRetryDue) return
    const isOver = startSlice()
    for (let progress = true; progress; ) {
      progress = false
      for (const [peer, parked] of [...this.#parked]) {
        this.#parked.delete(peer)
        try {
          for (const entry of parked) {
            if (peer.gone) break
            const isReady = clockOf(this.#scene.doc, entry.missing.client) > entry.missing.clock
            if (isReady && isOver()) this.#retrySoon()
            const attempt = isReady && !this.#isRetryDue ? this.#attempt(entry) : entry
            if (attempt instanceof Promise) attempt.catch((error) => this.#hooks.onFault(peer, error))
            else if (attempt) this.#keep(attempt)
            else progress = true
          }
        } catch (error) {
          this.#hooks.onFault(peer, error)
        }
      }
    }
  }

  async #retrySoon() {
    if (this.#isRetryDue) return
    this.#isRetryDue = true
    await nextSlice()
    await this.#hooks.withScene(() => {
      this.#isRetryDue = false
      this.#retryParked()
    })
  }

  #keep(entry: Parked) {
    const parked = this.#parked.get(entry.peer) ?? []
    parked.push(entry)
    this.#parked.set(entry.peer, parked)
    return parked
  }
}
