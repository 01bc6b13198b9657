import {
  type Author,
  decodeClientMessage,
  GUEST,
  LIMITS,
  type LoggedChange,
  ManyhandsError,
  type MessageOf,
  toWireError,
} from '@manyhands/protocol'
import type { Scene } from '@manyhands/scene'
import * as Y from 'yjs'
import type { StoredDocument } from '../storage/document-store.ts'
import { CameraPresence } from './camera-presence.ts'
import { Compactor } from './compactor.ts'
import { Dispatcher } from './dispatcher.ts'
import { DocumentSync } from './document-sync.ts'
import { EditIntake, type Submission } from './edit-intake.ts'
import { FrameRelay } from './frame-relay.ts'
import { HistoryWriter } from './history-writer.ts'
import { Journal } from './journal.ts'
import type { Write } from './judge/find-writes.ts'
import { fenced } from './lease.ts'
import { Locks } from './locks.ts'
import { type Actor, authorOf, broadcast, type Identity, Peer, type Transport } from './peer.ts'
import { Presence } from './presence.ts'
import { RateLimit } from './rate-limit.ts'
import type { RoomContext } from './settings.ts'

/** What a socket does with its place in a room. */
export interface Connection {
  /** Never throws: a bad message closes this connection alone. */
  receive(bytes: Uint8Array): void
  /** With an error, closes the socket too. */
  leave(error?: ManyhandsError): void
}

const MOVED = 'The scene is moving to another node. Connect again.'
const RELOADING = 'The scene is being reloaded. Connect again.'

