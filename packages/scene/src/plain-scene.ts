import type { PlainScene } from '@manyhands/protocol'
import type { Scene } from './scene.ts'

/** All that an export needs of a scene, sharing nothing with it. */
export function plainScene(scene: Scene, name: string): PlainScene {
  const entities = scene.all()
  const alive = new Set(entities.map(({ id }) => id))
  const deletedModels = entities.flatMap(({ content }) => {
    if (content.kind !== 'part' || alive.has(content.model)) return []
    const root = scene.value('contents', content.model)
    return root?.kind === 'model' ? [[content.model, root.asset] as const] : []
  })
  const assets = [...scene.ids('assets')].sort().flatMap((id) => {
    const asset = scene.value('assets', id)
    return asset ? [[id, { ...asset }] as const] : []
  })
  return { name, entities, assets: Object.fromEntries(assets), deletedModels: Object.fromEntries(deletedModels) }
}
