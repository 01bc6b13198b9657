import { fail } from '@manyhands/protocol'
import type { Command } from '../plan.ts'
import { adopt, noting } from '../space/placing.ts'
import { topMost } from '../tree.ts'
import { parentsOf } from '../walk.ts'
import { checkSelection, type Selection } from './selection.ts'

/**
 * Puts the members of each selected group in its place, where they stand in the world, and deletes the group.
 * Gives the members. What is not a group is passed over.
 */
export const ungroup = (selection: Selection): Command => ({
  label: 'Ungroup',
  apply(draft) {
    const checked = checkSelection(draft, selection)
    if (!checked.ok) return checked
    const groups = topMost(
      draft,
      checked.ids.filter((id) => draft.value('contents', id)?.kind === 'group'),
    )
    if (groups.length === 0) return fail('invalid', 'Only a group can be ungrouped.')
    const membersOf = new Map(groups.map((id) => [id, draft.childrenOf(id)]))

    const reshaped = []
    for (const parent of parentsOf(draft, groups)) {
      const siblings = draft.childrenOf(parent)
      const freed = siblings.flatMap((id) => membersOf.get(id) ?? [])
      const sequence = siblings.flatMap((id) => membersOf.get(id) ?? id)
      const adopted = adopt(draft, freed, parent)
      if (!adopted.ok) return adopted
      reshaped.push(adopted.reshaped ?? [])
      draft.arrange(parent, sequence, new Set(freed))
    }
    for (const [id, members] of membersOf) {
      if (draft.value('hidden', id)) for (const member of members) draft.set('hidden', member, true)
      draft.set('trashed', id, true)
    }
    return noting(reshaped.flat(), [...membersOf.values()].flat())
  },
})
