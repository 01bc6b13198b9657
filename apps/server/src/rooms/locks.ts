import {
  type Aim,
  type Change,
  type Failure,
  fail,
  LEASE_MS,
  LIMITS,
  ManyhandsError,
  type MessageOf,
  type Motion,
  READ_ONLY,
  type Reason,
  type SentStep,
  shownName,
} from '@manyhands/protocol'
import {
  draftOf,
  isAlive,
  LockTable,
  lockedBy,
  noteSeen,
  notFound,
  partsBehind,
  type Scene,
  topMost,
  withPartValues,
} from '@manyhands/scene'
import type { Drag, FrameRelay } from './frame-relay.ts'
import type { Journal } from './journal.ts'
import type { Peer } from './peer.ts'
import type { Meter } from './settings.ts'

/** Silence is counted in sweeps, not by the clock, so that a stall of the server's own costs nobody a lock. */
const SWEEP_MS = 500

/** Grants and ends a room's locks. Each decision takes effect at once, and is told in order behind the journal. */
export class Locks {
  readonly table: LockTable<Drag>
  readonly #scene: Scene
  readonly #journal: Journal
  readonly #relay: FrameRelay
  readonly #meter: Meter | undefined
  /** Each holder's drags, by its own numbers for them. */
  readonly #holders = new Map<Peer, { drags: Map<number, Drag>; silentMs: number }>()
  /** For a drag of copies: the step that deletes them, should their holder vanish. */
  readonly #takeBacks = new WeakMap<Drag, SentStep>()
  readonly #takeBack: (step: SentStep, peer: Peer) => void
  #count = 0
  #sweeper: NodeJS.Timeout | undefined

  constructor(
    scene: Scene,
    journal: Journal,
    relay: FrameRelay,
    takeBack: (step: SentStep, peer: Peer) => void,
    meter?: Meter,
  ) {
    this.#takeBack = takeBack
    this.table = new LockTable(scene)
    this.#scene = scene
    this.#journal = journal
    this.#relay = relay
    this.#meter = meter
  }

  get isEmpty() {
    return this.#holders.size === 0
  }

  heardFrom(peer: Peer) {
    const holding = this.#holders.get(peer)
    if (holding) holding.silentMs = 0
  }

  /** All the entities or none. */
  grab(peer: Peer, { grab, ids, parts, areCopies }: MessageOf<'grab'>) {
    if (this.#dragOf(peer, grab)) throw new ManyhandsError('bad-request', `Bad message: grab ${grab} is already held.`)
    const refusal = this.#refusalOf(peer, ids, parts)
    if (refusal) return this.#deny(peer, grab, refusal)

    const drag: Drag = {
      peer,
      lock: ++this.#count,
      ids: parts ? ids : topMost(this.#scene, ids),
      parts,
      holder: peer.holder,
    }
    const holding = this.#holders.get(peer) ?? { drags: new Map(), silentMs: 0 }
    holding.drags.set(grab, drag)
    this.#holders.set(peer, holding)
    this.table.add(drag)
    if (areCopies) {
      const changes = drag.ids.map((id): Change => ({ map: 'trashed', id, after: true }))
      this.#takeBacks.set(drag, { changes, seen: noteSeen(this.#scene, draftOf(this.#scene, changes), changes) })
    }
    this.#sweeper ??= setInterval(() => this.#sweep(), SWEEP_MS)
    this.#journal.after(() => {
      this.#relay.show(drag)
      peer.send({ type: 'granted', grab })
    }, 64 * ids.length)
  }

  // A client sends frames from the press on, so those for a grab that was denied or has ended are no fault.

  aim(peer: Peer, grab: number, aim: Aim) {
    const drag = this.#dragOf(peer, grab)
    if (drag) drag.nextAim = aim
  }

  move(peer: Peer, grab: number, motion: Motion) {
    const drag = this.#dragOf(peer, grab)
    if (!drag) return
    drag.latest = { aim: drag.nextAim, motion }
    this.#relay.moved(drag)
  }

  release(peer: Peer, grab: number) {
    const drags = this.#holders.get(peer)?.drags
    const drag = drags?.get(grab)
    if (!drags || !drag) return
    this.table.delete(drag)
    drags.delete(grab)
    if (drags.size === 0) this.#holders.delete(peer)
    if (this.isEmpty) {
      clearInterval(this.#sweeper)
      this.#sweeper = undefined
    }
    this.#journal.after(() => this.#relay.hide(drag))
  }

  releaseAll(peer: Peer) {
    for (const [grab, drag] of this.#holders.get(peer)?.drags ?? []) this.#endWithoutHolder(grab, drag)
  }

  break(owner: Peer, id: string) {
    if (owner.identity.role !== 'owner') throw new ManyhandsError('forbidden', 'Only an owner can break a lock.')
    const broken = new Set(this.table.blocking(id))
    const reason = fail('cancelled', `${shownName(owner.holder)} broke your lock.`)
    for (const { peer } of broken) if (peer !== owner) this.#takeAway(peer, reason, (drag) => broken.has(drag))
  }

  #endWithoutHolder(grab: number, drag: Drag) {
    this.release(drag.peer, grab)
    const takeBack = this.#takeBacks.get(drag)
    if (takeBack) this.#takeBack(takeBack, drag.peer)
  }

  #dragOf(peer: Peer, grab: number) {
    return this.#holders.get(peer)?.drags.get(grab)
  }

  #refusalOf(peer: Peer, ids: readonly string[], parts?: readonly string[]): Failure | undefined {
    if (!peer.mayEdit) return READ_ONLY
    if ((this.#holders.get(peer)?.drags.size ?? 0) >= LIMITS.grabsPerConnection) {
      return fail('limit', `One connection may have at most ${LIMITS.grabsPerConnection} grabs at a time.`)
    }
    const guard = this.table.guard()
    const isOfPart = (id: string, at: number) =>
      partsBehind(withPartValues(this.#scene), id).includes(parts?.[at] ?? '')
    if (parts && !(parts.length === ids.length && ids.every(isOfPart)))
      return fail('not-found', 'That is no longer a part of the prefab.')
    for (const [at, id] of ids.entries()) {
      if (!isAlive(this.#scene, id)) return notFound(id)
      const holder = guard.blocker(parts?.[at] ?? id)
      if (holder) return lockedBy(this.#scene, id, holder)
    }
    return undefined
  }

  #deny(peer: Peer, grab: number, { code, message, holder }: Reason) {
    this.#meter?.refused('grab', code)
    this.#journal.after(() => peer.send({ type: 'denied', grab, reason: { code, message, holder } }))
  }

  #takeAway(peer: Peer, reason: Reason, which: (drag: Drag) => boolean = () => true) {
    for (const [grab, drag] of this.#holders.get(peer)?.drags ?? []) {
      if (!which(drag)) continue
      this.#deny(peer, grab, reason)
      this.#endWithoutHolder(grab, drag)
    }
  }

  #sweep() {
    for (const [peer, holding] of this.#holders) {
      holding.silentMs += SWEEP_MS
      if (holding.silentMs >= LEASE_MS)
        this.#takeAway(peer, fail('cancelled', 'Your connection stalled, so your lock ended.'))
    }
  }
}
