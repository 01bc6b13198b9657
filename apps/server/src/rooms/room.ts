import { type Author, type Change, GUEST, ManyhandsError, type MessageOf } from '@manyhands/protocol'
import type { Scene } from '@manyhands/scene'
import { type Connection, Connections } from './connections.ts'
import { type Actor, announce, authorOf, type Identity, type Peer, type Transport } from './peer.ts'
import { type LoadedScene, RoomDocument, type TakenEdit } from './room-document.ts'
import type { RoomContext } from './settings.ts'

const MOVED = 'The scene is moving to another node. Connect again.'
const RELOADING = 'The scene is being reloaded. Connect again.'

/** One scene in memory, from its load until it closes. The rest of the server reaches the scene only through this. */
export class Room {
  /** Set from the moment that the room begins to close. Resolves when all is on disk and the sockets are closed. */
  closing: Promise<void> | undefined
  readonly #context: RoomContext
  readonly #onClosed: () => void
  readonly #peers = new Set<Peer>()
  readonly #document: RoomDocument
  readonly #connections: Connections
  #idleTimer: NodeJS.Timeout | undefined

  constructor(loaded: LoadedScene, context: RoomContext, onClosed: () => void) {
    this.#context = context
    this.#onClosed = onClosed
    this.#document = new RoomDocument(loaded, this.#peers, context)
    this.#connections = new Connections(this.#peers, this.#document, context, {
      isClosing: () => this.closing !== undefined,
      reload: () => this.close(RELOADING),
      onPeersChanged: () => this.#closeWhenIdle(),
    })
    context.lease?.lost.addEventListener('abort', () => this.#abandon())
    this.#closeWhenIdle()
  }

  get id() {
    return this.#document.id
  }

  get scene() {
    return this.#document.scene
  }

  get historyWriter() {
    return this.#document.historyWriter
  }

  get locks() {
    return this.#connections.locks
  }

  /** Why it cannot save, while it cannot. */
  get problem() {
    return this.#document.journal.problem
  }

  get people() {
    return this.#peers.size
  }

  join(transport: Transport, identity: Identity): Connection {
    return this.#connections.join(transport, identity)
  }

  /** Looks at the scene now, and answers once all that it saw is on disk. */
  async read<T>(look: (scene: Scene) => T): Promise<T> {
    this.#closeWhenIdle()
    const seen = await this.#document.read(look)
    if (this.#context.lease?.isHeld() === false) throw new ManyhandsError('unavailable', MOVED)
    return seen
  }

  /** The document as a packed list of updates, in chunks. */
  stored(): Promise<Uint8Array[]> {
    return this.read(() => this.#document.compactor.updates.chunks())
  }

  /** The same for a link without history: only what is in the scene now. */
  present(): Promise<Uint8Array[]> {
    return this.read(() => [this.#document.present.snapshot()])
  }

  /** Whether anything that is in the scene now is drawn from this stored file. */
  draws(hash: string) {
    return this.#document.present.hashes.has(hash)
  }

  /** The server's own edit. Within `read`, the answer waits for it to be saved. */
  write(changes: Change[], author: Author | null, cause: string | null) {
    this.#document.write(changes, author, cause)
  }

  /** Tells of each edit as soon as the scene has taken it, saved or not. A listener may write too. */
  onEdit(listener: (edit: TakenEdit) => void) {
    this.#document.onEdit(listener)
  }

  /** Someone who is not in the room has shown no name. */
  authorOf(actor: Actor): Author {
    const present = [...this.#peers].find(({ identity }) => identity.person === actor.person)
    return authorOf(actor, present?.holder ?? GUEST)
  }

  announce(of: MessageOf<'news'>['of']) {
    announce(this.#peers, of)
  }

  rename(name: string) {
    this.#connections.rename(name)
  }

  /** For whoever loaded it only to look. */
  async closeIfEmpty() {
    if (this.#peers.size === 0) await this.close(RELOADING)
  }

  /** Takes nothing more, saves and acknowledges what it has taken, and then sends everyone away. */
  close(message: string, code: ManyhandsError['code'] = 'unavailable'): Promise<void> {
    this.closing ??= (async () => {
      await this.#document.journal.drained()
      this.#connections.dismissAll(new ManyhandsError(code, message))
      clearTimeout(this.#idleTimer)
      await this.#document.compactor.finished()
      this.#onClosed()
    })()
    return this.closing
  }

  /** Nothing more can be saved here. Whatever was not acknowledged, its author sends again to the new owner. */
  #abandon() {
    this.close(MOVED)
    this.#connections.dismissAll(new ManyhandsError('unavailable', MOVED))
  }

  #closeWhenIdle() {
    clearTimeout(this.#idleTimer)
    if (this.#peers.size > 0 || this.closing) return
    this.#idleTimer = setTimeout(() => this.close(RELOADING), this.#context.tuning.idleMs)
  }
}
