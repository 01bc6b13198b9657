import type { Pose } from '@manyhands/gizmo-core'
import {
  type EntityId,
  type Failure,
  fail,
  type MessageOf,
  type Presence,
  READ_ONLY,
  type Reason,
  type Result,
} from '@manyhands/protocol'
import {
  type Change,
  type Command,
  copy,
  duplicate,
  entitiesOf,
  History,
  isAlive,
  lockedBy,
  notFound,
  overwrite,
  type Plan,
  plan,
  type Selection,
} from '@manyhands/scene'
import type { Refused, Room, RoomEvents, Status } from './api.ts'
import type { Hold } from './drags/hold.ts'
import { OwnGrabs } from './drags/own-grabs.ts'
import { WatchedDrags } from './drags/watched-drags.ts'
import { Emitter } from './emitter.ts'
import { Gazes } from './gazes.ts'
import { modelsOf } from './models.ts'
import type { Keeper } from './offline/keeper.ts'
import { People } from './people.ts'
import { groupRefusals } from './refusals.ts'
import { Standing } from './standing.ts'
import { Edits } from './sync/edits.ts'
import type { Session } from './sync/session.ts'

interface LiveRoomEvents extends RoomEvents {
  people: undefined
  /** The ids of the people whose camera or pointer has moved. */
  gaze: number[]
  /** A list in the HTTP API has changed. */
  news: MessageOf<'news'>['of']
  /** The scene's, when it changes. */
  name: string
}

/** The public `Room`, with the further parts that the editor reads. */
export class LiveRoom implements Room {
  readonly scene
  readonly models
  /** The server's record: activity, checkpoints, trash and comments. */
  readonly review
  readonly people: People
  readonly gazes: Gazes
  readonly history: History
  readonly #session: Session
  readonly #events = new Emitter<LiveRoomEvents>()
  readonly #edits: Edits
  readonly #watched: WatchedDrags
  readonly #grabs: OwnGrabs
  readonly #standing: Standing
  /** An earlier visit's edits are judged as the room opens, before anyone can listen. Their refusals wait here. */
  #unheard: Refused[] | undefined

  constructor(session: Session, me: Presence, keeper?: Keeper) {
    const onDrag = (ids: readonly EntityId[]) => {
      this.#events.emit('drag', { ids })
      this.#standing.review()
    }
    this.scene = session.scene
    this.models = modelsOf(session)
    this.review = session.api.http.history(session.api.scene, () => session.welcome?.person)
    this.#session = session
    this.#unheard = keeper && []
    this.#edits = new Edits(session, keeper)
    this.gazes = new Gazes(session, (ids) => this.#events.emit('gaze', ids))
    this.people = new People(session, me, () => {
      this.gazes.forgetAllBut(this.people)
      this.#events.emit('people', undefined)
    })
    this.history = new History(
      (command) => this.#planBesideGrabs([command]),
      (step) => this.#edits.write(step),
    )
    this.#watched = new WatchedDrags(session, onDrag)
    this.#grabs = new OwnGrabs(session, {
      onDrag,
      commit: (label, changes, grab) => this.#carryOut(this.#plan([overwrite(label, changes)]), grab),
      refuse: (label, changes, reason) => this.#report(label, changes, reason),
    })

