import type { EntityId } from '@manyhands/protocol'
import { assetOf, pathKey, type Scene } from '@manyhands/scene'

/**
 * A link without history is sent a model without the nodes that are deleted. Its scene has no trash either, so a part
 * that comes back is a new value. Calls `onReturn` with the hash of each file that then has to show one more node.
 */
export function watchReturningNodes(scene: Scene, onReturn: (hash: string) => void) {
  const nodeOfPart = new Map<EntityId, string>()
  const partCounts = new Map<string, number>()
  const count = (node: string | undefined, by: number) => node && partCounts.set(node, (partCounts.get(node) ?? 0) + by)

  function follow(ids: Iterable<EntityId>) {
    const parts = [...ids].map((id) => {
      const [content, asset] = [scene.value('contents', id), assetOf(scene, id)]
      const node = asset && content?.kind === 'part' ? `${asset.asset}/${pathKey(content.path)}` : undefined
      return { id, node, returnsTo: node && !partCounts.get(node) ? asset?.hash : undefined }
    })
    for (const { id, node } of parts) {
      count(nodeOfPart.get(id), -1)
      count(node, 1)
      if (node) nodeOfPart.set(id, node)
      else nodeOfPart.delete(id)
    }
    return new Set(parts.flatMap(({ returnsTo }) => returnsTo ?? []))
  }

  follow(scene.ids('contents'))
  scene.onChange(({ contents }, { isPreview }) => {
    if (!isPreview) for (const hash of follow(contents)) onReturn(hash)
  })
}
