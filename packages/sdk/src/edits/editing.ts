import {
  type Change,
  type EntityId,
  type Failure,
  fail,
  type Holder,
  READ_ONLY,
  type Reason,
  type Result,
  randomId,
} from '@manyhands/protocol'
import {
  type Command,
  describe,
  duplicate,
  entitiesOf,
  History,
  inPrefab,
  inTurn,
  isAlive,
  lockedBy,
  notFound,
  overwrite,
  type Plan,
  partInOpen,
  plan,
  prefabAt,
} from '@manyhands/scene'
import type { Commit, OwnGrab } from '../drags/own-grab.ts'
import { OwnGrabs } from '../drags/own-grabs.ts'
import { WatchedDrags } from '../drags/watched-drags.ts'
import { type OfflineStore, REFUSED } from '../offline/offline-store.ts'
import type { Session } from '../sync/session.ts'
import { Inbox } from './inbox.ts'
import { PendingEdits } from './pending-edits.ts'
import { Previews } from './previews.ts'
import { changesTaken } from './refusals.ts'

/** Every way in which this client changes the scene: commands, undo and drags, each checked against others' locks. */
export class Editing {
  readonly history: History
  readonly pending: PendingEdits
  readonly inbox: Inbox
  readonly previews: Previews
  readonly grabs: OwnGrabs
  readonly watched: WatchedDrags
  readonly #session: Session
  readonly #store: OfflineStore | undefined
  #opened: EntityId | undefined

