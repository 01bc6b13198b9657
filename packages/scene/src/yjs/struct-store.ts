// What a document's store of structs shows, and Yjs's public API does not.
import type { Slot } from '@manyhands/protocol'
import * as Y from 'yjs'
import type { Sliced } from '../sliced.ts'

const STRUCTS_PER_STEP = 20_000

/** Some of what it was sent waits for an update that it lacks. */
export const hasGaps = ({ store }: Y.Doc) => Boolean(store.pendingStructs || store.pendingDs)

/** How many writes of a client it has. */
export const clockOf = ({ store }: Y.Doc, client: number) => Y.getState(store, client)

export const clientsOf = ({ store }: Y.Doc) => [...store.clients.keys()]

/** The last write to a slot, be it a value or its removal. */
export const lastWriteTo = (doc: Y.Doc, { map, id }: Slot): Y.ID | null => doc.getMap(map)._map.get(id)?.lastId ?? null

export function* countStructs({ store }: Y.Doc): Sliced<{ live: number; tombstones: number }> {
  const counts = { live: 0, tombstones: 0 }
  for (const structs of store.clients.values()) {
    for (const { deleted } of structs) if (++counts[deleted ? 'tombstones' : 'live'] % STRUCTS_PER_STEP === 0) yield
  }
  return counts
}

/** Yjs gives a document a new client id if it writes in a transaction that has applied another's update. */
export function markAsLocal(transaction: Y.Transaction) {
  transaction.local = true
}
