import type { Change, EntityId } from '@manyhands/protocol'
import type { Draft } from '../draft.ts'
import { findSpared, rescue } from '../inside.ts'
import { isOutdated, isPart, modelRootOf } from '../models/versions.ts'
import { linkOf } from '../prefabs/links.ts'
import { editWithParts, isOfPart, unfold } from '../prefabs/parts.ts'
import { changesParent, idsOf, isDeletion } from '../step.ts'
import { exists, isAlive, topMost } from '../tree.ts'

/**
 * A part that its model's file or its inner prefab drops goes to the prefab's own trash. Whatever someone has put inside it
 * meanwhile stays in the prefab, whichever of the two edits comes first.
 */
export function keepOwnParts(draft: Draft, edit: readonly Change[]) {
  const suspects = idsOf(unfold(edit.filter(isOfPart)), (change) => changesParent(change) || isDeletion(change))
  if (suspects.size === 0) return
  editWithParts(draft, (parts) => {
    const isDropped = (id: EntityId) =>
      isPart(parts, id) && (isOutdated(parts, id) || !isAlive(parts, modelRootOf(parts, id) ?? ''))
    const isOwn = (id: EntityId) => !parts.value('trashed', id) && !linkOf(parts, id)?.root && !isDropped(id)
    const gone = [...suspects].filter((id) => exists(parts, id) && !isAlive(parts, id))
    for (const id of findSpared(parts, topMost(parts, gone), isOwn)) rescue(parts, id)
  })
}
