import { type Change, type MergeConflict, SlotMap } from '@manyhands/protocol'
import { mergeValue, touchesField } from '../fields.ts'
import { isSameValue } from '../step.ts'

/** What a run of edits comes to: for each value, what they found and what they left. */
export class NetChanges {
  /** Changes of theirs that another has overwritten in between, so that they are no part of the result. */
  readonly overwritten: { conflict: MergeConflict; change: Change }[] = []
  readonly #bySlot = new SlotMap<Change>()

  constructor(edits: Iterable<readonly Change[]> = []) {
    for (const changes of edits) this.add(changes)
  }

  /** Takes edits oldest first. A field that an edit not given here has changed in between starts again from that. */
  add(changes: readonly Change[]) {
    for (const change of changes) {
      const earlier = this.#bySlot.get(change)
      this.#bySlot.set(change, earlier ? { ...change, before: this.#startOf(earlier, change) } : change)
    }
  }

  /** Those that come to nothing too. */
  get written(): Change[] {
    return this.#bySlot.values()
  }

  get all(): Change[] {
    return this.written.filter(({ map, before, after }) => !isSameValue(map, before, after))
  }

  #startOf(earlier: Change, later: Change) {
    const { map } = later
    // An addition stays one, whoever has changed the entity since.
    if (earlier.before === undefined && map === 'placements') {
      if (!isSameValue(map, earlier.after, later.before)) this.#lose(earlier, undefined)
      return undefined
    }
    const sides = { base: earlier.after, ours: earlier.before, theirs: later.before }
    const { value, conflicts } = mergeValue(map, sides, 'theirs')
    for (const field of conflicts) {
      const isWrittenAgain = field !== undefined ? touchesField(later, field) : map !== 'placements'
      if (!isWrittenAgain) this.#lose(earlier, field)
    }
    return value
  }

  #lose(change: Change, field: string | undefined) {
    this.overwritten.push({ conflict: { kind: 'field', map: change.map, id: change.id, field }, change })
  }
}
