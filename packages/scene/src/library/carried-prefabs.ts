// Prefabs come along with their instances, in the clipboard and in scene text.
import { definitionOf, type PrefabPart, type Prefabs, referencesOf } from '@manyhands/protocol'
import { storeAt, storedAt } from '../components/holders.ts'
import type { ArrivingTypes } from '../components/travel.ts'
import type { Draft } from '../draft.ts'
import { followInnerPrefabs } from '../instances/follow.ts'
import { linkOf } from '../prefabs/links.ts'
import { partsOfPrefab, WithParts } from '../prefabs/parts.ts'
import { type SceneView, subtrees } from '../walk.ts'
import { isPresent } from './cards.ts'

/** Some prefabs, and those inside them, with their parts in the order of their trees. It shares nothing with the scene. */
export function carriedPrefabs(scene: SceneView, ids: Iterable<string>): Prefabs {
  const [view, all] = [new WithParts(scene), new Set(ids)]
  const [prefabs, parts] = [new Map(), new Map()]
  for (const id of all) {
    const prefab = scene.value('prefabs', id)
    if (!prefab || !scene.value('prefabParts', prefab.root)) continue
    prefabs.set(id, prefab)
    for (const part of subtrees(view, [prefab.root])) {
      parts.set(part, scene.value('prefabParts', part))
      all.add(linkOf(view, part)?.prefab ?? id)
    }
  }
  if (prefabs.size === 0) return {}
  return structuredClone({ prefabs: Object.fromEntries(prefabs), prefabParts: Object.fromEntries(parts) })
}

/** Those that are part of the present scene. One from a library is only for as long as it has an instance. */
export const prefabsOf = (scene: SceneView) =>
  carriedPrefabs(scene, [...scene.ids('prefabs')].filter((id) => isPresent(scene, { map: 'prefabs', id })).sort())

/** The ids of the models that they draw. */
export const assetsOfPrefabs = ({ prefabParts = {} }: Prefabs) =>
  Object.values(prefabParts)
    .flatMap((part) => referencesOf('prefabParts', part))
    .flatMap(({ to, id }) => (to === 'assets' ? id : []))

interface Arrival {
  /** This scene's id for a model that came with them. */
  assetHere(id: string): string | undefined
  types: ArrivingTypes
  /** A prefab that the scene has under the same id becomes as it is given. Otherwise the scene's stands. */
  isUpdate?: boolean
}

/** A prefab keeps its id in every scene, so that it is one prefab however often it comes. */
export function receivePrefabs(draft: Draft, { prefabs = {}, prefabParts = {} }: Prefabs, arrival: Arrival) {
  const taken = new Map(Object.entries(prefabs).filter(([id]) => arrival.isUpdate || !draft.value('prefabs', id)))
  for (const [id, prefab] of taken) {
    draft.set('prefabs', id, prefab)
    const gone = partsOfPrefab(draft, id).filter((part) => !Object.hasOwn(prefabParts, part))
    for (const part of gone) draft.pencil({ map: 'prefabParts', id: part, after: undefined })
  }
  const parts = Object.entries(prefabParts).filter(([, { prefab }]) => taken.has(prefab))
  for (const [id, part] of parts) {
    const slot = { map: 'prefabParts', id } as const
    const here = definitionOf(slot.map).remap?.(part, ({ to, id }) => (to === 'assets' && arrival.assetHere(id)) || id)
    draft.set(slot.map, id, here as PrefabPart)
    storeAt(draft, slot, arrival.types.settle({ components: storedAt(draft, slot) }).components)
  }
  followInnerPrefabs(
    draft,
    parts.map(([id]) => ({ map: 'prefabParts', id })),
  )
}
