import type { Asset, Change, EntityId, Reference } from '@manyhands/protocol'
import type { Draft } from '../draft.ts'
import { assetOf, isPart, modelRootOf, versionOf } from '../parts.ts'
import { exists, type Readable } from '../tree.ts'
import type { SceneView } from '../walk.ts'

export { assetOf, isPart, modelRootOf, versionOf }

/** A part that belongs to another version than the rest of its model, and so has no node to be drawn from. */
export function isOutdated(scene: Readable, id: EntityId) {
  const root = isPart(scene, id) ? modelRootOf(scene, id) : undefined
  return root !== undefined && (!exists(scene, root) || versionOf(scene, id) !== versionOf(scene, root))
}

/** It gives a model another file. */
export const isReplacement = ({ map, before, after }: Change) =>
  map === 'assets' && before !== undefined && after !== undefined && (before as Asset).hash !== (after as Asset).hash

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
