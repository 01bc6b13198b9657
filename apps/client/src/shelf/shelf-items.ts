import type { Asset, EntityId } from '@manyhands/protocol'
import { isAlive, type Scene } from '@manyhands/scene'

/** One of the scene's models. */
export interface ShelfItem extends Asset {
  id: string
  /** The root of each placement that is not in the trash. */
  copies: EntityId[]
}

const BY_NAME = new Intl.Collator(undefined, { numeric: true })

/** Sorted by name. A model stays on the shelf when its last copy is deleted. Copies are looked for `among` these. */
export function shelfItemsOf(scene: Scene, among = scene.ids('contents')): ShelfItem[] {
  const items = new Map<string, ShelfItem>()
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
