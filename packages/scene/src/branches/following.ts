// What a placed model or an instance only takes from its source is nobody's work, and is derived again from the result.
import { type Change, definitionOf, ENTITY_MAPS, type EntityId, isSameTie } from '@manyhands/protocol'
import { assetOf, modelRootOf, versionOf } from '../models/versions.ts'
import { instanceRootOf, linkOf } from '../prefabs/links.ts'
import { differInOwn, onlyFollows } from '../prefabs/merging.ts'
import { changesParent, idsOf, isOfEntity, isSameValue } from '../step.ts'
import { exists, isAlive, type Readable } from '../tree.ts'
import { type SceneView, subtrees } from '../walk.ts'

const OWN_MAPS = ENTITY_MAPS.filter((map) => map !== 'sources' && !definitionOf(map).isIncidental)

/** False for what a `side`'s instance has from its prefab. A new member goes along, unless the `other` has no such instance. */
export function isOwnWork(change: Change, base: Readable, side: SceneView, other: Readable) {
  const { map, id, before, after } = change
  if (!isOfEntity(change)) return true
  if (exists(base, id))
    return !isSameTie(linkOf(base, id), linkOf(side, id)) || differInOwn(side, map, id, before, after)
  const root = instanceRootOf(side, id)
  const isInDeleted = root !== undefined && exists(base, root) && !isAlive(other, root)
  return !(isInDeleted && subtrees(side, [id]).every((each) => onlyFollows(side, each)))
}

/** A new version of a model is no work on any one of its placements. */
export function onlyFollowedItsFile(base: Readable, side: Readable, id: EntityId) {
  const root = modelRootOf(side, id)
  if (root === undefined || !exists(base, root) || versionOf(base, root) === versionOf(side, root)) return false
  return id !== root || OWN_MAPS.every((map) => isSameValue(map, base.value(map, id), side.value(map, id)))
}

/**
 * Where a merge has taken our file but left a placement for the server to bring up to date, it has left out all our
 * changes to the parts. This gives our changes with only the new structure left out, or nothing if there is no such placement.
 */
export function withoutNewStructure(changes: Change[], ours: Readable, result: Readable): Change[] | undefined {
  const versioned = idsOf(changes, ({ map }) => map === 'sources')
  const isLeftOut = (id: EntityId) =>
    modelRootOf(ours, id) === id &&
    isAlive(result, id) &&
    versionOf(ours, id) !== versionOf(result, id) &&
    assetOf(ours, id)?.hash === assetOf(result, id)?.hash
  const leftOut = new Set([...versioned].filter(isLeftOut))
  if (leftOut.size === 0) return undefined
  return changes.filter((change) => {
    const { map, id } = change
    if (!isOfEntity(change) || !leftOut.has(modelRootOf(ours, id) ?? '')) return true
    if (leftOut.has(id)) return map !== 'sources'
    return exists(result, id) && !versioned.has(id) && map !== 'contents' && !changesParent(change)
  })
}
