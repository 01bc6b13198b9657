import { invertMatrix, multiplyMatrices, nearestPose } from '@manyhands/gizmo-core/math'
import { type EntityId, fail } from '@manyhands/protocol'
import { type Command, notFound } from '../plan.ts'
import { describe, isAlive, lineage, worldMatrix } from '../tree.ts'

/** Makes an entity the last child of another, or of the scene. It keeps its world pose, or the nearest without shear. */
export const reparent = (id: EntityId, parent: EntityId | null): Command => ({
  label: 'Reparent',
  apply(draft) {
    const placement = draft.value('placements', id)
    if (!placement || !isAlive(draft, id)) return notFound(id)
    if (parent === placement.parent) return { ok: true, ids: [id] }
    if (parent !== null) {
      if (!isAlive(draft, parent)) return notFound(parent)
      if (lineage(draft, parent).includes(id)) return fail('cycle', `${describe(draft, id)} cannot go inside itself.`)
    }

    const intoParent = invertMatrix(worldMatrix(draft, parent))
    if (!intoParent) return fail('invalid', 'The new parent is scaled to 0, so nothing inside it can keep its place.')
    const pose = nearestPose(multiplyMatrices(intoParent, worldMatrix(draft, id)), placement)
    draft.set('placements', id, { parent, ...pose })
    draft.orderLast(id, parent)
    return { ok: true, ids: [id] }
  },
})
