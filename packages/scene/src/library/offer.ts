import { definitionOf, RESOURCE_MAPS, type Resource } from '@manyhands/protocol'
import { isOfEntity } from '../step.ts'
import { isAlive } from '../tree.ts'
import type { SceneView } from '../walk.ts'
import { LibraryIndex } from './library-index.ts'
import { isKept, referrersOf } from './listing.ts'

/** What a scene offers as a library: the resources of its present, and nothing that only its history has. */
export function offeredBy(scene: SceneView): Resource[] {
  const resources = RESOURCE_MAPS.flatMap((map) =>
    [...scene.ids(map)].sort().flatMap((id) => {
      const value = scene.value(map, id)
      return value === undefined ? [] : [{ map, id, value }]
    }),
  )
  const index = new LibraryIndex({ scene: '', resources })
  const isUsed = (item: Resource) =>
    referrersOf(scene, item).some((user) =>
      isOfEntity(user) ? isAlive(scene, user.id) : definitionOf(user.map).owner === 'scene',
    )
  const present = index.items.filter((item) => isKept(scene, item) || isUsed(item))
  return [...new Set(present.flatMap((item) => index.borrowed(item).resources))]
}
