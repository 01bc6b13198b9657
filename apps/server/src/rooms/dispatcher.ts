import {
  type ClientMessage,
  decodeClientMessage,
  decodeEditHead,
  type Edit,
  ManyhandsError,
  READ_ONLY,
} from '@manyhands/protocol'
import type { Scene } from '@manyhands/scene'
import type { CameraRelay } from './camera-relay.ts'
import type { Compactor } from './compactor.ts'
import { type DocumentSync, isBlank } from './document-sync.ts'
import type { EditIntake, Submission } from './edit-intake.ts'
import type { FrameRelay } from './frame-relay.ts'
import type { Journal } from './journal.ts'
import { reachesOver } from './judge/reach.ts'
import type { Locks } from './locks.ts'
import type { Peer } from './peer.ts'
import type { Presence } from './presence.ts'
import type { PresentSync } from './present/present-sync.ts'
import type { PreviewRelay } from './preview-relay.ts'
import type { RateLimit } from './rate-limit.ts'
import type { SceneMutex } from './scene-mutex.ts'
import type { Tuning } from './settings.ts'

interface RoomParts {
  compactor: Compactor
  cameras: CameraRelay
  intake: EditIntake
  journal: Journal
  locks: Locks
  mutex: SceneMutex
  presence: Presence
  present: PresentSync
  previews: PreviewRelay
  relay: FrameRelay
  scene: Scene
  sync: DocumentSync
  tuning: Tuning
  isClosing(): boolean
  takeSteps(peer: Peer, edit: Edit): void
  takeLargeEdit: ((peer: Peer, head: Omit<Edit, 'type' | 'steps'>, message: Uint8Array) => Promise<void>) | undefined
  /** An answer that had to wait has failed. */
  onFault(peer: Peer, error: unknown): void
}

const STOCK_TYPES: ClientMessage['type'][] = ['sync-request', 'sync-reply', 'update', 'awareness', 'awareness-request']
/** These read the scene, or write to it. */
const SCENE_TYPES: ClientMessage['type'][] = ['sync-request', 'sync-reply', 'update', 'edit', 'grab', 'break']

/** Checks that a peer may send a message, and hands it to the part of the room that deals with it. */
export class Dispatcher {
  readonly #parts: RoomParts
  readonly #awaitingSnapshot = new WeakSet<Peer>()

  constructor(parts: RoomParts) {
    this.#parts = parts
  }

  /** Throws or rejects at what should close the connection. It gives a promise if the next message must wait. */
  receive(peer: Peer, bytes: Uint8Array, rateLimit: RateLimit): Promise<unknown> | undefined {
    const { presence, mutex, tuning, takeLargeEdit } = this.#parts
    const head = takeLargeEdit && peer.greeted && bytes.length > tuning.largeEditBytes && decodeEditHead(bytes)
    if (head) {
      rateLimit.charge({ type: 'edit' })
      this.#checkEdit(peer)
      return takeLargeEdit(peer, head, bytes).then(() => this.#release(peer, head))
    }

    const message = decodeClientMessage(bytes)
    if (!peer.greeted && !STOCK_TYPES.includes(message.type)) {
      throw new ManyhandsError('bad-request', `Bad message: "${message.type}" is only for clients that have greeted.`)
    }
    if (message.type === 'awareness') {
      const entry = presence.ownEntry(peer, message.entries)
      if (!entry) return undefined
      rateLimit.charge(message)
      return void presence.update(peer, entry)
    }
    rateLimit.charge(message)
    if (!mutex.isFree && SCENE_TYPES.includes(message.type)) {
      return mutex.run(() => peer.gone || this.#parts.isClosing() || this.#dispatch(peer, message, bytes))
    }
    const pending = this.#dispatch(peer, message, bytes)
    return pending instanceof Promise ? pending : undefined
  }

  #dispatch(peer: Peer, message: Exclude<ClientMessage, { type: 'awareness' }>, bytes: Uint8Array) {
    const { cameras, locks, presence } = this.#parts
    switch (message.type) {
      case 'sync-request':
        this.#checkBacklog()
        return this.#answer(peer, message.stateVector)
      case 'sync-reply':
      case 'update':
        presence.answered(peer)
        // A stock viewer cannot help answering the server's request. Whatever it sends is passed over.
        return peer.mayEdit ? this.#submit({ peer, update: message.update }) : undefined
      case 'edit':
        return this.#takeEdit(peer, message, bytes)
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

  #takeEdit(peer: Peer, edit: Edit, bytes: Uint8Array) {
    const { scene, takeLargeEdit, takeSteps, tuning } = this.#parts
    this.#checkEdit(peer)
    const changes = edit.steps.flatMap((step) => step.changes)
    if (takeLargeEdit && reachesOver(tuning.largeValues, scene, changes))
      return takeLargeEdit(peer, edit, bytes).then(() => this.#release(peer, edit))
    takeSteps(peer, edit)
    return this.#release(peer, edit)
  }

  #checkEdit(peer: Peer) {
    if (!peer.mayEdit) throw new ManyhandsError('forbidden', READ_ONLY.message)
    this.#checkBacklog()
  }

  #release(peer: Peer, { release }: Pick<Edit, 'release'>) {
    if (release !== undefined) this.#parts.locks.release(peer, release)
  }

  #answer(peer: Peer, stateVector: Uint8Array) {
    const { cameras, compactor, present, previews, relay, sync, tuning } = this.#parts
    const onFirst = () => {
      if (peer.greeted) for (const each of [relay, cameras, previews]) each.showAll(peer)
    }
    if (!peer.seesHistory) return present.answer(peer, stateVector, onFirst)
    if (compactor.updates.bytes <= tuning.largeAtBytes) return sync.answer(peer, stateVector, onFirst)
    if (!isBlank(stateVector)) return sync.answerInSlices(peer, stateVector, onFirst)
    this.#answerFromSnapshot(peer, stateVector, onFirst).catch((error) => this.#parts.onFault(peer, error))
  }

  /** A stock client asks for the whole document. It is sent the snapshot, so that only the rest has to be encoded. */
  async #answerFromSnapshot(peer: Peer, stateVector: Uint8Array, onFirst: () => void) {
    // One that asks again meanwhile would be sent it twice over, and cut off as a slow reader.
    if (this.#awaitingSnapshot.has(peer)) return
    this.#awaitingSnapshot.add(peer)
    const snapshot = await this.#parts.compactor.recentSnapshot()
    this.#awaitingSnapshot.delete(peer)
    if (peer.gone || this.#parts.isClosing()) return
    if (snapshot) peer.sendBytes(snapshot.message)
    await this.#parts.sync.answerInSlices(peer, snapshot?.stateVector ?? stateVector, onFirst)
  }

  #submit(submission: Submission) {
    this.#checkBacklog()
    return this.#parts.intake.submit(submission)
  }

  #checkBacklog() {
    const { journal, tuning } = this.#parts
    if (journal.backlogBytes <= tuning.maxUnsavedBytes) return
    throw new ManyhandsError('storage-failed', journal.problem ?? 'The server is behind with saving. Connect again.')
  }
}
