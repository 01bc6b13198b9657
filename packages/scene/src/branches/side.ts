import { type Change, type Holder, type MapName, SlotMap, type Value } from '@manyhands/protocol'
import { changedFields, type Field } from '../fields.ts'
import { isSameValue } from '../step.ts'

/** Stands for every field that has no author of its own. */
const WHOLE = ''

type Authors = Record<string, Holder | null>
type Stored = [map: MapName, id: string, before: Value | null, after: Value | null, authors: Authors]

/** What a branch or its parent has changed since the two parted: each value then and now, and who last wrote each field. */
export class Side {
  readonly #bySlot = new SlotMap<Change & { authors: Authors }>()

  /** Takes what `toJSON` gave. */
  constructor(stored: readonly Stored[] = []) {
    for (const [map, id, before, after, authors] of stored) {
      this.#bySlot.set({ map, id }, { map, id, before: before ?? undefined, after: after ?? undefined, authors })
    }
  }

  get changes(): Change[] {
    return this.#bySlot.values()
  }

  /** Takes every edit, oldest first. The server's own have no author, and leave the credit where it was. */
  add(changes: readonly Change[], by: Holder | null) {
    const author = by && { name: by.name, color: by.color, guest: by.guest }
    for (const change of changes) {
      const { map, id, after } = change
      const { before, authors = {} } = this.#bySlot.get(change) ?? { before: change.before }
      const fields = change.before === undefined || after === undefined ? [WHOLE] : changedFields(change)
      for (const field of author ? fields : []) authors[field] = author
      // It matters whether a merge was taken back or never made, and who deleted what has since been purged.
      const isTelling = map === 'merges' || (map === 'trashed' && after === undefined)
      if (!isTelling && isSameValue(map, before, after)) this.#bySlot.delete(change)
      else this.#bySlot.set(change, { map, id, before, after, authors })
    }
  }

  /** Undefined for a merge that it never received. */
  stands(merge: string) {
    const change = this.#bySlot.get({ map: 'merges', id: merge })
    return change && change.after === true
  }

  authorsOf(change: Change, field?: Field): Holder[] {
    const { authors = {} } = this.#bySlot.get(change) ?? {}
    const fields = field === undefined ? changedFields(change) : [field]
    return fields.flatMap((each) => (Object.hasOwn(authors, each) ? authors[each] : authors[WHOLE]) ?? [])
  }

  toJSON() {
    return this.#bySlot
      .values()
      .map(({ map, id, before = null, after = null, authors }): Stored => [map, id, before, after, authors])
  }
}
