import type { EntityId } from '@manyhands/protocol'
import type { Readable } from './tree.ts'

/** The root of the placed model that an entity is, or is a part of. */
export function modelRootOf(scene: Readable, id: EntityId): EntityId | undefined {
  const content = scene.value('contents', id)
  if (content?.kind === 'part') return content.model
  return content?.kind === 'model' ? id : undefined
}

export const isPart = (scene: Readable, id: EntityId) => scene.value('contents', id)?.kind === 'part'

/** The model behind a root or a part, with its id. */
export function assetOf(scene: Readable, id: EntityId) {
  const content = scene.value('contents', modelRootOf(scene, id) ?? '')
  if (content?.kind !== 'model') return undefined
  const asset = scene.value('assets', content.asset)
  return asset && { ...asset, asset: content.asset }
}

/** The hash of the file that a root or a part was last made to match. */
export const versionOf = (scene: Readable, id: EntityId): string | undefined =>
  scene.value('sources', id)?.hash ??
  scene.value('sources', modelRootOf(scene, id) ?? '')?.hash ??
  assetOf(scene, id)?.hash
