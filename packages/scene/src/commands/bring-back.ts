import type { EntityId } from '@manyhands/protocol'
import { type Command, notFound } from '../plan.ts'
import { exists, isAlive, lineage } from '../tree.ts'
import { adopt } from './placing.ts'

/**
 * Takes an entity out of the trash, with all that was inside it. If its parent is in the trash too, it goes to the
 * nearest ancestor that is not, and keeps its world pose.
 */
export const bringBack = (id: EntityId): Command => ({
  label: 'Bring back',
  apply(draft) {
    if (!exists(draft, id)) return notFound(id)
    draft.set('trashed', id, false)
    const home = lineage(draft, id).find((each) => each !== id && isAlive(draft, each)) ?? null
    return adopt(draft, [id], home) ?? { ok: true, ids: [id] }
  },
})
