import { encodeMessage, isEpoch } from '@manyhands/protocol'
import { atOnce, encodeSince } from '@manyhands/scene'
import type * as Y from 'yjs'
import { inSlices } from '../base/slices.ts'
import { checkEpoch, decodeStateVector } from './documents/epochs.ts'
import type { Journal } from './journal.ts'
import { broadcast, type Peer } from './peer.ts'
import type { SceneMutex } from './scene-mutex.ts'

/** Lets the document out: whole to a newcomer, and edit by edit to all, never ahead of the disk. */
export class DocumentSync {
  readonly #doc: Y.Doc
  readonly #journal: Journal
  readonly #mutex: SceneMutex
  readonly #peers: ReadonlySet<Peer>

  constructor(doc: Y.Doc, journal: Journal, mutex: SceneMutex, peers: ReadonlySet<Peer>) {
    this.#doc = doc
    this.#journal = journal
    this.#mutex = mutex
    this.#peers = peers
  }

  /** `onFirst` runs right after the peer's first reply, before any later edit goes out. */
  answer(peer: Peer, stateVector: Uint8Array, onFirst: () => void) {
    this.#reply(peer, atOnce(this.#lackedBy(stateVector)), onFirst)
  }

  /** The same for a large document. */
  async answerInSlices(peer: Peer, stateVector: Uint8Array, onFirst: () => void) {
    const release = await this.#mutex.hold()
    try {
      this.#reply(peer, await inSlices(this.#lackedBy(stateVector)), onFirst)
    } finally {
      release()
    }
  }

  #lackedBy(stateVector: Uint8Array) {
    const known = decodeStateVector(stateVector)
    checkEpoch(this.#doc, known)
    return encodeSince(this.#doc, known)
  }

  #reply(peer: Peer, update: Uint8Array, onFirst: () => void) {
    const reply = encodeMessage({ type: 'sync-reply', update })
    this.#journal.after(() => {
      peer.sendBytes(reply)
      if (peer.synced || peer.gone) return
      peer.synced = true
      onFirst()
    }, reply.length)
  }

  /** For an update that has gone to the journal. `except` has it already. */
  relay(update: Uint8Array, by: string | undefined, except?: Peer) {
    const wants = (peer: Peer) => peer.synced && peer !== except
    const isToldWho = (peer: Peer) => peer.greeted && by !== undefined
    this.#journal.after(() => {
      broadcast(this.#peers, { type: 'edited', by: by ?? '', update }, (peer) => wants(peer) && isToldWho(peer))
      broadcast(this.#peers, { type: 'update', update }, (peer) => wants(peer) && !isToldWho(peer))
    })
  }
}

/** Whether a client has nothing of the scene yet: every document begins with a write under its epoch. */
export const isBlank = (stateVector: Uint8Array) => ![...decodeStateVector(stateVector).keys()].some(isEpoch)
