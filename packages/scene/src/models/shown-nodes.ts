import { WithParts } from '../prefabs/parts.ts'
import { prefabsOf } from '../prefabs/travel.ts'
import { isAlive } from '../tree.ts'
import type { SceneView } from '../walk.ts'
import { pathKey } from './node-paths.ts'
import { partsOf } from './versions.ts'

/**
 * The `pathKey` of each node of a stored file that has a part outside the trash or in a prefab, sorted. Undefined if the scene has the
 * file whole: as a model that is kept for placing, or as the look of a component.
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
      if (content?.kind !== 'part') continue
      const key = pathKey(content.path)
      if (!shown.has(key) && isShown(id)) shown.add(key)
    }
  }
  return [...shown].sort()
}
