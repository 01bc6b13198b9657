import type { EntityId } from '@manyhands/protocol'
import type { Draft } from '../draft.ts'
import { isPart, modelRootOf } from '../models/versions.ts'
import { editLink, instanceRootOf, linkOf, membersOf } from '../prefabs/links.ts'
import { isAlive, parentOf } from '../tree.ts'
import { takeOut } from './unlink.ts'

/** Makes an instance's list of removed parts agree with the members that are in the scene. The draft has parts as entities. */
export function keepLivingMembers(draft: Draft, root: EntityId) {
  const living = [...membersOf(draft, root)].filter(([, id]) => isAlive(draft, id))
  editLink(draft, root, 'removed', { drop: living.map(([part]) => part) })

  const removed = new Set(linkOf(draft, root)?.removed)
  for (const [part, id] of living) {
    if (removed.has(parentOf(draft, part) ?? '')) editLink(draft, id, 'overrides', { add: ['placements'] })
  }

  // Where a model's root has left the instance or was deleted from it, the parts that stay are the instance's own.
  const isOfInstance = (model = '') => isAlive(draft, model) && instanceRootOf(draft, model) === root
  const loose = living.filter(([, id]) => isPart(draft, id) && !isOfInstance(modelRootOf(draft, id)))
  takeOut(
    draft,
    loose.map(([, id]) => id),
  )
}
