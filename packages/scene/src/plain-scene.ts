import type { PlainScene } from '@manyhands/protocol'
import { storedAt } from './components/holders.ts'
import { SCENE_SLOT } from './components/read.ts'
import { ownComponentTypes } from './components/types.ts'
import { entityOf } from './entity.ts'
import { prefabsOf } from './library/carried-prefabs.ts'
import { type SceneView, subtrees } from './walk.ts'

/** All that an export needs of a scene, sharing nothing with it. */
export function plainScene(scene: SceneView, name: string): PlainScene {
  const entities = subtrees(scene, scene.childrenOf(null)).flatMap((id) => entityOf(scene, id) ?? [])
  const alive = new Set(entities.map(({ id }) => id))
  const deletedModels = entities.flatMap(({ content }) => {
    if (content.kind !== 'part' || alive.has(content.model)) return []
    const root = scene.value('contents', content.model)
    return root?.kind === 'model' ? [[content.model, root.asset] as const] : []
  })
  const assets = [...scene.ids('assets')].sort().flatMap((id) => {
    const asset = scene.value('assets', id)
    return asset ? [[id, structuredClone(asset)] as const] : []
  })
  const types = ownComponentTypes(scene).map(({ id, ...type }) => [id, structuredClone(type)] as const)
  const components = structuredClone(storedAt(scene, SCENE_SLOT))
  return {
    name,
    entities,
    assets: Object.fromEntries(assets),
    deletedModels: Object.fromEntries(deletedModels),
    ...(types.length > 0 && { componentTypes: Object.fromEntries(types) }),
    ...(Object.keys(components).length > 0 && { components }),
    ...prefabsOf(scene),
  }
}
