import { applyDelta, type Delta } from '@manyhands/gizmo-core'
import { invertMatrix } from '@manyhands/gizmo-core/math'
import { deltaSchema, describeIssue, fail } from '@manyhands/protocol'
import type { Command } from '../plan.ts'
import { stuckInFlatParent } from '../space/placing.ts'
import { isResize, writeResized } from '../space/resize.ts'
import { worldMatrices } from '../space/world-matrices.ts'
import { parentOf } from '../tree.ts'
import { onTopMost, type Selection } from './selection.ts'

/** Moves, turns or scales entities in the world at once, as a grab with the same delta would. */
export const transform = (selection: Selection, delta: Delta): Command =>
  onTopMost(labelOfDelta(delta), selection, (draft, ids) => {
    const { data, error } = deltaSchema.safeParse(delta)
    if (error) return fail('invalid', `Invalid move: ${describeIssue(error)}.`)

    const worldOf = worldMatrices(draft)
    const targets = ids.flatMap((id) => {
      const pose = draft.value('placements', id)
      return pose ? { id, pose, parentWorld: worldOf(pose.parent) } : []
    })
    const stuck = 'field' in data ? undefined : targets.find(({ parentWorld }) => !invertMatrix(parentWorld))
    if (stuck) return stuckInFlatParent(draft, stuck.id)

    for (const [id, pose] of applyDelta(targets, data)) {
      if (isResize(data)) writeResized(draft, id, pose)
      else draft.set('placements', id, { parent: parentOf(draft, id), ...pose })
    }
    return { ok: true, ids }
  })

export function labelOfDelta(delta: Delta) {
  const changes = (field: 'rotation' | 'scale') => ('field' in delta ? delta.field === field : delta[field])
  if (changes('scale')) return isResize(delta) ? 'Resize' : 'Scale'
  return changes('rotation') ? 'Rotate' : 'Move'
}
