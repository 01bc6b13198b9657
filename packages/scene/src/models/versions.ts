import type { EntityId, Reference } from '@manyhands/protocol'
import type { Draft } from '../draft.ts'
import { exists, type Readable } from '../tree.ts'
import type { SceneView } from '../walk.ts'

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

/** A part that belongs to another version than the rest of its model, and so has no node to be drawn from. */
export function isOutdated(scene: Readable, id: EntityId) {
  const root = isPart(scene, id) ? modelRootOf(scene, id) : undefined
  return root !== undefined && (!exists(scene, root) || versionOf(scene, id) !== versionOf(scene, root))
}

export function setVersion(draft: Draft, id: EntityId, hash: string | undefined) {
  const { hash: _, ...rest } = draft.value('sources', id) ?? {}
  draft.set('sources', id, hash === undefined ? rest : { ...rest, hash })
}

const usersOf = (scene: SceneView, reference: Reference) =>
  scene.referrers(reference).flatMap(({ map, id }) => (map === 'contents' ? id : []))

/** The roots, in the trash too. */
export const placementsOf = (scene: SceneView, asset: string) => usersOf(scene, { to: 'assets', id: asset })

/** Wherever they have been moved, and in the trash too. */
export const partsOf = (scene: SceneView, root: EntityId) => usersOf(scene, { to: 'entity', id: root })

/** Of two that hold the same file, the one that has this name. */
export function assetHolding(scene: SceneView, { hash, name }: { hash: string; name: string }): string | undefined {
  const holders = [...scene.ids('assets')].filter((id) => scene.value('assets', id)?.hash === hash).sort()
  return holders.find((id) => scene.value('assets', id)?.name === name) ?? holders[0]
}
