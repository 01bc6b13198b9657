import { LIMITS, type MessageOf, type Refusal } from '@manyhands/protocol'
import type { Peer } from './peer.ts'

const MAX_CLIENTS = 10 * LIMITS.peopleInRoom
const MAX_REFUSALS = 200

type Earlier = NonNullable<MessageOf<'saved'>['earlier']>

/** An acknowledgement can go down with its connection, so a client's first on each connection repeats its refusals. */
export class Receipts {
  readonly #bySeat = new Map<number, Earlier>()
  readonly #caughtUp = new WeakSet<Peer>()

  issue(peer: Peer, edit: number, refusals: Refusal[]): MessageOf<'saved'> {
    const { seat } = peer
    if (seat === undefined) return { type: 'saved', edit, refusals }
    const known = this.#bySeat.get(seat)
    const earlier = this.#caughtUp.has(peer) ? undefined : known
    this.#caughtUp.add(peer)

    if (!known || known.refusals.length + refusals.length > MAX_REFUSALS) {
      this.#bySeat.set(seat, { after: edit, refusals: [] })
    } else if (refusals.length > 0) {
      this.#bySeat.set(seat, {
        ...known,
        refusals: [...known.refusals, ...refusals.map((each) => ({ ...each, edit }))],
      })
    }
    if (this.#bySeat.size > MAX_CLIENTS) this.#bySeat.delete(this.#bySeat.keys().next().value ?? seat)
    return { type: 'saved', edit, refusals, earlier }
  }
}
