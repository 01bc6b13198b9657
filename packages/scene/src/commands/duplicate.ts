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
  onTopMost('Duplicate', selection, (draft, ids) => ({ ok: true, ids: copyInPlace(draft, ids, 1).flat() }))

/** Gives the copies of `ids`, in a list for each time. None may be inside another. */
export function copyInPlace(draft: Draft, ids: readonly EntityId[], times: number): EntityId[][] {
  const families = [...parentsOf(draft, ids)].map((parent) => ({ parent, siblings: draft.childrenOf(parent) }))
  const originals = subtrees(draft, ids)
  const rounds = Array.from({ length: times }, () => copyOnce(draft, originals))
  for (const { parent, siblings } of families) settleAmong(draft, parent, siblings, rounds)
  return rounds.map((copies) => ids.flatMap((id) => copies.get(id) ?? []))
}

function copyOnce(draft: Draft, originals: readonly EntityId[]): Copies {
  const copies: Copies = new Map(originals.map((id) => [id, randomId()]))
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
  return copies
}

/** Puts each copy right after its original, under the next name of its series. */
function settleAmong(draft: Draft, parent: EntityId | null, siblings: readonly EntityId[], rounds: readonly Copies[]) {
  const copiesOf = (id: EntityId) => (rounds[0]?.has(id) ? rounds.flatMap((copies) => copies.get(id) ?? []) : [])
  const numbering = numberingOf(draft, siblings)
  const added = new Set(siblings.flatMap(copiesOf))
  for (const copy of added) draft.set('names', copy, numbering.claim(draft.value('names', copy) ?? ''))
  const sequence = siblings.flatMap((id) => [id, ...copiesOf(id)])
  draft.arrange(parent, sequence, added)
}