/** One scene in memory, and everyone who is in it. The only judge of that scene. */
export class Room {
  readonly scene: Scene
  readonly locks: Locks
  readonly historyWriter: HistoryWriter
  /** Set from the moment that the room begins to close. Resolves when all is on disk and the sockets are closed. */
  closing: Promise<void> | undefined
  readonly #id: string
  readonly #context: RoomContext
  readonly #onClosed: () => void
  readonly #peers = new Set<Peer>()
  readonly #journal: Journal
  readonly #compactor: Compactor
  readonly #sync: DocumentSync
  readonly #intake: EditIntake
  readonly #dispatcher: Dispatcher
  readonly #relay = new FrameRelay(this.#peers)
  readonly #cameras = new CameraPresence(this.#peers)
  readonly #presence = new Presence(this.#peers, (peer) =>
    this.#leave(peer, new ManyhandsError('unavailable', 'This client has connected again on another socket.')),
  )
  #idleTimer: NodeJS.Timeout | undefined
  /** For whoever was already on the way in, with the old name. */
  #newName: string | undefined

  constructor(id: string, scene: Scene, stored: StoredDocument, context: RoomContext, onClosed: () => void) {
    const { doc } = scene
    this.#id = id
    this.#context = context
    this.#onClosed = onClosed
    this.scene = scene
    this.#journal = new Journal(id, stored.lastBatch, context, () => this.#tellOfStorage(this.#peers))
    this.#compactor = new Compactor(id, doc, stored, this.#journal, context)
    this.historyWriter = new HistoryWriter(this.scene, stored, this.#journal, () => this.announce('checkpoints'))
    this.#sync = new DocumentSync(this.scene, this.#journal, this.historyWriter, this.#peers, context.meter)
    this.locks = new Locks(this.scene, this.#journal, this.#relay, context.meter)
    this.#intake = new EditIntake(doc, {
      onReady: (submission, writes) => this.#commit(submission, writes),
      onFault: (peer, error) => this.#leave(peer, error),
      isAnothers: (client, peer) => this.#presence.isAnothers(client, peer),
    })
    this.#dispatcher = new Dispatcher({
      compactor: this.#compactor,
      cameras: this.#cameras,
      intake: this.#intake,
      journal: this.#journal,
      locks: this.locks,
      presence: this.#presence,
      relay: this.#relay,
      sync: this.#sync,
      tuning: context.tuning,
      isClosing: () => this.closing !== undefined,
      onFault: (peer, error) => this.#leave(peer, error),
    })
    context.lease?.lost.addEventListener('abort', () => this.#abandon())
    this.#closeWhenIdle()
  }

  get people() {
    return this.#peers.size
  }

  join(transport: Transport, identity: Identity): Connection {
    if (this.#peers.size >= LIMITS.peopleInRoom) {
      throw new ManyhandsError('room-full', `This scene already has ${LIMITS.peopleInRoom} people in it.`)
    }
    const { lease, tuning } = this.#context
    const peer = new Peer(lease ? fenced(transport, lease) : transport, identity, tuning.maxUnreadBytes)
    const rateLimit = new RateLimit()
    this.#peers.add(peer)
    this.#closeWhenIdle()

    if (identity.welcome) peer.send({ type: 'welcome', role: identity.role, ...identity.welcome })
    if (identity.welcome && this.#newName) peer.send({ type: 'renamed', name: this.#newName })
    if (this.#journal.problem) this.#tellOfStorage([peer])
    // Before anything else of the document, so that a client sends its offline edits before they can lose a merge.
    peer.send({ type: 'sync-request', stateVector: Y.encodeStateVector(this.scene.doc) })
    this.#presence.tellAll(peer)

    return {
      leave: (error) => this.#leave(peer, error),
      receive: (bytes) => {
        if (peer.gone || this.closing) return
        try {
          this.#dispatcher.receive(peer, decodeClientMessage(bytes), rateLimit)
          // A rebuild sends everyone away for a moment, so it waits until nobody is in the middle of a drag.
          if (this.#compactor.isRebuildDue && this.locks.isEmpty) this.close(RELOADING)
        } catch (error) {
          this.#leave(peer, error)
        }
      },
    }
  }

  /** Looks at the scene now, and answers once all that it saw is on disk. */
  async read<T>(look: (scene: Scene) => T): Promise<T> {
    this.#closeWhenIdle()
    if (this.#journal.problem) throw new ManyhandsError('storage-failed', this.#journal.problem)
    const seen = look(this.scene)
    await this.#journal.drained()
    if (this.#context.lease?.isHeld() === false) throw new ManyhandsError('unavailable', MOVED)
    return seen
  }

  /** The document as a packed list of updates, in chunks. */
  stored(): Promise<Uint8Array[]> {
    return this.read(() => this.#compactor.updates.chunks())
  }

  /** An edit by the server's own hand. Within `read`, the answer waits for it to be saved. */
  write(changes: LoggedChange[], author: Author | null, cause: string) {
    this.#compactor.grew(this.#sync.write(changes, author, cause))
  }

  /** Someone who is not in the room goes by the label of their link. */
  authorOf(actor: Actor): Author {
    const present = [...this.#peers].find(({ identity }) => identity.person === actor.person)
    const label = [...actor.link.label].slice(0, LIMITS.personNameLength / 2).join('')
    return authorOf(actor, present?.holder ?? { ...GUEST, name: label || GUEST.name })
  }

  announce(of: MessageOf<'news'>['of']) {
    broadcast(this.#peers, { type: 'news', of }, (peer) => peer.greeted)
  }

  /** For whoever loaded it only to look. */
  async closeIfEmpty() {
    if (this.#peers.size === 0) await this.close(RELOADING)
  }

  rename(name: string) {
    this.#newName = name
    broadcast(this.#peers, { type: 'renamed', name }, (peer) => peer.greeted)
  }

  /** Takes nothing more, saves and acknowledges what it has taken, and then sends everyone away. */
  close(message: string, code: ManyhandsError['code'] = 'unavailable'): Promise<void> {
    this.closing ??= (async () => {
      await this.#journal.drained()
      for (const peer of this.#peers) this.#leave(peer, new ManyhandsError(code, message))
      clearTimeout(this.#idleTimer)
      await this.#compactor.finished()
      this.#onClosed()
    })()
    return this.closing
  }

  /** Nothing more can be saved here. Whatever was not acknowledged, its author sends again to the new owner. */
  #abandon() {
    this.close(MOVED)
    for (const peer of this.#peers) this.#leave(peer, new ManyhandsError('unavailable', MOVED))
  }

  #commit(submission: Submission, writes: Write[]) {
    if (this.closing) return
    try {
      const guard = this.locks.table.guard((drag) => drag.peer !== submission.peer)
      this.#compactor.grew(this.#sync.commit(submission, writes, guard))
    } catch (err) {
      // The document may be half changed. Nothing of that was stored or sent, so a fresh load is sound.
      this.#context.log.error({ err, scene: this.#id }, 'An update failed to apply; reloading the scene')
      this.close(RELOADING)
      throw new ManyhandsError('bad-request', 'Bad update: it cannot be applied.')
    }
  }

  #tellOfStorage(peers: Iterable<Peer>) {
    broadcast(peers, { type: 'storage', problem: this.#journal.problem ?? null }, (peer) => peer.greeted)
  }

  #leave(peer: Peer, error?: unknown) {
    if (!this.#peers.delete(peer)) return
    if (error) {
      const level = error instanceof ManyhandsError ? 'info' : 'error'
      this.#context.log[level]({ err: error, scene: this.#id }, 'Closing a connection')
      this.#context.meter?.refused('socket', toWireError(error).code)
      peer.close(error)
    }
    peer.gone = true
    this.#intake.leave(peer)
    this.locks.releaseAll(peer)
    this.#cameras.leave(peer)
    this.#presence.leave(peer)
    this.#closeWhenIdle()
  }

  #closeWhenIdle() {
    clearTimeout(this.#idleTimer)
    if (this.#peers.size > 0 || this.closing) return
    this.#idleTimer = setTimeout(() => this.close(RELOADING), this.#context.tuning.idleMs)
  }
}
