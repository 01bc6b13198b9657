import {
  type Change,
  definitionOf,
  ENTITY_MAPS,
  type EntityId,
  type Reference,
  referencesOf,
  type Slot,
} from '@manyhands/protocol'
import { isKept, standsAlone } from '../library/listing.ts'
import { partsOfPrefab } from '../prefabs/parts.ts'
import { exists, lineage } from '../tree.ts'
import { levelsOf, type SceneView } from '../walk.ts'

/** What has been deleted in its own right, not only along with a parent. */
export const inTrash = (scene: SceneView): EntityId[] =>
  [...scene.ids('trashed')].filter((id) => scene.value('trashed', id) && exists(scene, id))

/** Removes deleted entities for good, with all inside them, and the resources that only they used. */
export function changesToPurge(scene: SceneView, expired: readonly EntityId[]): Change[] {
  const roots = new Set(expired)
  let doomed = new Set<EntityId>()
  const survives = ({ map, id }: Slot) => definitionOf(map).owner !== 'entity' || !doomed.has(id)
  // A component may refer to an entity that is gone. That is listed as a problem, and keeps nothing in the trash.
  const isNeeded = (reference: Reference) =>
    scene
      .referrers(reference)
      .some((slot) => survives(slot) && !(reference.to === 'entity' && definitionOf(slot.map).components))

  // A part that was moved out of its model still finds its mesh through that model's root.
  for (let count = Number.POSITIVE_INFINITY; roots.size < count; ) {
    count = roots.size
    doomed = new Set(levelsOf(scene, [...roots]).flat())
    const needed = [...doomed].filter((id) => isNeeded({ to: 'entity', id }))
    for (const id of needed.flatMap((each) => lineage(scene, each))) roots.delete(id)
  }

  const removal = ({ map, id }: Slot): Change[] => {
    const before = scene.value(map, id)
    return before === undefined ? [] : [{ map, id, before }]
  }
  const entities = ENTITY_MAPS.flatMap((map) => [...doomed].flatMap((id) => removal({ map, id })))
  const used = new Map(
    entities.flatMap(({ map, before }) => referencesOf(map, before)).map((each) => [`${each.to}/${each.id}`, each]),
  )
  const resources = [...used.values()].flatMap(({ to, id }) =>
    to === 'entity' || to === 'file' || isNeeded({ to, id }) || isKept(scene, { map: to, id }) || !standsAlone(to)
      ? []
      : removal({ map: to, id }),
  )
  const pieces = [...used.values()].flatMap(({ to, id }) => {
    if (to !== 'prefabs' || !scene.value(to, id)?.removed) return []
    const parts = partsOfPrefab(scene, id)
    const isUsed = scene.referrers({ to, id }).some((slot) => survives(slot) && !parts.includes(slot.id))
    return isUsed
      ? []
      : [removal({ map: to, id }), parts.map((part) => removal({ map: 'prefabParts', id: part }))].flat(2)
  })
  return [...entities, ...resources, ...pieces]
}
