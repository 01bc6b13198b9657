import { type Slot, slotKey } from '@manyhands/protocol'
import * as Y from 'yjs'

const MAX_KEPT = 32

export const itemName = (id: Y.ID | null | undefined) => (id ? `${id.client}:${id.clock}` : 'none')

/**
 * Which Yjs items count as a slot's current value. Usually that is one: the item that holds it. But a write-back
 * stands in for the value that it restores, and so does a refused write whose author had seen that value. Someone
 * who builds on any of them has missed nothing. The lists live in the document, so they are saved along with it.
 */
export class StandIns {
  readonly #doc: Y.Doc
  readonly #lists: Y.Map<string[]>

  constructor(doc: Y.Doc) {
    this.#doc = doc
    this.#lists = doc.getMap('standIns')
  }

  /** Whether this is the very item that the slot holds, or the slot is empty and there is none. */
  isHolder({ map, id }: Slot, item: Y.ID | null) {
    return Y.compareIDs(this.#doc.getMap(map)._map.get(id)?.lastId ?? null, item)
  }

  /** The first is the write that brought the value in. */
  of(slot: Slot): string[] {
    const holder = this.#holderOf(slot)
    const list = this.#lists.get(slotKey(slot))
    // A list is left behind when its value is replaced, and is then known by not having the new item.
    return list?.includes(holder) ? list : [holder]
  }

  /** Records that these items, and the one that now holds the slot, are all the same value. */
  set(slot: Slot, items: readonly string[]) {
    const list = [...new Set([...items, this.#holderOf(slot)])]
    if (list.length > MAX_KEPT) list.splice(1, list.length - MAX_KEPT)
    if (list.join() !== this.of(slot).join()) this.#lists.set(slotKey(slot), list)
  }

  #holderOf({ map, id }: Slot) {
    return itemName(this.#doc.getMap(map)._map.get(id)?.lastId)
  }
}
