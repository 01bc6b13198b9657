// Parts of a model that no prefab looks after, though their root is of one: someone's copies of its parts, and those
// that were not seen by whoever swapped the model for a prefab.
import type { Change, Content, EntityId } from '@manyhands/protocol'
import { Draft } from '../draft.ts'
import { findSpared, rescue } from '../inside.ts'
import { linkOf, ownsWhole } from '../prefabs/links.ts'
import { isAddition, isRevival, parentIn } from '../step.ts'
import { exists } from '../tree.ts'
import type { SceneView } from '../walk.ts'
import { isPart, modelRootOf, partsOf, setVersion } from './versions.ts'

export const isNoModel = (scene: SceneView, id: EntityId) => exists(scene, id) && modelRootOf(scene, id) !== id

/** Its living parts that follow no prefab. */
export const leftoversOf = (scene: SceneView, root: EntityId) =>
  partsOf(scene, root).filter((id) => !scene.value('trashed', id) && !linkOf(scene, id))

/** Those of some entities that have such parts, and are models no more. */
export const formerModelsAmong = (scene: SceneView, ids: readonly EntityId[]) =>
  [...new Set(ids)].filter((id) => isNoModel(scene, id) && leftoversOf(scene, id).length > 0)

/** The roots that an edit has left with such parts. */
export function formerModels(scene: SceneView, edit: readonly Change[]): EntityId[] {
  const rootAt = (change: Change) => {
    const { map, id, before } = change
    if (map === 'contents' && (before as Content | undefined)?.kind === 'model') return id
    return ((isAddition(change) || isRevival(change)) && isPart(scene, id) && modelRootOf(scene, id)) || []
  }
  return formerModelsAmong(scene, edit.flatMap(rootAt))
}

/** Trashes them. Whatever else is inside one stays where it is in the world. */
export function retireLeftovers(scene: SceneView, root: EntityId): Change[] {
  const draft = new Draft(scene)
  const going = new Set(leftoversOf(scene, root))
  const stays = (id: EntityId) => !going.has(id)
  for (const id of new Set([...going].flatMap((part) => findSpared(draft, [part], stays))))
    rescue(draft, id, { canHold: stays })
  for (const id of going) {
    setVersion(draft, id, '')
    draft.set('trashed', id, true)
  }
  return draft.changes
}

/** Of what it would take for a prefab's model to follow its file, the changes that following the prefab does not make. */
export const besidePrefab = (scene: SceneView, root: EntityId, changes: readonly Change[]) =>
  changes.filter(({ map, id, after }) => {
    const [link, parent] = [linkOf(scene, id), parentIn(after)]
    if (id === root || !exists(scene, id) || (parent && !exists(scene, parent))) return false
    return !link || (map === 'placements' && ownsWhole(link, map))
  })
