import type { Pose } from '@manyhands/gizmo-core'
import {
  type Change,
  ENTITY_MAPS,
  type EntityId,
  fail,
  type MessageOf,
  type Presence,
  type Result,
} from '@manyhands/protocol'
import { type Command, copy, findProblems, isAlive, notFound, type Selection } from '@manyhands/scene'
import type { Lost, Room, RoomEvents, Status } from './api.ts'
import { CameraPresences } from './camera-presences.ts'
import { ConnectionStatus } from './connection-status.ts'
import type { ActiveDrag } from './drags/active-drag.ts'
import { Editing } from './edits/editing.ts'
import { Emitter } from './emitter.ts'
import { LostFiles } from './models/lost-files.ts'
import { RoomModels } from './models/room-models.ts'
import type { OfflineStore } from './offline/offline-store.ts'
import { People } from './people.ts'
import type { Session } from './sync/session.ts'

interface LiveRoomEvents extends RoomEvents {
  people: undefined
  /** The ids of the people whose camera or pointer has moved. */
  camera: number[]
  /** A list in the HTTP API has changed. */
  news: MessageOf<'news'>['of']
  /** The scene's, when it changes. */
  name: string
  /** The list of refusals that wait for an answer has changed. */
  unanswered: undefined
}

/** The public `Room`, with the further parts that the editor reads. */
export class LiveRoom implements Room {
  readonly scene
  readonly models
  /** The server's record: activity, checkpoints, trash and comments. */
  readonly review
  readonly branches
  readonly people: People
  readonly cameraPresences: CameraPresences
  readonly #session: Session
  readonly #events = new Emitter<LiveRoomEvents>()
  readonly #editing: Editing
  readonly #lostFiles: LostFiles
  readonly #status: ConnectionStatus

  constructor(session: Session, me: Presence, store?: OfflineStore) {
    const onDrag = (ids: readonly EntityId[]) => {
      this.#events.emit('drag', { ids })
      this.#status.review()
    }
    this.scene = session.scene
    this.models = new RoomModels(session)
    this.review = session.api.http.history(session.api.scene, () => session.welcome?.person)
    this.branches = session.api.http.branches(session.api.scene, () => session.welcome?.person)
    this.#session = session
    this.#editing = new Editing(session, onDrag, store)
    this.#lostFiles = new LostFiles(session, this.#editing.pending, this.models)
    this.cameraPresences = new CameraPresences(session, (ids) => this.#events.emit('camera', ids))
    this.people = new People(session, me, () => {
      this.cameraPresences.forgetAllBut(this.people)
      this.#events.emit('people', undefined)
    })
    this.#status = new ConnectionStatus(session, {
      hasUnsavedEdits: () => this.hasUnsavedEdits,
      hasStrandedEdits: () => this.strandedEdits > 0,
      onStatus: (status) => this.#events.emit('status', status),
      onName: (name) => this.#events.emit('name', name),
    })

    this.scene.onChange((change) => {
      if (!this.#events.isHeard('change')) return
      this.#events.emit('change', { ids: [...new Set(ENTITY_MAPS.flatMap((map) => [...change[map]]))] })
    })
    this.#editing.pending.on('progress', () => this.#status.review())
    session.on('message', (message) => {
      if (message.type === 'news') this.#events.emit('news', message.of)
    })
  }

  async problems() {
    const lostFiles = await this.models.lostFiles()
    return findProblems(this.scene.withoutPreviews, lostFiles)
  }

  get history() {
    return this.#editing.history
  }

  /** Refusals that wait for my answer, those of earlier visits too. */
  get unanswered() {
    return this.#editing.inbox.unanswered
  }

  /** The scene's. */
  get name() {
    return this.#status.name
  }

  /** The id that my edits and comments are attributed to. */
  get person() {
    return this.#session.welcome?.person.split('.')[0]
  }

  /** Which build of the editor the server serves, once it has said so on this connection. */
  get serverBuild() {
    return this.#session.synced ? this.#session.welcome?.build : undefined
  }

  get role() {
    return this.#session.welcome?.role ?? 'viewer'
  }

  /** Whether the link may read activity, checkpoints and the trash. One that was kept without saying so may. */
  get seesHistory() {
    return this.#session.welcome?.history ?? true
  }

  get status(): Status {
    return this.#status.status
  }

