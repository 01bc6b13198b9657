import {
  type AwarenessEntry,
  anyPresenceSchema,
  describeIssue,
  LIMITS,
  ManyhandsError,
  presenceSchema,
} from '@manyhands/protocol'
import { z } from 'zod'
import { broadcast, holderOf, type Peer } from './peer.ts'

interface Seat {
  person: string
  isStock: boolean
  mayEdit: boolean
  /** The server's own count. A client that comes back with its old clock would be ignored by the others. */
  clock: number
  present?: { peer: Peer; json: string }
}

const MAX_SEATS = 10 * LIMITS.peopleInRoom
const stockStateSchema = z.looseObject({})

/** Yjs awareness, in which each connection speaks for one Yjs client alone. */
export class Presence {
  readonly #peers: ReadonlySet<Peer>
  readonly #evict: (peer: Peer) => void
  /** By Yjs client id. Kept for a while after a person leaves, so that nobody else takes their place. */
  readonly #seats = new Map<number, Seat>()
  /** Those who have been sent the others' states, and so may be echoing them. */
  readonly #told = new Set<Peer>()
  readonly #echoing = new Set<Peer>()

  constructor(peers: ReadonlySet<Peer>, evict: (peer: Peer) => void) {
    this.#peers = peers
    this.#evict = evict
  }

  /** Whether someone other than this peer's person is known to write under a Yjs client id. */
  isAnothers(client: number, peer: Peer) {
    return this.#isTaken(client, peer) && this.#seats.get(client)?.mayEdit === true
  }

  othersClients(peer: Peer) {
    return new Set([...this.#seats.keys()].filter((client) => this.isAnothers(client, peer)))
  }

  /** A client answers the server's first message before it reads the next, so no echo can come before its answer. */
  answered(peer: Peer) {
    this.#echoing.add(peer)
  }

  tellAll(peer: Peer) {
    this.#told.add(peer)
    const entries = [...this.#seats].flatMap(([client, { clock, present }]) =>
      present && present.peer !== peer ? [{ client, clock, json: present.json }] : [],
    )
    peer.send({ type: 'awareness', entries })
  }

  /** The entry that is the sender's own, if any. y-websocket sends back everyone else's too. */
  ownEntry(peer: Peer, entries: readonly AwarenessEntry[]): AwarenessEntry | undefined {
    if (peer.seat !== undefined) return entries.find(({ client }) => client === peer.seat)
    const mayReturn = peer.greeted || !this.#echoing.has(peer)
    return entries.find(
      ({ client, json }) =>
        json !== 'null' && (!this.#seats.has(client) || (mayReturn && !this.#isTaken(client, peer))),
    )
  }

  update(peer: Peer, { client, clock, json: given }: AwarenessEntry) {
    const state = parseState(given, peer.greeted ? presenceSchema : stockStateSchema)
    peer.seat = client
    const sitting = this.#seats.get(client)?.present?.peer
    if (sitting && sitting !== peer) {
      // Our client is the same person back on a new socket. Stock clients that share a link cannot be told apart.
      if (!peer.greeted) return
      this.#evict(sitting)
    }
    if (state === null) this.#vacate(client)
    else this.#seat(peer, client, clock, state)
  }

  /** What is relayed has the server's word on who it is, whatever the client said. */
  #seat(peer: Peer, client: number, clock: number, state: object) {
    peer.holder = holderOf(peer.identity, anyPresenceSchema.parse(state))
    const json = JSON.stringify({ ...state, ...peer.identity.member, guest: peer.holder.guest })
    const next = Math.max(Math.min(clock, 2 ** 32), (this.#seats.get(client)?.clock ?? 0) + 1)
    this.#seats.set(client, {
      person: peer.identity.person,
      isStock: !peer.greeted,
      mayEdit: peer.mayEdit,
      clock: next,
      present: { peer, json },
    })
    this.#relay({ client, clock: next, json }, peer)
    this.#forgetOldest()
  }

  /** Tells the others again of a member whose name or colour has changed. */
  refresh(peer: Peer) {
    const present = this.#seats.get(peer.seat ?? -1)?.present
    if (peer.seat === undefined || present?.peer !== peer) return
    this.#seat(peer, peer.seat, 0, JSON.parse(present.json))
  }

  leave(peer: Peer) {
    const client = peer.seat
    this.#told.delete(peer)
    this.#echoing.delete(peer)
    if (client !== undefined && this.#seats.get(client)?.present?.peer === peer) this.#vacate(client)
  }

  /** A stock client is known only by its link, and may come back by another. */
  #isTaken(client: number, { identity }: Peer) {
    const seat = this.#seats.get(client)
    if (!seat || seat.person === identity.person) return false
    return seat.present !== undefined || !seat.isStock
  }

  #vacate(client: number) {
    const seat = this.#seats.get(client)
    if (!seat?.present) return
    const { peer } = seat.present
    seat.present = undefined
    this.#relay({ client, clock: seat.clock, json: 'null' }, peer)
  }

  #relay(entry: AwarenessEntry, from: Peer) {
    broadcast(this.#peers, { type: 'awareness', entries: [entry] }, (peer) => peer !== from && this.#told.has(peer))
  }

  #forgetOldest() {
    for (const [client, { present }] of this.#seats) {
      if (this.#seats.size <= MAX_SEATS) return
      if (!present) this.#seats.delete(client)
    }
  }
}

function parseState(json: string, schema: z.ZodType<object>): object | null {
  const bad = (why: string) => new ManyhandsError('bad-request', `Bad presence: ${why}.`)
  if (Buffer.byteLength(json) > LIMITS.presenceBytes) throw bad(`it is over ${LIMITS.presenceBytes / 1024} KB`)
  try {
    return schema.nullable().parse(JSON.parse(json))
  } catch (error) {
    throw bad(error instanceof z.ZodError ? describeIssue(error) : 'it is not JSON')
  }
}