    this.scene.onChange((change) => {
      if (!this.#events.isHeard('change')) return
      const { assets: _, ...maps } = change
      this.#events.emit('change', { ids: [...new Set(Object.values(maps).flatMap((ids) => [...ids]))] })
    })
    this.#edits.on('refused', ({ steps, writes }) => {
      for (const step of steps) this.history.forget(step, writes)
      this.#watched.restart()
      for (const { changes, reason } of groupRefusals(writes.values())) this.#report('Apply again', changes, reason)
    })
    this.#edits.on('progress', () => this.#standing.review())
    session.on('message', (message) => {
      if (message.type === 'news') this.#events.emit('news', message.of)
    })
    this.#standing = new Standing(session, {
      hasUnsavedEdits: () => this.hasUnsavedEdits,
      onStatus: (status) => this.#events.emit('status', status),
      onName: (name) => this.#events.emit('name', name),
    })
  }

  /** The scene's. */
  get name() {
    return this.#standing.name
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
    return this.#standing.status
  }

  get hasUnsavedEdits() {
    return !this.#edits.allSaved || this.#grabs.committing.length > 0
  }

  /** Why the room is closed, or why the server cannot save. A change to it is a `status` event. */
  get problem() {
    return this.#standing.problem
  }

  /** Everyone else's. The same list until one begins or ends. */
  get drags(): readonly Hold[] {
    return this.#watched.locks.all()
  }

  run(commands: Command | readonly Command[]) {
    return this.#carryOut(this.#planBesideGrabs(Array.isArray(commands) ? commands : [commands]))
  }

  undo() {
    return this.#refusal() ?? this.history.travel('undo')
  }

  redo() {
    return this.#refusal() ?? this.history.travel('redo')
  }

  grab(ids: readonly EntityId[]) {
    return this.#grabs.start(ids, this.people.me, this.#refusal())
  }

  /**
   * Duplicates entities and grabs the copies, which are the grab's `ids`. With its commit that is one undo step.
   * If it ends in any other way, the copies are taken back.
   */
  grabCopies(ids: readonly EntityId[]) {
    const made = this.#lockedParent(ids) ?? this.run(duplicate(ids))
    if (!made.ok) return this.#grabs.start(ids, this.people.me, made)
    const step = this.history.keepOpen()
    const grab = this.grab(made.ids)
    grab.ended.then(({ ok }) => (ok ? step.close() : step.retract()))
    return grab
  }

  copy(selection: Selection) {
    return copy(this.scene, selection, this.#session.api.scene)
  }

  shown(id: EntityId): Pose | undefined {
    const pose = this.livePose(id) ?? this.scene.value('placements', id)
    if (!pose || !isAlive(this.scene, id)) return undefined
    return { position: [...pose.position], rotation: [...pose.rotation], scale: [...pose.scale] }
  }

  /** The local pose that a drag gives the entity, if it is being dragged. Not a copy. */
  livePose(id: EntityId): Pose | undefined {
    return this.holdOn(id)?.poseOf(id)
  }

  /** The drag that has this very entity: mine, or else another's. */
  holdOn(id: EntityId): Hold | undefined {
    return this.#grabs.locks.on(id) ?? this.#watched.locks.on(id)
  }

  holder(id: EntityId) {
    const [hold] = [...this.#watched.locks.carrying(id), ...this.#grabs.locks.carrying(id)]
    return hold && { ...hold.holder }
  }

  /** Who else keeps me from grabbing the entity, by holding it, an ancestor or a descendant. */
  blocker(id: EntityId) {
    return this.#watched.locks.guard().blocker(id)
  }

  breakLock(id: EntityId): Result {
    if (this.role !== 'owner') return fail('read-only', 'Only an owner can break a lock.')
    if (!isAlive(this.scene, id)) return notFound(id)
    this.#session.send({ type: 'break', id })
    return this.#refusal() ?? { ok: true, ids: [id] }
  }

  async saved() {
    const waiting = this.#grabs.committing.map(({ ended }) => ended)
    if (waiting.length > 0) {
      const results = await Promise.all(waiting)
      if (results.some((result) => !result.ok && result.code === 'closed')) throw this.#session.end
    }
    return this.#edits.saved()
  }

  on<Event extends keyof LiveRoomEvents>(event: Event, listener: (payload: LiveRoomEvents[Event]) => void) {
    if (event === 'refused' && this.#unheard) {
      const unheard = this.#unheard
      this.#unheard = undefined
      queueMicrotask(() => {
        for (const refused of unheard) this.#events.emit('refused', refused)
      })
    }
    return this.#events.on(event, listener)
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

  /** Why no edit can be made at all. */
  #refusal(): Failure | undefined {
    if (this.#session.end) return fail('closed', this.#session.end.message)
    return this.#edits.allowed ? undefined : READ_ONLY
  }

  /** Copies made inside something that is on the move could be neither grabbed nor taken back. */
  #lockedParent(ids: readonly EntityId[]): Failure | undefined {
    const guard = this.#watched.locks.guard()
    for (const id of ids) {
      const parent = this.scene.value('placements', id)?.parent
      const holder = parent && guard.carrier(parent)
      if (parent && holder) return lockedBy(this.scene, parent, holder)
    }
    return undefined
  }

  #plan(commands: readonly Command[]): Plan {
    return this.#refusal() ?? plan(this.scene, commands, this.#watched.locks.guard())
  }

  #planBesideGrabs(commands: readonly Command[]): Plan {
    const planned = this.#plan(commands)
    return (planned.ok && this.#grabs.refusalToMove(planned.step.changes)) || planned
  }

  #carryOut(planned: Plan, grab?: number): Result {
    if (planned.ok && planned.step.changes.length > 0) {
      this.history.record(planned.step)
      this.#edits.write(planned.step, grab)
    } else if (grab !== undefined) {
      this.#session.send({ type: 'release', grab })
    }
    return planned.ok ? planned.result : planned
  }

  #report(label: string, changes: Change[], { code, message, holder }: Reason) {
    const retry = () => this.run(overwrite(label, changes))
    const refused = { code, message, ...(holder && { holder }), ids: entitiesOf(changes), retry }
    if (this.#unheard) this.#unheard.push(refused)
    else this.#events.emit('refused', refused)
  }
}
