// A step's notes of what its author saw: how they are taken, and what the room reads from them.
import {
  type Change,
  definitionOf,
  ENTITY_MAPS,
  type EntityId,
  type Placement,
  referencesOf,
  type Seen,
} from '@manyhands/protocol'
import { digestOfJson } from '../digest.ts'
import { fieldsOf } from '../fields.ts'
import { linkOf, ownsField } from '../prefabs/links.ts'
import { worldMatrices } from '../space/world-matrices.ts'
import { changesParent, entitiesOf, idsOf, isAddition, isDeletion, isSameValue } from '../step.ts'
import { exists, isAlive, lineage, parentOf, type Readable, topMost } from '../tree.ts'
import { type SceneView, subtrees } from '../walk.ts'
import { asKept, parentWorldsIn, type Theirs } from './theirs.ts'

/** `before` and `after` are the scene without the changes and with them. */
export function noteSeen(before: SceneView, after: SceneView, changes: readonly Change[], isTakeBack = false): Seen {
  const seen: Seen = {}
  const note = <Key extends Exclude<keyof Seen, 'takeBack'>>(key: Key, list: NonNullable<Seen[Key]>) => {
    if (list.length > 0) seen[key] = list
  }

  const parents = new Set<EntityId>()
  for (const change of changes) {
    const isOfTree = change.map === 'trashed' || change.map === 'placements'
    const parent = isOfTree && parentOf(after, change.id)
    if (parent && exists(before, parent)) parents.add(parent)
  }
  if (parents.size > 0) {
    const worldOf = worldMatrices(after)
    seen.parents = [...parents].map((id) => [id, worldOf(id)])
  }

  note(
    'trashed',
    [...new Set([...entitiesOf(changes), ...parents])].filter((id) => staysInTrash(before, after, id)),
  )
  note('resources', resourcesUsed(before, changes))

  const deleted = [...new Set([...idsOf(changes, isDeletion), ...movedToTrash(before, after, changes)])]
  if (deleted.length > 0) {
    seen.deleted = subtrees(after, deleted).map((id) => digestOf(after, id))
    const placed = deleted.map((id) => [id, after.value('placements', id)] as [EntityId, Placement])
    note(
      'deletedFrom',
      placed.filter(([, placement]) => placement?.parent),
    )
  }

  if (isTakeBack) {
    const moved = topMost(after, idsOf(changes, isMove))
    const inside = subtrees(
      after,
      moved.flatMap((id) => after.childrenOf(id)),
    )
    seen.takeBack = { inside, pins: pinsAgainst(before, changes).map(({ pin }) => pin) }
  }
  return seen
}

const DIGESTED = ENTITY_MAPS.filter((map) => map !== 'trashed' && !definitionOf(map).isIncidental)

/** Stands for all of an entity's values, but for those that it only takes from a prefab. */
function digestOf(scene: Readable, id: EntityId, placement?: Placement): number {
  const values: unknown[] = [id]
  const link = linkOf(scene, id)
  for (const map of DIGESTED) {
    const value = (map === 'placements' && placement) || scene.value(map, id)
    if (link && map !== 'prefabLinks') {
      values.push(Object.fromEntries([...fieldsOf(map, value)].filter(([field]) => ownsField(link, map, field))))
    } else if (!isSameValue(map, value, undefined)) values.push([map, value])
  }
  return digestOfJson(...values)
}

const staysInTrash = (before: Readable, after: Readable, id: EntityId | null) =>
  id !== null && exists(before, id) && !isAlive(before, id) && !isAlive(after, id)

/** The living entities that the changes put inside something deleted that they leave as it is. */
export function movedToTrash(before: Readable, after: Readable, changes: readonly Change[]): EntityId[] {
  const reparents = changes.filter((change) => change.before !== undefined && changesParent(change))
  return entitiesOf(reparents).filter((id) => staysInTrash(before, after, parentOf(after, id)) && isAlive(before, id))
}

export function theirsFrom(seen: Seen): Theirs {
  const { takeBack } = seen
  const [digests, trashed] = [lazySet(seen.deleted), lazySet(seen.trashed)]
  const [inside, pins] = [lazySet(takeBack?.inside), lazySet(takeBack?.pins)]
  let places: { from: Map<EntityId, Placement>; worlds: ReturnType<typeof parentWorldsIn> } | undefined

  return {
    haveWorkedOn(scene, id) {
      if (digests().has(digestOf(scene, id))) return false
      places ??= { from: new Map(seen.deletedFrom), worlds: parentWorldsIn(seen) }
      const from = places.from.get(id)
      const isAsKept =
        from && isSameValue('placements', asKept(scene, id, from, places.worlds), scene.value('placements', id))
      return !(isAsKept && digests().has(digestOf(scene, id, from)))
    },
    haveDeleted: (_, id) => !trashed().has(id),
    ...(takeBack && { havePlaced: (id) => !inside().has(id), havePinned: (id) => !pins().has(id) }),
  }
}

/** Each pin that is on, around or inside something that the changes move or delete, with one such change. */
export function pinsAgainst(scene: SceneView, changes: readonly Change[]): { pin: EntityId; change: Change }[] {
  const pins = [...scene.ids('pinned')].filter((id) => scene.value('pinned', id) && isAlive(scene, id))
  if (pins.length === 0) return []
  const guarded = changes.filter((change) => (isMove(change) || isDeletion(change)) && isAlive(scene, change.id))
  const on = new Map(guarded.map((change) => [change.id, change]))
  const within = new Map(guarded.flatMap((change) => lineage(scene, change.id).map((id) => [id, change] as const)))
  return pins.flatMap((pin) => {
    const change = within.get(pin) ?? lineage(scene, pin).flatMap((id) => on.get(id) ?? [])[0]
    return change ? { pin, change } : []
  })
}

export const isMove = (change: Change) => change.map === 'placements' && !isAddition(change)

/** Those that the scene has, and that the changes newly refer to. */
function resourcesUsed(scene: Readable, changes: readonly Change[]): Change[] {
  let used: Map<string, Change> | undefined
  for (const { map, after } of changes) {
    for (const { to, id } of referencesOf(map, after)) {
      // A prefab is of no use without all of its parts. An instance of one that has gone becomes plain entities.
      const value = (to === 'assets' || to === 'componentTypes') && scene.value(to, id)
      if (value) used = (used ?? new Map()).set(`${to}/${id}`, { map: to, id, after: value })
    }
  }
  return used ? [...used.values()] : []
}

/** Most steps never need theirs. */
function lazySet<Item>(items: readonly Item[] | undefined) {
  let set: Set<Item> | undefined
  return () => {
    set ??= new Set(items)
    return set
  }
}
