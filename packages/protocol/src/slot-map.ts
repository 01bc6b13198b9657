import type { MapName, Slot } from './document.ts'

/** A map by slot. Joining each slot into one key would cost more than all else that an edit does with it. */
export class SlotMap<Entry> {
  readonly #byMap = new Map<MapName, Map<string, Entry>>()

  get({ map, id }: Slot): Entry | undefined {
    return this.#byMap.get(map)?.get(id)
  }

  has({ map, id }: Slot) {
    return this.#byMap.get(map)?.has(id) ?? false
  }

  set({ map, id }: Slot, entry: Entry) {
    const byId = this.#byMap.get(map)
    if (byId) byId.set(id, entry)
    else this.#byMap.set(map, new Map<string, Entry>().set(id, entry))
    return this
  }

  delete({ map, id }: Slot) {
    this.#byMap.get(map)?.delete(id)
  }

  idsIn(map: MapName): string[] {
    return [...(this.#byMap.get(map)?.keys() ?? [])]
  }

  /** Map by map. */
  values(): Entry[] {
    const entries = []
    for (const byId of this.#byMap.values()) for (const entry of byId.values()) entries.push(entry)
    return entries
  }
}

/** Of two in one slot, the later. */
export const bySlot = <Entry extends Slot>(entries: readonly Entry[]) =>
  entries.reduce((slots, entry) => slots.set(entry, entry), new SlotMap<Entry>())
