import { type Aim, type Holder, type Motion, type ServerMessage, TokenBucket } from '@manyhands/protocol'
import { broadcast, type Peer } from './peer.ts'

/** A granted grab. */
export interface Drag {
  readonly peer: Peer
  /** Its number in the room. */
  readonly lock: number
  readonly ids: string[]
  readonly parts?: string[] | undefined
  readonly holder: Holder
  /** The latest frame, with the aim that it was sent under. */
  latest?: { aim: Aim | undefined; motion: Motion }
  nextAim?: Aim
}

const TICK_MS = 16
/** While a room needs fewer socket writes than this, each frame goes out as it comes. */
const EAGER_WRITES_PER_SECOND = 2_500

/** Shows drags to the others. Only the latest frame of each matters, so frames are never queued. */
export class FrameRelay {
  readonly #peers: ReadonlySet<Peer>
  /** The drags that the room has been told of, each with the aim that it was last told. */
  readonly #shown = new Map<Drag, Aim | undefined>()
  readonly #moved = new Set<Drag>()
  /** Slow readers, who have missed frames and are owed the latest of all. */
  readonly #behind = new Set<Peer>()
  readonly #eagerWrites = new TokenBucket(EAGER_WRITES_PER_SECOND, EAGER_WRITES_PER_SECOND / 10)
  #tick: NodeJS.Timeout | undefined

  constructor(peers: ReadonlySet<Peer>) {
    this.#peers = peers
  }

  show(drag: Drag) {
    this.#shown.set(drag, undefined)
    broadcast(this.#peers, heldMessage(drag), (peer) => peer.watches && peer !== drag.peer)
    if (drag.latest) this.moved(drag)
  }

  hide(drag: Drag) {
    this.#shown.delete(drag)
    this.#moved.delete(drag)
    broadcast(this.#peers, { type: 'released', lock: drag.lock }, (peer) => peer.watches && peer !== drag.peer)
  }

  /** For a late joiner. */
  showAll(peer: Peer) {
    for (const drag of this.#shown.keys()) if (drag.peer !== peer) peer.send(heldMessage(drag))
    this.#catchUp(peer)
  }

  moved(drag: Drag) {
    if (!this.#shown.has(drag)) return
    this.#moved.add(drag)
    if (this.#tick) return
    if (this.#eagerWrites.take(performance.now(), this.#peers.size)) this.#flush()
    else this.#awaitTick()
  }

  #awaitTick() {
    this.#tick ??= setInterval(() => {
      // Ticks go on until the room could afford to have relayed each of these frames by itself.
      const isQuiet = this.#eagerWrites.take(performance.now(), this.#moved.size * this.#peers.size)
      this.#flush()
      if (!isQuiet || this.#behind.size > 0) return
      clearInterval(this.#tick)
      this.#tick = undefined
    }, TICK_MS)
  }

  #flush() {
    const moved = [...this.#moved]
    this.#moved.clear()
    for (const peer of this.#peers) if (peer.watches && peer.isBehind) this.#behind.add(peer)
    const keepsUp = (peer: Peer) => peer.watches && !this.#behind.has(peer)

    for (const drag of moved) {
      const aim = drag.latest?.aim
      if (!aim || aim === this.#shown.get(drag)) continue
      this.#shown.set(drag, aim)
      broadcast(this.#peers, { type: 'aimed', lock: drag.lock, aim }, (peer) => keepsUp(peer) && peer !== drag.peer)
    }
    // One batch serves all: a holder passes over the frames of a lock that it was never told of.
    broadcast(this.#peers, framesMessage(moved), (peer) => keepsUp(peer) && moved.some((drag) => drag.peer !== peer))

    for (const peer of this.#behind) {
      if (!peer.gone && peer.isBehind) continue
      this.#behind.delete(peer)
      this.#catchUp(peer)
    }
    if (this.#behind.size > 0) this.#awaitTick()
  }

  #catchUp(peer: Peer) {
    const drags = [...this.#shown.keys()].filter((drag) => drag.peer !== peer && drag.latest)
    for (const { lock, latest } of drags) if (latest?.aim) peer.send({ type: 'aimed', lock, aim: latest.aim })
    if (drags.length > 0) peer.send(framesMessage(drags))
  }
}

const heldMessage = ({ lock, ids, parts, holder }: Drag): ServerMessage => ({ type: 'held', lock, ids, parts, holder })

const framesMessage = (drags: readonly Drag[]): ServerMessage => ({
  type: 'frames',
  frames: drags.map(({ lock, latest }) => latest && { lock, motion: latest.motion }).filter((frame) => !!frame),
})
