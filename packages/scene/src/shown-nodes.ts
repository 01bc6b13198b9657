import { type Json, type NodePath, readProperties } from '@manyhands/protocol'
import { digestOfJson } from './digest.ts'
import { prefabsOf } from './library/carried-prefabs.ts'
import { pathKey } from './models/node-paths.ts'
import { partsOf } from './models/versions.ts'
import { WithParts } from './prefabs/parts.ts'
import { isAlive } from './tree.ts'
import type { SceneView } from './walk.ts'

/** Stands for one custom property of a node, with its value. */
export const propertyKey = (path: NodePath, property: [string, Json]) => `${pathKey(path)}/${digestOfJson(property)}`

/**
 * What the present scene shows of a stored file, sorted: the `pathKey` of each node that has a part outside the trash or
 * in a prefab, and the `propertyKey` of each property of such a part. Undefined if the scene has the file whole: as a
 * model that is kept for placing, or as the look of a component.
 */
export function shownNodesOf(entities: SceneView, hash: string): string[] | undefined {
  const scene = new WithParts(entities)
  const { prefabParts = {} } = prefabsOf(entities)
  const isShown = (id: string) => isAlive(entities, id) || Object.hasOwn(prefabParts, id)
  const shown = new Set<string>()
  for (const asset of [...scene.ids('assets')].filter((id) => scene.value('assets', id)?.hash === hash)) {
    const users = scene.referrers({ to: 'assets', id: asset })
    if (scene.value('assets', asset)?.kept || users.some(({ map }) => map === 'componentTypes')) return undefined
    for (const id of users.flatMap((root) => (root.map === 'contents' ? partsOf(scene, root.id) : []))) {
      const content = scene.value('contents', id)
      if (content?.kind !== 'part' || !isShown(id)) continue
      shown.add(pathKey(content.path))
      const json = scene.value('properties', id)
      if (json)
        for (const property of Object.entries(readProperties(json))) shown.add(propertyKey(content.path, property))
    }
  }
  return [...shown].sort()
}
