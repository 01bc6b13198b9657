import { type EntityId, randomId } from '@manyhands/protocol'
import type { Draft } from '../draft.ts'
import { entityOf, insert } from '../entity.ts'
import { modelRootOf, setVersion, versionOf } from '../models/versions.ts'
import type { Command } from '../plan.ts'
import { parentsOf, subtrees } from '../walk.ts'
import { amongCopies, numberingOf } from './copies.ts'
import { onTopMost, type Selection } from './selection.ts'

type Copies = ReadonlyMap<EntityId, EntityId>

/** Copies entities in place, with all that is inside them. Gives the copies, in the order of their originals' ids. */
export const duplicate = (selection: Selection): Command =>
  onTopMost('Duplicate', selection, (draft, ids) => {
    const families = [...parentsOf(draft, ids)].map((parent) => ({ parent, siblings: draft.childrenOf(parent) }))
    const copies: Copies = new Map(subtrees(draft, ids).map((id) => [id, randomId()]))
    for (const [id, copy] of copies) {
      const original = entityOf(draft, id)
      if (!original) continue
      const parent = copies.get(original.parent ?? '') ?? original.parent
      insert(draft, { ...original, parent }, copy, amongCopies(copies))
      // A copy says which version it is of, in case someone is replacing the model meanwhile.
      const root = modelRootOf(draft, id)
      const goesByItsRoot = root !== id && copies.has(root ?? '') && !draft.value('sources', id)?.hash
      if (root !== undefined && !goesByItsRoot) setVersion(draft, copy, versionOf(draft, id))
    }
    for (const { parent, siblings } of families) settleAmong(draft, parent, siblings, copies)
    return { ok: true, ids: ids.flatMap((id) => copies.get(id) ?? []) }
  })

/** Puts each copy right after its original, under the next name of its series. */
function settleAmong(draft: Draft, parent: EntityId | null, siblings: readonly EntityId[], copies: Copies) {
  const numbering = numberingOf(draft, siblings)
  const added = new Set(siblings.flatMap((id) => copies.get(id) ?? []))
  for (const copy of added) draft.set('names', copy, numbering.claim(draft.value('names', copy) ?? ''))
  const sequence = siblings.flatMap((id) => [id, copies.get(id) ?? []].flat())
  draft.arrange(parent, sequence, added)
}
