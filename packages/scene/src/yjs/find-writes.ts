import { bySlot, MAP_NAMES, type Slot } from '@manyhands/protocol'
import * as Y from 'yjs'
import { badUpdate, type DeleteSet, type WellFormedUpdate } from './read-update.ts'

/** What an update does to one slot, whether or not it would win the merge. */
export interface Write extends Slot {
  /** The Yjs item that carries it. A key that is only removed has none. */
  item: Y.ID | undefined
  /** The item that its author had in that slot before, as far as the server had heard. */
  base: Y.ID | null
  /** Undefined when the key is removed, or the author had already seen the write lose a merge. */
  value: unknown
}

/** Either the writes, or the first thing that they depend on and the document lacks. */
export type Found = { writes: Write[]; authors: number[] } | { missing: Y.ID }

/** A new item, traced back to its slot. */
interface Traced extends Omit<Write, 'item' | 'value'> {
  item: Y.Item
  superseded: boolean
}

/**
 * Works out an update's writes without applying it. Observers would not show those that lose the merge.
 * A few bytes can remove every key, so once it has found over `most` writes it may leave out the rest.
 */
export function findWrites(doc: Y.Doc, { itemsByClient, deletions }: WellFormedUpdate, most = Infinity): Found {
  const traced = new Map<number, Traced[]>()
  const knownClock = (client: number) => Y.getState(doc.store, client)
  const reachedClock = (client: number) => {
    const last = traced.get(client)?.at(-1)?.item
    return last ? last.id.clock + last.length : knownClock(client)
  }
  // Yjs waits for the origin even of an item that it already has, and holds back all that follows.
  for (const [client, items] of itemsByClient) {
    const known = knownClock(client)
    if (items.some(({ id, origin }) => origin && id.clock < known && origin.clock >= knownClock(origin.client))) {
      throw badUpdate('it repeats a write, but differently')
    }
  }
  const untraced = new Map(
    [...itemsByClient].map(([client, items]) => [
      client,
      items.filter((item) => item.lastId.clock >= knownClock(client)),
    ]),
  )

  // Items go in each client's order, and each after its origin: the stack holds the clients that wait on another.
  for (const first of untraced.keys()) {
    const waiting = [{ client: first, until: Number.POSITIVE_INFINITY }]
    for (let top = waiting.at(-1); top; top = waiting.at(-1)) {
      const { client, until } = top
      const done = traced.get(client) ?? []
      const item = untraced.get(client)?.[done.length]
      const reached = reachedClock(client)
      if (reached > until || (!item && waiting.length === 1)) {
        waiting.pop()
        continue
      }
      if (!item || item.id.clock > reached) return { missing: Y.createID(client, reached) }

      // The server may already have the start of a run.
      const origin = item.id.clock < reached ? Y.createID(client, reached - 1) : item.origin
      if (origin && origin.clock >= reachedClock(origin.client)) {
        if (waiting.some((each) => each.client === origin.client)) throw badUpdate('a write depends on itself')
        waiting.push({ client: origin.client, until: origin.clock })
        continue
      }
      const isNew = origin && origin.clock >= knownClock(origin.client)
      const earlier = isNew ? tracedAt(traced.get(origin.client) ?? [], origin.clock) : undefined
      if (earlier && Y.compareIDs(earlier.item.lastId, origin)) earlier.superseded = true
      const { map, id } = earlier ?? slotOf(doc, origin ? Y.getItem(doc.store, origin) : item)
      done.push({ map, id, item, base: earlier ? earlier.base : origin, superseded: false })
      traced.set(client, done)
    }
  }

  for (const [client, ranges] of deletions.clients) {
    const last = ranges.at(-1)
    if (last && last.clock + last.len > reachedClock(client))
      return { missing: Y.createID(client, reachedClock(client)) }
  }

  const writes: Write[] = []
  for (const each of traced.values()) {
    for (const { map, id, item, base, superseded } of each) {
      if (superseded) continue
      const gone = item.content instanceof Y.ContentDeleted || Y.isDeleted(deletions, item.lastId)
      writes.push({ map, id, item: item.lastId, base, value: gone ? undefined : item.content.getContent().at(-1) })
    }
  }
  const removals = findRemovals(doc, deletions, most + writes.length)
  const written = bySlot(removals.length > 0 ? writes : [])
  return { writes: writes.concat(removals.filter((removal) => !written.has(removal))), authors: [...traced.keys()] }
}

function tracedAt(sorted: readonly Traced[], clock: number): Traced | undefined {
  let [low, high] = [0, sorted.length - 1]
  while (low < high) {
    const middle = (low + high + 1) >> 1
    if ((sorted[middle]?.item.id.clock ?? 0) <= clock) low = middle
    else high = middle - 1
  }
  return sorted[low]
}

/** The document's current values that the deletions would take away. */
function findRemovals(doc: Y.Doc, deletions: DeleteSet, most: number): Write[] {
  const removals: Write[] = []
  for (const [client, ranges] of deletions.clients) {
    const structs = doc.store.clients.get(client) ?? []
    for (const { clock, len } of ranges.filter((range) => range.clock < Y.getState(doc.store, client))) {
      for (let index = Y.findIndexSS(structs, clock); ; index++) {
        const struct = structs[index]
        if (!struct || struct.id.clock >= clock + len) break
        if (!(struct instanceof Y.Item) || struct.deleted) continue
        removals.push({ ...slotOf(doc, struct), item: undefined, base: struct.lastId, value: undefined })
        if (removals.length > most) return removals
      }
    }
  }
  return removals
}

/** A decoded item has its root's name for a parent; one in the document has the root itself. */
function slotOf(doc: Y.Doc, { parent, parentSub }: { parent: unknown; parentSub: string | null }): Slot {
  const map = MAP_NAMES.find((name) => parent === (typeof parent === 'string' ? name : doc.share.get(name)))
  if (!map || parentSub === null) throw badUpdate(`clients may only write to ${MAP_NAMES.join(', ')}`)
  return { map, id: parentSub }
}
