import { type Slot, slotKey } from '@manyhands/protocol'
import { lastWriteTo } from '@manyhands/scene'
import * as Y from 'yjs'

/** A Yjs item, or `null` for the nothing that a slot starts with. */
type Item = Y.ID | null

/** It speaks for the slot only while `holder` is the item in it. */
interface StandInRecord {
  holder: Item
  /** For each client, its first item that counts. The first of all is the write that brought the value in. */
  firsts: Item[]
}

const MAX_CLIENTS = 32

/**
 * Which Yjs items count as a slot's current value. Usually that is one: the item that holds it. But a write-back
 * stands in for the value that it restores, and so does a refused write whose author had seen that value. Someone
 * who builds on any of them has missed nothing. The records live in the document, so they are saved along with it.
 */
export class StandIns {
  readonly #doc: Y.Doc
  readonly #records: Y.Map<StandInRecord>

  constructor(doc: Y.Doc) {
    this.#doc = doc
    this.#records = doc.getMap('standIns')
  }

  isHolder(slot: Slot, item: Item) {
    return Y.compareIDs(this.#holderOf(slot), item)
  }

  firstsOf(slot: Slot): Item[] {
    const record = this.#records.get(slotKey(slot))
    return record && this.isHolder(slot, record.holder) ? record.firsts : [this.#holderOf(slot)]
  }

  /** Whether a write on top of `base` was made without having seen the slot's value, and that value is another client's. */
  isStale(slot: Slot, base: Item, author: number | undefined) {
    if (this.isHolder(slot, base)) return false
    const firsts = this.firstsOf(slot)
    const covers = (first: Item) => first?.client === base?.client && (first?.clock ?? 0) <= (base?.clock ?? 0)
    return !firsts.some(covers) && (author === undefined || firsts[0]?.client !== author)
  }

  /** Records that these items, and the one that now holds the slot, are all the same value. */
  set(slot: Slot, items: readonly Item[]) {
    const holder = this.#holderOf(slot)
    const all = [...items, holder]
    const firsts = all.filter((item, index) => all.findIndex((other) => other?.client === item?.client) === index)
    // What the lock's holder builds on is the value's own write or the server's, so those two always stay.
    const spare = firsts.findIndex((item, index) => index > 0 && item?.client !== this.#doc.clientID)
    if (firsts.length > MAX_CLIENTS) firsts.splice(spare, 1)

    const known = this.firstsOf(slot)
    if (firsts.length === known.length && firsts.every((item, index) => Y.compareIDs(item, known[index] ?? null)))
      return
    this.#records.set(slotKey(slot), { holder: plain(holder), firsts: firsts.map(plain) })
  }

  #holderOf(slot: Slot): Item {
    return lastWriteTo(this.#doc, slot)
  }
}

const plain = (item: Item): Item => item && { client: item.client, clock: item.clock }
