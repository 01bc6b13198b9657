// What a link says of its entity. An id here may be a part's too, where the scene is read with its parts.
import {
  type Change,
  definitionOf,
  ENTITY_MAPS,
  type EntityId,
  isSameTie,
  type MapName,
  type Placement,
  type PrefabLink,
  splitFieldKey,
  type Value,
} from '@manyhands/protocol'
import { idDerivedFrom } from '../digest.ts'
import type { Draft } from '../draft.ts'
import { isSameValue } from '../step.ts'
import { exists, isAlive, lineage, type Readable } from '../tree.ts'
import { levelsOf, type SceneView } from '../walk.ts'

export type Link = PrefabLink & { part: string }

/** The maps in which a member follows its part. */
export const FOLLOWED_MAPS = ENTITY_MAPS.filter((map) => map !== 'trashed' && map !== 'prefabLinks')
/** What a root never takes from its prefab, or gives to it. */
export const ROOT_MAPS: ReadonlySet<MapName> = new Set(['names', 'placements', 'orders', 'pinned'])

export function linkOf(scene: Readable, id: EntityId): Link | undefined {
  const link = scene.value('prefabLinks', id)
  return link?.part === undefined ? undefined : (link as Link)
}

/** The root of the instance that an entity is a member of. Where instances nest, it is the outermost. */
export function instanceRootOf(scene: Readable, id: EntityId): EntityId | undefined {
  const link = linkOf(scene, id)
  return link && (link.root ?? id)
}

/** The roots that are not in the trash. In a scene that is read with its parts, those in other prefabs too. */
export const instancesOf = (scene: SceneView, prefab: string): EntityId[] =>
  scene
    .referrers({ to: 'prefabs', id: prefab })
    .flatMap(({ map, id }) => (map === 'prefabLinks' && isAlive(scene, id) ? id : []))

/** By part, with those in the trash. Every member is inside its root. */
export function membersOf(scene: SceneView, root: EntityId): Map<string, EntityId> {
  const members = new Map<string, EntityId>()
  for (const id of levelsOf(scene, [root]).flat()) {
    const link = linkOf(scene, id)
    if (link && (link.root ?? id) === root) members.set(link.part, id)
  }
  return members
}

/** The member's part, then the part of an inner prefab that this follows, and so on. */
export function partsBehind(scene: Readable, id: EntityId): string[] {
  const parts: string[] = []
  for (let link = linkOf(scene, id); link && !parts.includes(link.part); link = linkOf(scene, link.part)) {
    parts.push(link.part)
  }
  return parts
}

/** The same for everyone who makes it from the same source. */
export function freeIdFrom(scene: Readable, ...source: string[]): EntityId {
  let id = idDerivedFrom(...source)
  while (exists(scene, id)) id = idDerivedFrom(id)
  return id
}

export const isRelink = ({ map, before, after }: Change) =>
  map === 'prefabLinks' && !isSameTie(before as PrefabLink, after as PrefabLink)

/** A sibling order goes with its parent, and a model's version with the model. */
export const GOES_WITH: Partial<Record<MapName, MapName>> = { orders: 'placements', sources: 'contents' }

export const keyOf = (map: MapName, field: string) => (definitionOf(map).fields ? `${map}.${field}` : map)

/** Whether a whole value is the entity's own, and follows nothing. */
export function ownsWhole({ prefab, overrides }: Link, map: MapName) {
  if (prefab && ROOT_MAPS.has(map)) return true
  return overrides !== undefined && (overrides.includes(map) || overrides.includes(GOES_WITH[map] ?? map))
}

export const ownsField = (link: Link, map: MapName, field: string) =>
  ownsWhole(link, map) || (link.overrides?.includes(keyOf(map, field)) ?? false)

/** The fields of one map that are overridden one by one. */
export const ownFieldsOf = ({ overrides = [] }: Link, map: MapName) =>
  overrides.map(splitFieldKey).flatMap(([each, field]) => (each === map && field !== undefined ? field : []))

/** It has another model or kind than its part, so the parts of the prefab's model are nothing to it. */
export const hasOwnContent = (link: Link) => ownsWhole(link, 'contents') || ownFieldsOf(link, 'contents').length > 0

/** A placed model that gets its version from its prefab, and not straight from its file. */
export function followsPrefabsModel(scene: Readable, root: EntityId) {
  const link = linkOf(scene, root)
  return link !== undefined && !hasOwnContent(link)
}

export const isInside = (scene: Readable, id: EntityId, root: EntityId) => lineage(scene, id).includes(root)

/** Adds to one of a link's lists, or takes from it. */
export function editLink(
  draft: Draft,
  id: EntityId,
  list: 'overrides' | 'removed',
  { add = [], drop = [] }: { add?: readonly string[]; drop?: readonly string[] },
) {
  const link = linkOf(draft, id)
  if (!link || (list === 'removed' && !link.prefab)) return
  const all = new Set([...(link[list] ?? []).filter((item) => !drop.includes(item)), ...add])
  const isCovered = (key: string) => {
    const [map, field] = splitFieldKey(key)
    return (field !== undefined && all.has(map)) || all.has(GOES_WITH[map as MapName] ?? '')
  }
  const { [list]: _, ...rest } = link
  const items = [...all].filter((item) => list === 'removed' || !isCovered(item)).sort()
  const after = items.length > 0 ? { ...rest, [list]: items } : rest
  if (!isSameValue('prefabLinks', link, after)) draft.pencil({ map: 'prefabLinks', id, after })
}

/** The same value, with each entity that it names, a parent too, put through `newId`. */
export function renamed(map: MapName, value: Value | undefined, newId: (id: EntityId) => EntityId) {
  if (value === undefined) return undefined
  if (map !== 'placements') {
    return definitionOf<MapName>(map).remap?.(value, ({ to, id }) => (to === 'entity' ? newId(id) : id)) ?? value
  }
  const { parent } = value as Placement
  return parent === null ? value : { ...(value as Placement), parent: newId(parent) }
}

/** A member's value as its prefab would have it. What it names outside its instance keeps its id. */
export function asPartValue(scene: Readable, id: EntityId, map: MapName) {
  const root = instanceRootOf(scene, id)
  const partOf = (other: EntityId) => (instanceRootOf(scene, other) === root && linkOf(scene, other)?.part) || other
  return renamed(map, scene.value(map, id), partOf)
}
