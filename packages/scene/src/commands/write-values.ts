import { type EntityId, fail } from '@manyhands/protocol'
import type { Draft } from '../draft.ts'
import type { Command } from '../plan.ts'
import { type Change, entitiesOf, isSameValue, parentIn } from '../step.ts'
import { isAlive, lineage } from '../tree.ts'

/** Writes each change's `after`, whatever is there now. */
export const overwrite = (label: string, changes: readonly Change[]): Command => ({
  label,
  apply(draft) {
    for (const { map, id, after } of changes) draft.set(map, id, after)
    return { ok: true, ids: entitiesOf(changes) }
  },
})

/** Writes the changes whose `before` still stands, and reports the entities that were changed or deleted since. */
export const writeIfUnchanged = (label: string, changes: readonly Change[]): Command => ({
  label,
  apply(draft) {
    const standing = changes.filter((change) =>
      isSameValue(change.map, draft.value(change.map, change.id), change.before),
    )
    const isRevival = ({ map, after }: Change) => map === 'trashed' && after === false
    // Revivals go first, because the other changes may be to what they bring back.
    for (const { id } of standing.filter(isRevival)) draft.set('trashed', id, false)
    const written = new Set(standing.filter((change) => isRevival(change) || isInSight(draft, change)))
    spareLeftovers(draft, changes, written)
    if (written.size === 0)
      return fail('conflict', 'Someone has since changed or deleted this, so it was left as it is.')

    for (const { map, id, after } of written) draft.set(map, id, after)
    const skipped: EntityId[] = entitiesOf(changes.filter((change) => !written.has(change)))
    return { ok: true, ids: entitiesOf([...written]), skipped }
  },
})

/**
 * An entity that the changes fail to take out of its parent keeps its place among its siblings, and does not go to the
 * trash with that parent: undoing a grouping must not delete the member that someone has since moved.
 */
function spareLeftovers(draft: Draft, changes: readonly Change[], written: Set<Change>) {
  const stuck = changes.filter((change) => change.map === 'placements' && !written.has(change))
  const leftovers = new Set(entitiesOf(stuck))
  const above = new Set([...leftovers].flatMap((id) => (isAlive(draft, id) ? lineage(draft, id).slice(1) : [])))
  for (const change of written) {
    const { map, id, after } = change
    if ((map === 'orders' && leftovers.has(id)) || (map === 'trashed' && after && above.has(id))) written.delete(change)
  }
}

/** Neither the entity, nor a parent that it would go to, is in the trash. */
function isInSight(draft: Draft, { map, id, after }: Change) {
  const parent = parentIn(after)
  return map === 'assets' || (isAlive(draft, id) && (!parent || isAlive(draft, parent)))
}
