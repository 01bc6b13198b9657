import { type EntityId, fail } from '@manyhands/protocol'
import { rescue } from '../inside.ts'
import { isOutdated } from '../models/versions.ts'
import { type Command, notFound } from '../plan.ts'
import { describe, exists } from '../tree.ts'

/**
 * Takes an entity out of the trash, with all that was inside it. If its parent is in the trash too, it goes to the
 * nearest ancestor that is not, and keeps its world pose.
 */
export const bringBack = (id: EntityId): Command => ({
  label: 'Bring back',
  apply(draft) {
    if (!exists(draft, id)) return notFound(id)
    if (draft.value('trashed', id) && isOutdated(draft, id)) {
      return fail(
        'conflict',
        `${describe(draft, id)} is not in its model’s current file, so it cannot be brought back.`,
      )
    }
    draft.set('trashed', id, false)
    rescue(draft, id)
    return { ok: true, ids: [id] }
  },
})