  get hasUnsavedEdits() {
    return this.#editing.isUnsaved
  }

  /** How many edits this browser holds from another link, which this one cannot send. */
  get strandedEdits() {
    return this.#editing.pending.stranded.length
  }

  /** Why the room is closed, or why the server cannot save. A change to it is a `status` event. */
  get problem() {
    return this.#status.problem
  }

  /** Everyone else's. The same list until one begins or ends. */
  get drags(): readonly ActiveDrag[] {
    return this.#editing.watched.locks.all()
  }

  run(commands: Command | readonly Command[]) {
    return this.#editing.run(Array.isArray(commands) ? commands : [commands])
  }

  undo() {
    return this.#editing.travel('undo')
  }

  redo() {
    return this.#editing.travel('redo')
  }

  grab(ids: readonly EntityId[]) {
    return this.#editing.grab(ids, this.people.me)
  }

  /** Duplicates entities and grabs the copies, which are the grab's `ids`. */
  grabCopies(ids: readonly EntityId[]) {
    return this.#editing.grabCopies(ids, this.people.me)
  }

  get openedPrefab() {
    return this.#editing.opened
  }

  openPrefab(instance: EntityId) {
    return this.#editing.open(instance)
  }

  closePrefab() {
    this.#editing.open(undefined)
  }

  preview() {
    return this.#editing.previews.start()
  }

  overlay(changes: readonly Change[]) {
    this.#editing.previews.overlay(changes)
  }

  /** From now on, `scene` shows what other people preview too. */
  watchPreviews() {
    this.#editing.previews.watch()
  }

  discardStrandedEdits() {
    this.#editing.pending.discardStranded()
  }

  copy(selection: Selection) {
    this.#editing.grabs.commitNow()
    return copy(this.scene.withoutPreviews, selection, this.#session.api.scene)
  }

  shown(id: EntityId): Pose | undefined {
    const pose = this.livePose(id) ?? this.scene.value('placements', id)
    if (!pose || !isAlive(this.scene, id)) return undefined
    return { position: [...pose.position], rotation: [...pose.rotation], scale: [...pose.scale] }
  }

  /** The local pose that a drag gives the entity, if it is being dragged. Not a copy. */
  livePose(id: EntityId): Pose | undefined {
    return this.dragOf(id)?.poseOf(id)
  }

  /** The drag that has this very entity: mine, or else another's. */
  dragOf(id: EntityId): ActiveDrag | undefined {
    const [mine, others] = [this.#editing.grabs.locks, this.#editing.watched.locks]
    const echoes = (drag: ActiveDrag) => drag.echoesIn(id)
    return mine.on(id) ?? others.on(id) ?? mine.onParts.find(echoes) ?? others.onParts.find(echoes)
  }

  holder(id: EntityId) {
    const [drag = this.dragOf(id)] = [
      ...this.#editing.watched.locks.carrying(id),
      ...this.#editing.grabs.locks.carrying(id),
    ]
    return drag && { ...drag.holder }
  }

  /** Who else keeps me from grabbing the entity, by holding it, an ancestor or a descendant. */
  blocker(id: EntityId) {
    return this.#editing.watched.locks.guard().blocker(this.#editing.partOf(id) ?? id)
  }

  breakLock(id: EntityId): Result {
    if (this.role !== 'owner') return fail('read-only', 'Only an owner can break a lock.')
    if (!isAlive(this.scene, id)) return notFound(id)
    this.#session.send({ type: 'break', id: this.#editing.partOf(id) ?? id })
    return this.#editing.refusal ?? { ok: true, ids: [id] }
  }

  async saved() {
    await this.#editing.saved()
    await this.#lostFiles.throwUnheard()
  }

  on<Event extends keyof LiveRoomEvents>(event: Event, listener: (payload: LiveRoomEvents[Event]) => void) {
    if (event === 'lost') return this.#lostFiles.on(listener as (lost: Lost) => void)
    const isOfInbox = event === 'refused' || event === 'kept' || event === 'unanswered'
    return (isOfInbox ? (this.#editing.inbox as unknown as Emitter<LiveRoomEvents>) : this.#events).on(event, listener)
  }

  disconnect() {
    this.#session.disconnect()
  }

  reconnect() {
    this.#session.connect()
    return this.#session.whenSynced()
  }

  close() {
    this.#session.close()
  }
}
