import {
  type Change,
  type EntityId,
  type Failure,
  fail,
  HEARTBEAT_MS,
  type Holder,
  type ServerMessage,
} from '@manyhands/protocol'
import {
  describe,
  isAlive,
  LockTable,
  lockedBy,
  notFound,
  type SceneChange,
  topMost,
  unfold,
  withPartValues,
} from '@manyhands/scene'
import type { Session } from '../sync/session.ts'
import { type GrabHost, OwnGrab } from './own-grab.ts'

/** All my drags: starts them, and tells each what the server and the scene have done to it. */
export class OwnGrabs {
  readonly locks: LockTable<OwnGrab>
  readonly #host: GrabHost
  readonly #partOf: (id: EntityId) => string | undefined
  readonly #byNumber = new Map<number, OwnGrab>()
  #count = 0
  #heartbeat: ReturnType<typeof setInterval> | undefined

  constructor(
    session: Session,
    room: Pick<GrabHost, 'commit' | 'refuse' | 'onDrag'>,
    partOf: (id: EntityId) => string | undefined,
  ) {
    this.#partOf = partOf
    this.locks = new LockTable(session.scene)
    this.#host = {
      ...room,
      scene: session.scene,
      isOnline: () => session.synced,
      isSilent: () => session.isSilent,
      send: (message) => session.send(message),
      forget: (grab) => {
        this.locks.delete(grab)
        this.#byNumber.delete(grab.number)
        if (this.#byNumber.size > 0) return
        clearInterval(this.#heartbeat)
        this.#heartbeat = undefined
      },
    }

    const tellAll = (tell: (grab: OwnGrab) => void) => {
      for (const grab of this.locks.all()) tell(grab)
    }
    session.on('message', (message) => this.#receive(message))
    session.on('synced', () => tellAll((grab) => grab.wentOnline()))
    session.on('silence', () => session.isSilent && this.commitNow())
    session.on('dropped', () => tellAll((grab) => grab.wentOffline()))
    session.on('ended', ({ message }) => tellAll((grab) => grab.abandon(fail('closed', message))))
    session.scene.onChange((change) => this.#dropDeleted(change))
  }

  /** With `refusal`, the grab is over before it starts. */
  start(
    ids: readonly EntityId[],
    me: Holder,
    { refusal, areCopies }: { refusal?: Failure | undefined; areCopies?: boolean },
  ): OwnGrab {
    const { scene } = this.#host
    const tops = topMost(scene, ids)
    const parts = this.#partsOf(tops)
    const grab = new OwnGrab(
      this.#host,
      ++this.#count,
      tops,
      { name: me.name, color: me.color, guest: me.guest },
      { areCopies, parts },
    )
    const failure = refusal ?? this.#refusalOf(ids, parts ?? tops)
    if (failure) {
      grab.abandon(failure)
      return grab
    }

    // A quick second drag carries on from where the first was let go, though that one's grant is still on its way.
    const earlier = new Set((parts ?? tops).flatMap((id) => this.locks.blocking(id)))
    grab.startFrom(scene, (id) => this.locks.on(parts?.[tops.indexOf(id)] ?? id)?.poseOf(id))
    this.locks.add(grab)
    this.#byNumber.set(grab.number, grab)
    this.#heartbeat ??= setInterval(() => this.#host.send({ type: 'heartbeat' }), HEARTBEAT_MS)
    if (earlier.size === 0) grab.ask()
    else Promise.all([...earlier].map(({ ended }) => ended)).then(() => grab.ask())
    this.#host.onDrag(grab.moved)
    return grab
  }

  /** Commits that are waiting for their grants. */
  get committing(): OwnGrab[] {
    return this.locks.all().filter((grab) => grab.committing)
  }

  /** Writes those at once, so that whatever I do next builds on them. */
  commitNow() {
    if (this.#byNumber.size > 0) for (const grab of this.committing) grab.commitNow()
  }

  /** A grab commits poses worked out from its start, which would silently undo any other move of the same entities. */
  refusalToMove(changes: readonly Change[]): Failure | undefined {
    if (this.#byNumber.size === 0) return undefined
    const { blocker } = this.locks.guard((grab) => !grab.committing)
    for (const { map, id } of unfold(changes)) {
      const holder =
        (map === 'placements' || map === 'shapes') && isAlive(withPartValues(this.#host.scene), id) && blocker(id)
      if (holder) return lockedBy(this.#host.scene, id, holder)
    }
    return undefined
  }

  /** While a prefab is open, a drag of nothing but its parts locks those. */
  #partsOf(ids: readonly EntityId[]) {
    const parts = ids.flatMap((id) => this.#partOf(id) ?? [])
    return parts.length > 0 && parts.length === ids.length ? parts : undefined
  }

  #refusalOf(ids: readonly EntityId[], locked: readonly string[]): Failure | undefined {
    if (ids.length === 0) return fail('invalid', 'There is nothing to grab.')
    const { scene } = this.#host
    for (const id of ids) if (!isAlive(scene, id)) return notFound(id)
    for (const id of locked) {
      const mine = this.locks.blocking(id).find((grab) => !grab.committing)
      if (mine) return lockedBy(scene, id, mine.holder)
    }
    return undefined
  }

  #receive(message: ServerMessage) {
    if (message.type === 'granted') this.#byNumber.get(message.grab)?.wasGranted()
    if (message.type === 'denied') this.#byNumber.get(message.grab)?.abandon({ ok: false, ...message.reason })
  }

  #dropDeleted({ trashed, placements }: SceneChange) {
    if (trashed.size + placements.size === 0) return
    const { scene } = this.#host
    for (const grab of this.locks.all()) {
      const gone = grab.ids.find((id) => !isAlive(scene, id))
      if (gone !== undefined) grab.abandon(fail('not-found', `${describe(scene, gone)} was deleted.`))
    }
  }
}
