import type { Journal } from './journal.ts'
import { broadcast, type Peer } from './peer.ts'

/** Shows the others an edit that someone is still choosing. Only the latest matters, and none is stored. */
export class PreviewRelay {
  readonly #peers: ReadonlySet<Peer>
  readonly #journal: Journal
  readonly #latest = new Map<Peer, { person: number; changes: string }>()

  constructor(peers: ReadonlySet<Peer>, journal: Journal) {
    this.#peers = peers
    this.#journal = journal
  }

  set(peer: Peer, changes: string) {
    if (!changes) return this.end(peer)
    if (!peer.mayEdit || peer.seat === undefined) return
    const preview = { person: peer.seat, changes }
    this.#latest.set(peer, preview)
    broadcast(this.#peers, { type: 'previewed', ...preview }, (each) => each !== peer && each.watches && !each.isBehind)
  }

  showAll(peer: Peer) {
    for (const [each, preview] of this.#latest) if (each !== peer) peer.send({ type: 'previewed', ...preview })
  }

  /** Waits behind the edit that the preview became, so that a watcher has the new value before it goes. */
  end(peer: Peer) {
    const ended = this.#latest.get(peer)
    if (!ended) return
    this.#latest.delete(peer)
    this.#journal.after(() => {
      const message = { type: 'previewed', person: ended.person, changes: '' } as const
      if (!this.#latest.has(peer)) broadcast(this.#peers, message, (each) => each !== peer && each.watches)
    })
  }
}
