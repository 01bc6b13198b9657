import type { Asset, EntityId } from '@manyhands/protocol'
import { isAlive, type Scene } from '@manyhands/scene'

/** One of the scene's models. */
export interface AssetItem extends Asset {
  id: string
  /** The root of each placement that is not in the trash. */
  copies: EntityId[]
}

const BY_NAME = new Intl.Collator(undefined, { numeric: true })

/**
 * Sorted by name. A model stays listed when its last copy is deleted. Copies are searched for `among` these entities.
 */
export function assetItemsOf(scene: Scene, among = scene.ids('contents')): AssetItem[] {
  const items = new Map<string, AssetItem>()
  for (const id of scene.ids('assets')) {
    const asset = scene.value('assets', id)
    if (asset) items.set(id, { ...asset, id, copies: [] })
  }
  for (const id of among) {
    const content = scene.value('contents', id)
    if (content?.kind === 'model' && isAlive(scene, id)) items.get(content.asset)?.copies.push(id)
  }
  return [...items.values()].sort((a, b) => BY_NAME.compare(a.name, b.name))
}
