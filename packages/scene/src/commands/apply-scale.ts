import type { Vec3 } from '@manyhands/gizmo-core'
import { composeMatrix, IDENTITY } from '@manyhands/gizmo-core/math'
import { type EntityId, fail } from '@manyhands/protocol'
import type { Command } from '../plan.ts'
import { noting, restated, skewedBy } from '../space/placing.ts'
import { REST_POSE } from '../space/pose.ts'
import { isUneven } from '../space/shear.ts'
import { describe } from '../tree.ts'
import { checkSelection, type Selection } from './selection.ts'

/**
 * Moves each group's scale into its members, and on through the groups among them that it leaves unevenly scaled. All
 * stays where it is in the world, and can then be turned without skewing. A mirrored group stays mirrored.
 */
export const applyScale = (selection: Selection): Command => ({
  label: 'Apply scale',
  apply(draft) {
    const checked = checkSelection(draft, selection)
    if (!checked.ok) return checked
    const isGroup = (id: EntityId) => draft.value('contents', id)?.kind === 'group'
    const other = checked.ids.find((id) => !isGroup(id))
    if (other !== undefined) return fail('invalid', `${describe(draft, other)} is not a group.`)

    const reshaped = new Set<EntityId>()
    const groups = [...checked.ids]
    for (const group of groups) {
      const placement = draft.value('placements', group)
      if (!placement) continue
      const scale = placement.scale.map(Math.abs) as Vec3
      const stretch = composeMatrix({ ...REST_POSE, scale })
      for (const id of skewedBy(draft, group, scale)) reshaped.add(id)
      draft.set('placements', group, { ...placement, scale: placement.scale.map((by) => (by < 0 ? -1 : 1)) as Vec3 })
      for (const id of draft.childrenOf(group)) {
        const member = draft.value('placements', id)
        if (!member) continue
        const pose = restated(member, stretch, IDENTITY)
        draft.set('placements', id, { parent: group, ...pose })
        if (isGroup(id) && isUneven(pose.scale)) groups.push(id)
      }
    }
    return noting([...reshaped], checked.ids)
  },
})
