import { type EntityId, type Json, type NodePath, readProperties } from '@manyhands/protocol'
import { digestOfJson } from './digest.ts'
import { prefabsOf } from './library/carried-prefabs.ts'
import { pathKey } from './models/node-paths.ts'
import { withPartValues } from './prefabs/parts.ts'
import { atOnce, type Sliced } from './sliced.ts'
import { isAlive, type Readable } from './tree.ts'
import type { SceneView } from './walk.ts'

const PARTS_PER_STEP = 500

/** Stands for one custom property of a node, with its value. */
export const propertyKey = (path: NodePath, property: [string, Json]) => `${pathKey(path)}/${digestOfJson(property)}`

/**
 * What the present scene shows of a stored file: the `pathKey` of each node that has a part outside the trash or
 * in a prefab, and the `propertyKey` of each property of such a part. Undefined if the scene has the file whole: as a
 * model that is kept for placing, or as the look of a component.
 */
export function* findingShownNodes(entities: SceneView, hash: string): Sliced<string[] | undefined> {
  const { prefabParts = {} } = prefabsOf(entities)
  const isShown = (id: string) => isAlive(entities, id) || Object.hasOwn(prefabParts, id)
  const scene = withPartValues(entities)
  const shown = new Set<string>()
  let count = 0
  for (const asset of [...entities.ids('assets')].filter((id) => scene.value('assets', id)?.hash === hash)) {
    const users = entities.referrers({ to: 'assets', id: asset })
    if (scene.value('assets', asset)?.kept || users.some(({ map }) => map === 'componentTypes')) return undefined
    for (const root of users) {
      if (++count % PARTS_PER_STEP === 0) yield
      if (root.map !== 'contents' && root.map !== 'prefabParts') continue
      const content = scene.value('contents', root.id)
      if (content?.kind !== 'model' || content.asset !== asset) continue
      for (const { id } of entities.referrers({ to: root.map === 'contents' ? 'entity' : root.map, id: root.id })) {
        if (++count % PARTS_PER_STEP === 0) yield
        for (const key of keysOfPart(scene, id, root.id)) if (!shown.has(key) && isShown(id)) shown.add(key)
      }
    }
  }
  return [...shown]
}

export const shownNodesOf = (entities: SceneView, hash: string) => atOnce(findingShownNodes(entities, hash))

function keysOfPart(scene: Readable, id: EntityId, root: EntityId) {
  const content = scene.value('contents', id)
  if (content?.kind !== 'part' || content.model !== root) return []
  const json = scene.value('properties', id)
  const properties = json ? Object.entries(readProperties(json)) : []
  return [pathKey(content.path), ...properties.map((property) => propertyKey(content.path, property))]
}