  constructor(session: Session, onDrag: (ids: readonly EntityId[]) => void, store?: OfflineStore) {
    const { scene } = session
    this.#session = session
    this.#store = store
    this.pending = new PendingEdits(session, store)
    this.inbox = new Inbox((command) => this.#runAsGiven([command]), store)
    this.history = new History(scene, {
      plan: (command) => this.#planBesideGrabs([command]),
      write: (step) => this.pending.write(step),
      author: () => session.author,
    })
    this.previews = new Previews(session, {
      plan: (commands) => this.#plan(this.#inPlace(commands)),
      run: (commands) => this.run(commands),
    })
    this.watched = new WatchedDrags(session, onDrag)
    this.grabs = new OwnGrabs(
      session,
      {
        onDrag,
        commit: (commit, grab) => this.#commit(commit, grab),
        refuse: (commit, reason) => this.#refuse(commit, reason),
      },
      (id) => this.partOf(id),
    )

    this.pending.on('answered', ({ steps, refusals }) => {
      for (const { step, outcome } of steps) {
        if (outcome?.conflicts.length) this.history.amend(step, changesTaken(step, outcome))
      }
      this.watched.restart()
      this.inbox.refuse(refusals)
      this.inbox.tellOfKept(scene, [...new Set(steps.flatMap(({ outcome }) => outcome?.kept ?? []))])
    })
  }

  /** Why no edit can be made at all. */
  get refusal(): Failure | undefined {
    if (this.#session.end) return fail('closed', this.#session.end.message)
    return this.pending.mayEdit ? undefined : READ_ONLY
  }

  get isUnsaved() {
    return !this.pending.isEmpty || this.grabs.committing.length > 0 || this.pending.stranded.length > 0
  }

  /** The instance through which I am editing a prefab, for as long as it is one. */
  get opened(): EntityId | undefined {
    const [{ scene }, id] = [this.#session, this.#opened]
    return id !== undefined && isAlive(scene, id) && prefabAt(scene, id) ? id : undefined
  }

  open(id: EntityId | undefined): Result {
    const { scene } = this.#session
    if (id !== undefined && !isAlive(scene, id)) return notFound(id)
    if (id !== undefined && !prefabAt(scene, id))
      return fail('invalid', `${describe(scene, id)} is not an instance of a prefab.`)
    // A drag is for the prefab or for the instance, as was so when it began.
    this.grabs.commitNow()
    for (const grab of this.grabs.locks.all()) grab.cancel()
    this.#opened = id
    return { ok: true, ids: id === undefined ? [] : [id] }
  }

  /** The part of the open prefab that an entity stands for. */
  partOf(id: EntityId) {
    const { opened } = this
    return opened && partInOpen(this.#session.scene, opened, id)
  }

  run(commands: readonly Command[]): Result {
    return this.#runAsGiven(this.#inPlace(commands))
  }

  #inPlace(commands: readonly Command[]): readonly Command[] {
    const [{ opened }, [first]] = [this, commands]
    return opened && first ? [inPrefab(opened, inTurn(first.label, commands))] : commands
  }

  #runAsGiven(commands: readonly Command[]): Result {
    this.grabs.commitNow()
    return this.#carryOut(this.#planBesideGrabs(commands))
  }

  travel(direction: 'undo' | 'redo'): Result {
    this.grabs.commitNow()
    return this.refusal ?? this.history.travel(direction)
  }

  grab(ids: readonly EntityId[], me: Holder): OwnGrab {
    return this.grabs.start(ids, me, { refusal: this.refusal })
  }

  /** The copies and their move are one undo step. If the drag ends in any other way, they are taken back. */
  grabCopies(ids: readonly EntityId[], me: Holder): OwnGrab {
    this.grabs.commitNow()
    const planned = this.#lockedParent(ids) ?? this.#plan(this.#inPlace([duplicate(ids)]))
    if (planned.ok) Object.assign(planned.step, { isProvisional: true })
    const made = this.#carryOut(planned)
    if (!made.ok) return this.grabs.start(ids, me, { refusal: made })
    const step = this.history.keepOpen()
    const grab = this.grabs.start(made.ids, me, { areCopies: true })
    grab.ended.then(({ ok }) => (ok ? step.close() : step.retract()))
    return grab
  }

  async saved() {
    const results = await Promise.all(this.grabs.committing.map(({ ended }) => ended))
    if (results.some((result) => !result.ok && result.code === 'closed')) throw this.#session.end
    await this.pending.saved()
    this.inbox.throwUnheard()
  }

  #commit({ label, changes, copies }: Commit, grab?: number): Result {
    const planned = this.#plan(this.#inPlace([overwrite(label, changes)]))
    // The server takes the copies back if it loses sight of their holder, as over a network that falls silent.
    const revivals = copies.map((id): Change => ({ map: 'trashed', id, before: true, after: false }))
    if (planned.ok) planned.step.changes = planned.step.changes.concat(revivals)
    return this.#carryOut(planned, grab)
  }

  #refuse({ label, changes }: Commit, { code, message, holder }: Reason) {
    const refusal = {
      key: REFUSED + randomId(),
      reason: { code, message, holder },
      ids: entitiesOf(changes),
      remedy: code === 'not-found' ? ('bring back' as const) : ('repeat' as const),
      step: { label, changes, seen: {} },
    }
    this.#store?.settle([], [refusal])
    this.inbox.refuse([refusal])
  }

  /** Copies made inside something that is on the move could be neither grabbed nor taken back. */
  #lockedParent(ids: readonly EntityId[]): Failure | undefined {
    const { scene } = this.#session
    const guard = this.watched.locks.guard()
    for (const id of ids) {
      const parent = scene.value('placements', id)?.parent
      const holder = parent && guard.carrier(parent)
      if (parent && holder) return lockedBy(scene, parent, holder)
    }
    return undefined
  }

  #plan(commands: readonly Command[]): Plan {
    return this.refusal ?? plan(this.#session.scene.withoutPreviews, commands, this.watched.locks.guard())
  }

  #planBesideGrabs(commands: readonly Command[]): Plan {
    const planned = this.#plan(commands)
    return (planned.ok && this.grabs.refusalToMove(planned.step.changes)) || planned
  }

  #carryOut(planned: Plan, grab?: number): Result {
    if (planned.ok && planned.step.changes.length > 0) {
      this.history.record(planned.step)
      this.pending.write(planned.step, grab)
    } else if (grab !== undefined) {
      this.#session.send({ type: 'release', grab })
    }
    return planned.ok ? planned.result : planned
  }
}
