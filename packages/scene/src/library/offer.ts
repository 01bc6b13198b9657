import { RESOURCE_MAPS, type Resource } from '@manyhands/protocol'
import type { SceneView } from '../walk.ts'
import { isPresent } from './cards.ts'
import { LibraryIndex } from './library-index.ts'

/** What a scene offers as a library: the resources of its present, and nothing that only its history has. */
export function offeredBy(scene: SceneView): Resource[] {
  const resources = RESOURCE_MAPS.flatMap((map) =>
    [...scene.ids(map)].sort().flatMap((id) => {
      const value = scene.value(map, id)
      return value === undefined ? [] : [{ map, id, value }]
    }),
  )
  const index = new LibraryIndex({ scene: '', resources })
  const present = index.items.filter((item) => isPresent(scene, item))
  return [...new Set(present.flatMap((item) => index.borrowed(item).resources))]
}
