import type { EntityId, LoggedChange } from '@manyhands/protocol'
import { type Change, clearedValue, isSameValue } from '../step.ts'
import { exists, parentOf, type Readable } from '../tree.ts'
import type { NetChanges } from './net-changes.ts'

/**
 * What to write so that the scene looks as it did before some edits, which must be all that it has had since.
 * Ids stay, and what has been added goes to the trash.
 */
export function changesToRestore(scene: Readable, since: NetChanges): Change[] {
  const { all, added } = since
  return [
    ...all.filter(({ id }) => !added.has(id)).flatMap((change) => takeBack(scene, change)),
    ...trashTopMost(scene, added),
  ]
}

/** Nothing where the value is already as it was, or there was none and none can be written. */
export function takeBack(scene: Readable, { map, id, before = clearedValue(map) }: LoggedChange): Change[] {
  const current = scene.value(map, id)
  return before === undefined || isSameValue(map, before, current) ? [] : [{ map, id, before: current, after: before }]
}

export const trashTopMost = (scene: Readable, ids: ReadonlySet<EntityId>): Change[] =>
  [...ids]
    .filter((id) => exists(scene, id) && !ids.has(parentOf(scene, id) ?? ''))
    .flatMap((id) => takeBack(scene, { map: 'trashed', id, before: true }))
