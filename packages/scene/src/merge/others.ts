import { type EntityId, type MapName, type Slot, SlotMap } from '@manyhands/protocol'

interface Mark {
  tick: number
  by: string | undefined
}

/** When other people last changed each value, and who did. A tick is any number that grows with time. */
export class OthersWork {
  readonly #values = new SlotMap<Mark>()
  readonly #entities = new Map<string, Mark>()
  readonly #arrivals = new Map<EntityId, number>()

  note(slot: Slot, mark: Mark) {
    this.#values.set(slot, mark)
    if (slot.map !== 'orders') this.#entities.set(slot.id, mark)
  }

  /** The entity is new, or has a new parent. */
  noteArrival(id: EntityId, tick: number) {
    this.#arrivals.set(id, tick)
  }

  /** The value is no longer theirs. */
  forget(slot: Slot) {
    this.#values.delete(slot)
  }

  /** Of one value or, without a map, of any of an entity's. */
  last({ map, id }: { map?: MapName | undefined; id: string }): Mark | undefined {
    return map ? this.#values.get({ map, id }) : this.#entities.get(id)
  }

  hasChanged(where: { map?: MapName; id: string }, sinceTick: number) {
    return (this.last(where)?.tick ?? 0) > sinceTick
  }

  hasArrived(id: EntityId, sinceTick: number) {
    return (this.#arrivals.get(id) ?? 0) > sinceTick
  }
}
