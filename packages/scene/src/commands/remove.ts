import type { EntityId } from '@manyhands/protocol'
import { type Command, notFound } from '../plan.ts'
import { exists } from '../tree.ts'

/** Moves an entity to the trash, with all that is inside it. */
export const remove = (id: EntityId): Command => ({
  label: 'Delete',
  apply(draft) {
    if (!exists(draft, id)) return notFound(id)
    draft.set('trashed', id, true)
    return { ok: true, ids: [id] }
  },
})
