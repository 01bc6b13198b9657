import { type EntityId, type LoggedChange, slotKey } from '@manyhands/protocol'
import { isSameValue } from '../step.ts'

/** What a run of edits comes to: for each slot, the value that they found and the value that they left. */
export class NetChanges {
  /** The entities that were not there before. */
  readonly added = new Set<EntityId>()
  readonly #bySlot = new Map<string, LoggedChange>()

  /** Takes edits oldest first. Where one that was not given has written in between, the run starts again from that. */
  add(changes: readonly LoggedChange[]) {
    for (const change of changes) {
      const earlier = this.#bySlot.get(slotKey(change))
      if (!earlier && change.map === 'placements' && !change.before) this.added.add(change.id)
      const unbroken = earlier && isSameValue(change.map, earlier.after, change.before)
      this.#bySlot.set(slotKey(change), unbroken ? { ...change, before: earlier.before } : change)
    }
  }

  get all(): LoggedChange[] {
    return [...this.#bySlot.values()].filter(({ map, before, after }) => !isSameValue(map, before, after))
  }
}
