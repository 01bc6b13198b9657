import { isEpoch, LIMITS, ManyhandsError } from '@manyhands/protocol'
import { clockOf, findWrites, readUpdate, type Write } from '@manyhands/scene'
import * as Y from 'yjs'
import { staleEpoch } from './documents/epochs.ts'
import type { Peer } from './peer.ts'

export interface Submission {
  peer: Peer
  update: Uint8Array
}

interface Parked extends Submission {
  missing: Y.ID
}

interface Hooks {
  /** The update is well formed, and the document has all that it depends on. */
  onReady(submission: Submission, writes: Write[]): void
  /** A parked update has turned out to be bad. */
  onFault(peer: Peer, error: unknown): void
  isAnothers(yjsClient: number, peer: Peer): boolean
}

const MAX_PARKED = LIMITS.messageBurst
const MAX_PARKED_BYTES = 16 * 1024 * 1024

/**
 * Holds a stock client's updates back until they can be judged. Given one whose dependencies are missing, Yjs would keep it and apply
 * it later, unjudged, inside someone else's transaction. An honest client can send one just after it reconnects.
 */
export class EditIntake {
  readonly #doc: Y.Doc
  readonly #hooks: Hooks
  readonly #parked = new Map<Peer, Parked[]>()

  constructor(doc: Y.Doc, hooks: Hooks) {
    this.#doc = doc
    this.#hooks = hooks
  }

  /** Throws at a bad update, before anything is changed. */
  submit(submission: Submission) {
    const { peer } = submission
    const hadParked = this.#parked.has(peer)
    if (this.#attempt(submission)) this.#retryParked()
    else if (!hadParked) peer.send({ type: 'sync-request', stateVector: Y.encodeStateVector(this.#doc) })
  }

  /** What was parked is not lost: its author still has it, and sends it again with its next sync. */
  leave(peer: Peer) {
    this.#parked.delete(peer)
  }

  #attempt(submission: Submission): boolean {
    const found = findWrites(this.#doc, readUpdate(submission.update))
    if ('missing' in found) {
      if (isEpoch(found.missing.client)) throw staleEpoch()
      this.#park({ ...submission, missing: found.missing })
      return false
    }
    if (found.authors.some(isEpoch)) throw staleEpoch()
    // The real owner's next edit would have a clock that the server already knew, and would vanish.
    // An honest sender, such as a tab with what another left behind, mends this as it does a stale epoch.
    if (found.authors.some((client) => this.#hooks.isAnothers(client, submission.peer))) {
      throw new ManyhandsError('stale-epoch', 'That client id is someone else’s. Load the scene into a new Y.Doc.')
    }
    this.#hooks.onReady(submission, found.writes)
    return true
  }

  #park(entry: Parked) {
    const parked = this.#keep(entry)
    if (parked.length > MAX_PARKED || parked.reduce((sum, { update }) => sum + update.length, 0) > MAX_PARKED_BYTES) {
      throw new ManyhandsError('too-fast', 'Too many edits wait on one that has not come. Connect again to sync.')
    }
  }

  #retryParked() {
    for (let progress = true; progress; ) {
      progress = false
      for (const [peer, parked] of [...this.#parked]) {
        this.#parked.delete(peer)
        try {
          for (const entry of parked) {
            if (peer.gone) break
            if (clockOf(this.#doc, entry.missing.client) <= entry.missing.clock) this.#keep(entry)
            else if (this.#attempt(entry)) progress = true
          }
        } catch (error) {
          this.#hooks.onFault(peer, error)
        }
      }
    }
  }

  #keep(entry: Parked) {
    const parked = this.#parked.get(entry.peer) ?? []
    parked.push(entry)
    this.#parked.set(entry.peer, parked)
    return parked
  }
}
