import { type EntityId, fail, type Result } from '@manyhands/protocol'
import type { Draft } from '../draft.ts'
import { type Command, notFound } from '../plan.ts'
import { isAlive, type Readable, topMost } from '../tree.ts'

/** One entity or several. */
export type Selection = EntityId | readonly EntityId[]

/** The ids without repeats, provided that there are some and that all are in the scene. */
export function checkSelection(scene: Readable, selection: Selection): Result {
  const ids = [...new Set([selection].flat())]
  if (ids.length === 0) return fail('invalid', 'Nothing is selected.')
  for (const id of ids) if (!isAlive(scene, id)) return notFound(id)
  return { ok: true, ids }
}

/** A command on the top-most of a selection: what is inside another selected entity goes along with that. */
export const onTopMost = (
  label: string,
  selection: Selection,
  apply: (draft: Draft, ids: EntityId[]) => Result,
): Command => ({
  label,
  apply(draft) {
    const checked = checkSelection(draft, selection)
    return checked.ok ? apply(draft, topMost(draft, checked.ids)) : checked
  },
})
