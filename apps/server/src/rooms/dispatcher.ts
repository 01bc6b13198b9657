import { type ClientMessage, type Edit, ManyhandsError } from '@manyhands/protocol'
import type { CameraRelay } from './camera-relay.ts'
import type { Compactor } from './compactor.ts'
import { type DocumentSync, isBlank } from './document-sync.ts'
import type { EditIntake, Submission } from './edit-intake.ts'
import type { FrameRelay } from './frame-relay.ts'
import type { Journal } from './journal.ts'
import type { Locks } from './locks.ts'
import type { Peer } from './peer.ts'
import type { Presence } from './presence.ts'
import type { PresentSync } from './present/present-sync.ts'
import type { PreviewRelay } from './preview-relay.ts'
import type { RateLimit } from './rate-limit.ts'
import type { Tuning } from './settings.ts'

interface RoomParts {
  compactor: Compactor
  cameras: CameraRelay
  intake: EditIntake
  journal: Journal
  locks: Locks
  presence: Presence
  present: PresentSync
  previews: PreviewRelay
  relay: FrameRelay
  sync: DocumentSync
  tuning: Tuning
  isClosing(): boolean
  takeSteps(peer: Peer, edit: Edit): void
  /** An answer that had to wait has failed. */
  onFault(peer: Peer, error: unknown): void
}

const STOCK_TYPES: ClientMessage['type'][] = ['sync-request', 'sync-reply', 'update', 'awareness', 'awareness-request']

/** Checks that a peer may send a message, and hands it to the part of the room that deals with it. */
export class Dispatcher {
  readonly #parts: RoomParts
  readonly #awaitingSnapshot = new WeakSet<Peer>()

  constructor(parts: RoomParts) {
    this.#parts = parts
  }

  /** Throws at what should close the connection. */
  receive(peer: Peer, message: ClientMessage, rateLimit: RateLimit) {
    const { locks, presence } = this.#parts
    if (!peer.greeted && !STOCK_TYPES.includes(message.type)) {
      throw new ManyhandsError('bad-request', `Bad message: "${message.type}" is only for clients that have greeted.`)
    }
    locks.heardFrom(peer)
    if (message.type === 'awareness') {
      const entry = presence.ownEntry(peer, message.entries)
      if (!entry) return
      rateLimit.charge(message)
      return presence.update(peer, entry)
    }
    rateLimit.charge(message)
    this.#dispatch(peer, message)
  }

  #dispatch(peer: Peer, message: Exclude<ClientMessage, { type: 'awareness' }>) {
    const { cameras, locks, presence } = this.#parts
    switch (message.type) {
      case 'sync-request':
        this.#checkBacklog()
        if (!peer.seesHistory || !this.#isLarge || !isBlank(message.stateVector))
          return this.#answer(peer, message.stateVector)
        return void this.#answerFromSnapshot(peer, message.stateVector).catch((error) =>
          this.#parts.onFault(peer, error),
        )
      case 'sync-reply':
      case 'update':
        presence.answered(peer)
        // A stock viewer cannot help answering the server's request. Whatever it sends is passed over.
        return peer.mayEdit ? this.#submit({ peer, update: message.update }) : undefined
      case 'edit':
        if (!peer.mayEdit) throw new ManyhandsError('forbidden', 'This link can view the scene but not change it.')
        this.#checkBacklog()
        this.#parts.takeSteps(peer, message)
        return message.release === undefined ? undefined : locks.release(peer, message.release)
      case 'awareness-request':
        return presence.tellAll(peer)
      case 'grab':
        this.#checkBacklog()
        return locks.grab(peer, message)
      case 'aim':
        return locks.aim(peer, message.grab, message.aim)
      case 'frame':
        return locks.move(peer, message.grab, message.motion)
      case 'camera':
        return cameras.set(peer, message.cameraPresence)
      case 'preview':
        return this.#parts.previews.set(peer, message.changes)
      case 'release':
        return locks.release(peer, message.grab)
      case 'break':
        return locks.break(peer, message.id)
      case 'heartbeat':
        return
    }
  }

  get #isLarge() {
    const { snapshot, logBytes } = this.#parts.compactor.updates
    return snapshot.length + logBytes > this.#parts.tuning.largeAtBytes
  }

  #answer(peer: Peer, stateVector: Uint8Array) {
    const { cameras, present, previews, relay, sync } = this.#parts
    const source = peer.seesHistory ? sync : present
    source.answer(peer, stateVector, () => {
      if (peer.greeted) for (const each of [relay, cameras, previews]) each.showAll(peer)
    })
  }

  /** A stock client asks for the whole document. It is sent the snapshot, so that only the rest has to be encoded. */
  async #answerFromSnapshot(peer: Peer, stateVector: Uint8Array) {
    // One that asks again meanwhile would be sent it twice over, and cut off as a slow reader.
    if (this.#awaitingSnapshot.has(peer)) return
    this.#awaitingSnapshot.add(peer)
    const snapshot = await this.#parts.compactor.recentSnapshot()
    this.#awaitingSnapshot.delete(peer)
    if (peer.gone || this.#parts.isClosing()) return
    if (snapshot) peer.sendBytes(snapshot.message)
    this.#answer(peer, snapshot?.stateVector ?? stateVector)
  }

  #submit(submission: Submission) {
    this.#checkBacklog()
    this.#parts.intake.submit(submission)
  }

  #checkBacklog() {
    const { journal, tuning } = this.#parts
    if (journal.backlogBytes <= tuning.maxUnsavedBytes) return
    throw new ManyhandsError('storage-failed', journal.problem ?? 'The server is behind with saving. Connect again.')
  }
}
