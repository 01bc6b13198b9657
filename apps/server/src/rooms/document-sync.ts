import { type Author, encodeMessage, isEpoch, type LoggedChange } from '@manyhands/protocol'
import type { Guard, Scene } from '@manyhands/scene'
import * as Y from 'yjs'
import { checkEpoch, decodeStateVector } from './documents/epochs.ts'
import type { Submission } from './edit-intake.ts'
import type { HistoryWriter } from './history-writer.ts'
import type { Journal } from './journal.ts'
import type { Write } from './judge/find-writes.ts'
import { judge } from './judge/judge.ts'
import { broadcast, type Peer } from './peer.ts'
import { Receipts } from './receipts.ts'
import type { Meter } from './settings.ts'

/** Lets the document out: whole to a newcomer, and edit by edit to all, never ahead of the disk. */
export class DocumentSync {
  readonly #scene: Scene
  readonly #journal: Journal
  readonly #historyWriter: HistoryWriter
  readonly #peers: ReadonlySet<Peer>
  readonly #receipts = new Receipts()
  readonly #meter: Meter | undefined

  constructor(scene: Scene, journal: Journal, historyWriter: HistoryWriter, peers: ReadonlySet<Peer>, meter?: Meter) {
    this.#scene = scene
    this.#journal = journal
    this.#historyWriter = historyWriter
    this.#peers = peers
    this.#meter = meter
  }

  /** `onFirst` runs right after the peer's first reply, before any later edit goes out. */
  answer(peer: Peer, stateVector: Uint8Array, onFirst: () => void) {
    const { doc } = this.#scene
    checkEpoch(doc, decodeStateVector(stateVector))
    const reply = encodeMessage({ type: 'sync-reply', update: Y.encodeStateAsUpdate(doc, stateVector) })
    this.#journal.after(() => {
      peer.sendBytes(reply)
      if (peer.synced || peer.gone) return
      peer.synced = true
      onFirst()
    }, reply.length)
  }

  /** Judges, stores, relays and acknowledges, in that order. Returns what it added to the log. */
  commit({ peer: author, update, edit }: Submission, writes: readonly Write[], guard: Guard) {
    const { update: judged, accepted, corrected, refusals } = judge(this.#scene, update, writes, guard)
    if (judged) this.#journal.append({ update: judged })
    for (const { code } of refusals) this.#meter?.refused('write', code)
    this.#historyWriter.record(accepted, author.author)
    const receipt = edit === undefined ? undefined : this.#receipts.issue(author, edit, refusals)
    this.#journal.after(() => {
      const wants = (peer: Peer) => peer.synced && (peer !== author || corrected)
      if (judged) broadcast(this.#peers, { type: 'update', update: judged }, wants)
      if (receipt) author.send(receipt)
    })
    return judged
  }

  /** The same for an edit of the server's own, which the caller has checked. */
  write(changes: LoggedChange[], author: Author | null, cause: string) {
    let written: Uint8Array | undefined
    const send = (update: Uint8Array) => {
      written = update
      this.#journal.append({ update })
      this.#journal.after(() => broadcast(this.#peers, { type: 'update', update }, (peer) => peer.synced))
    }
    this.#scene.doc.on('update', send)
    this.#scene.write(changes)
    this.#scene.doc.off('update', send)
    this.#historyWriter.record(changes, author, cause)
    return written
  }
}

/** Whether a client has nothing of the scene yet: every document begins with a write under its epoch. */
export const isBlank = (stateVector: Uint8Array) => ![...decodeStateVector(stateVector).keys()].some(isEpoch)
