import type { CameraPresence, ServerMessage } from '@manyhands/protocol'
import { broadcast, type Peer } from './peer.ts'

const SHORTEST_TICK_MS = 40

/** Shows each person's camera and pointer to the others. Only the latest matters, so none is ever queued. */
export class CameraRelay {
  readonly #peers: ReadonlySet<Peer>
  readonly #latest = new Map<Peer, CameraPresence>()
  readonly #changed = new Set<Peer>()
  /** Newcomers and slow readers, who are owed the latest of all. */
  readonly #owed = new Set<Peer>()
  #tick: NodeJS.Timeout | undefined

  constructor(peers: ReadonlySet<Peer>) {
    this.#peers = peers
  }

  set(peer: Peer, cameraPresence: CameraPresence) {
    this.#latest.set(peer, cameraPresence)
    this.#changed.add(peer)
    if (!this.#tick) this.#flush()
  }

  showAll(peer: Peer) {
    if (this.#latest.size > 0) peer.send(this.#messageOf(this.#latest.keys()))
  }

  leave(peer: Peer) {
    for (const each of [this.#latest, this.#changed, this.#owed]) each.delete(peer)
  }

  #flush() {
    this.#tick = undefined
    if (this.#changed.size + this.#owed.size === 0) return
    const changed = [...this.#changed]
    this.#changed.clear()

    for (const peer of this.#peers) if (peer.watches && peer.isBehind) this.#owed.add(peer)
    const wants = (peer: Peer) => peer.watches && !this.#owed.has(peer) && changed.some((other) => other !== peer)
    broadcast(this.#peers, this.#messageOf(changed), wants)
    for (const peer of this.#owed) if (!peer.isBehind && this.#owed.delete(peer)) this.showAll(peer)

    // The traffic grows as the square of the crowd, and must leave room for its drags.
    this.#tick = setTimeout(() => this.#flush(), Math.max(SHORTEST_TICK_MS, this.#peers.size))
  }

  #messageOf(peers: Iterable<Peer>): ServerMessage {
    const cameraPresences = [...peers].flatMap((peer) => {
      const [person, cameraPresence] = [peer.seat, this.#latest.get(peer)]
      return person !== undefined && cameraPresence ? [{ person, cameraPresence }] : []
    })
    return { type: 'cameras', cameraPresences }
  }
}
