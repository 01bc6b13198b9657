import { type Author, type Change, GUEST, ManyhandsError, type MessageOf, SCENE_DELETED } from '@manyhands/protocol'
import type { Guard, Scene, Sliced } from '@manyhands/scene'
import { inSlices } from '../base/slices.ts'
import { type Connection, Connections } from './connections.ts'
import type { EditElsewhere } from './edits-elsewhere.ts'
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
    const lifetime = { isClosing: () => this.closing !== undefined, reload: () => this.close(RELOADING) }
    this.#document = new RoomDocument(loaded, this.#peers, context, lifetime)
    this.#connections = new Connections(this.#peers, this.#document, context, {
      ...lifetime,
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

  /** The name and colour of each person who is here. */
  get holders() {
    return [...new Map([...this.#peers].map(({ identity, holder }) => [identity.person, holder])).values()]
  }

  join(transport: Transport, identity: Identity): Connection {
    return this.#connections.join(transport, identity)
  }

  /** Looks at the scene now, and answers once all that it saw is on disk. */
  async read<T>(look: (scene: Scene) => T): Promise<T> {
    this.#closeWhenIdle()
    const seen = await this.#document.read(look)
    this.#checkLease()
    return seen
  }

  /** For a long look, which need not see one moment: edits go on between its slices. */
  async readInSlices<T>(look: (scene: Scene) => Sliced<T>): Promise<T> {
    this.#closeWhenIdle()
    const seen = await this.searchInSlices(look)
    // While saving fails, the names of what is waiting to be saved are better than no answer.
    await this.#document.journal.saved().catch(() => {})
    return seen
  }

  /** The same for the server's own use, where what it finds need not be saved. */
  searchInSlices<T>(look: (scene: Scene) => Sliced<T>): Promise<T> {
    const { mutex } = this.#document
    return mutex.run(() => inSlices(look(this.scene), () => mutex.pause()))
  }

  /** The scene is `work`'s until it returns or awaits. Only so, or within `read` or `onEdit`, may `scene` be used. */
  withScene<T>(work: (scene: Scene) => T) {
    return this.#document.mutex.run(() => work(this.scene))
  }

  /** Of the document as it is stored. */
  get bytes() {
    return this.#document.compactor.updates.bytes
  }

  /** The document as a packed list of updates, in chunks, and the number of its last edit. Rejects while saving fails. */
  async stored() {
    const stored = { chunks: this.#document.compactor.updates.chunks(), lastEdit: this.historyWriter.lastEdit }
    await this.whenSaved()
    return stored
  }

  /** Resolves once every edit so far is on disk, and rejects while saving fails. */
  async whenSaved() {
    this.#closeWhenIdle()
    await this.#document.journal.saved()
    this.#checkLease()
  }

  /** The same for a link without history: only what is in the scene now. */
  async present(): Promise<Uint8Array[]> {
    const chunks = await this.withScene(() => this.#document.present.snapshot())
    return this.read(() => chunks)
  }

  /** Whether anything that is in the scene now is drawn from this stored file. */
  async draws(hash: string) {
    return (await this.withScene(() => this.#document.present.hashes())).has(hash)
  }

  /** An edit that a job works out. The job reads the history, and the answer waits for the edit to be saved. */
  async editElsewhere<More, Result, Answer>(edit: EditElsewhere<More, Result, Answer>): Promise<Answer> {
    const { elsewhere, journal } = this.#document
    this.#closeWhenIdle()
    const answer = await elsewhere.take({ ...edit, more: () => journal.saved().then(edit.more) }, () => ({
      locks: this.locks.table.all(),
      full: this.#document.full,
    }))
    await journal.drained()
    this.#checkLease()
    return answer
  }

  /**
   * For a small edit that must wait for the database. The room takes no other until `prepare` resolves, and all that it
   * has taken is saved by then. The function that `prepare` gives may write. This resolves once that is saved.
   */
  async editAlone<Answer>(prepare: (scene: Scene, guard: Guard) => Promise<() => Answer>): Promise<Answer> {
    const { mutex, journal, full } = this.#document
    this.#closeWhenIdle()
    const release = await mutex.hold()
    let answer: Answer
    try {
      await journal.saved()
      const finish = await prepare(this.scene, { ...this.locks.table.guard(), full })
      if (this.closing) throw new ManyhandsError('unavailable', RELOADING)
      release()
      answer = finish()
    } finally {
      release()
    }
    await journal.drained()
    this.#checkLease()
    return answer
  }

  /** The server's own edit. Within `read`, the answer waits for it to be saved. */
  write(changes: Change[], author: Author | null, cause: string | null) {
    this.#document.write(changes, author, cause)
  }

  /** Tells of each edit as soon as the scene has taken it, saved or not. A listener may write too. */
  onEdit(listener: (edit: TakenEdit) => void) {
    this.#document.onEdit(listener)
  }

  authorOf(actor: Actor): Author {
    const present = [...this.#peers].find(({ identity }) => identity.person === actor.person)
    return authorOf(actor, present?.holder ?? actor.shownAs ?? GUEST)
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
      if (!this.#document.mutex.isFree) await this.withScene(() => {})
      await this.#document.journal.drained()
      this.#connections.dismissAll(new ManyhandsError(code, message))
      clearTimeout(this.#idleTimer)
      await this.#document.compactor.finished()
      this.#onClosed()
    })()
    return this.closing
  }

  /** For a scene that is being deleted. If it cannot save, what waits is let go: nobody was told that it is saved. */
  async retire() {
    const { journal } = this.#document
    const closing = this.close(SCENE_DELETED, 'not-found')
    await journal.saved().catch(() => {
      this.#connections.dismissAll(new ManyhandsError('not-found', SCENE_DELETED))
      journal.discard()
    })
    await closing
  }

  #checkLease() {
    if (this.#context.lease?.isHeld() === false) throw new ManyhandsError('unavailable', MOVED)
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
