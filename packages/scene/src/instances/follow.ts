// Instances follow their prefabs. It is worked out wherever an edit is made or merged, and is never merged itself.
import {
  type Change,
  definitionOf,
  type EntityId,
  fail,
  LIMITS,
  type MapName,
  type PrefabLink,
  type Slot,
} from '@manyhands/protocol'
import type { Draft } from '../draft.ts'
import { type Guard, NO_LOCKS } from '../lock-table.ts'
import { FOLLOWED_MAPS, instanceRootOf, instancesOf, linkOf } from '../prefabs/links.ts'
import { fold, isOfPart, unfold, WithParts, withPartValues } from '../prefabs/parts.ts'
import { changesParent, changesTree, isAddition, isOfEntity, isRevival, parentIn } from '../step.ts'
import { exists, isAlive, topMost } from '../tree.ts'
import { type SceneView, subtrees } from '../walk.ts'
import { Instance } from './instance.ts'

/** By root: the values that may differ from the prefab's, or `all`. */
export type Behind = Map<EntityId, Slot[] | 'all'>

const FOLLOWED: ReadonlySet<MapName> = new Set(FOLLOWED_MAPS)

const TOO_MANY = fail(
  'limit',
  `With every instance of the prefab, that would pass the ${LIMITS.entities.toLocaleString('en')} entities that a scene holds.`,
)

export const hasPrefabs = (scene: SceneView) => !scene.ids('prefabs')[Symbol.iterator]().next().done

/** The instances that an edit may have left behind. `scene` has the edit already. */
export function instancesBehind(scene: SceneView, edit: readonly Change[]): Behind {
  const behind: Behind = new Map()
  if (!hasPrefabs(scene)) return behind
  const view = new WithParts(scene)
  const noteAll = (root: EntityId | undefined) => root !== undefined && behind.set(root, 'all')
  function note(map: MapName, id: EntityId) {
    const root = instanceRootOf(view, id)
    if (root === undefined) return
    const slots = behind.get(root)
    if (!slots) behind.set(root, [{ map, id }])
    else if (slots !== 'all') slots.push({ map, id })
  }

  const reshaped = new Set<string>()
  for (const change of edit.filter(isOfPart)) {
    const values = unfold([change])
    const prefab = (scene.value('prefabParts', change.id) ?? (change.before as { prefab: string })).prefab
    if (values.some(changesTree)) reshaped.add(prefab)
    if (reshaped.has(prefab)) continue
    const maps = values.map(({ map }) => map).filter((map) => FOLLOWED.has(map))
    for (const { map, id } of view.referrers({ to: 'prefabParts', id: change.id })) {
      if (map === 'prefabLinks' && linkOf(view, id)?.part === change.id) for (const each of maps) note(each, id)
    }
  }
  for (const prefab of reshaped) for (const root of instancesOf(view, prefab)) noteAll(root)

  // Nothing follows while it is in the trash.
  const arrivals = []
  for (const change of unfold(edit)) {
    if (!isOfEntity(change)) continue
    if (change.map === 'prefabLinks') noteAll((change.before as PrefabLink | undefined)?.root)
    if (isRevival(change) || (changesParent(change) && !isAddition(change))) arrivals.push(change.id)
    if (FOLLOWED.has(change.map) && !changesParent(change)) note(change.map, change.id)
    else noteAll(instanceRootOf(view, change.id))
  }
  const living = arrivals.filter((id) => isAlive(view, id))
  for (const id of subtrees(view, topMost(view, living))) noteAll(instanceRootOf(view, id))
  return behind
}

/** Brings instances up to date, and then those of the prefabs that they are inside. Gives the roots that locks hold back. */
export function follow(draft: Draft, first: Behind, guard: Guard = NO_LOCKS): EntityId[] {
  const held = new Set<EntityId>()
  /** For more entities. The rules count exactly, and this only spares making far too many first. */
  let room: number | undefined
  // No prefab is inside itself, so each round is one further out.
  for (let behind = first, rounds = draft.ids('prefabs').length; behind.size > 0 && rounds >= 0; rounds--) {
    const view = new WithParts(draft)
    const isHeld = ({ map, id, after }: Change) =>
      definitionOf(map).isLocked && exists(view, id) && (guard.blocker(id) || guard.carrier(parentIn(after) ?? id))
    const changes: Change[] = []
    for (const [root, slots] of behind) {
      if (!linkOf(view, root)?.prefab || !isAlive(view, root)) continue
      const instance = new Instance(view, root)
      const own = slots === 'all' ? instance.followAll() : instance.followValues(slots)
      if (own.some(isHeld)) held.add(root)
      else for (const change of own) changes.push(change)

      const added = own.filter(isAddition).length
      if (added > 0) room = (room ?? LIMITS.entities - draft.base.count('placements')) - added
      if ((room ?? 0) < 0) {
        draft.failure ??= TOO_MANY
        return []
      }
    }
    const folded = fold(draft, changes)
    for (const change of folded) draft.pencil(change)
    const parts = folded.filter(isOfPart)
    behind = parts.length > 0 ? instancesBehind(draft, parts) : new Map()
  }
  return [...held]
}

/** For a command whose result must be up to date when it ends. */
export const followNow = (draft: Draft, roots: Iterable<EntityId>) =>
  void follow(draft, new Map([...roots].map((root) => [root, 'all'])))

/** For parts from another scene, whose inner prefabs may be older or newer there. What differs for that is no override. */
export function followInnerPrefabs(draft: Draft, slots: readonly Slot[]) {
  const view = withPartValues(draft)
  const roots = slots.filter(isOfPart).flatMap(({ id }) => instanceRootOf(view, id) ?? [])
  if (roots.length > 0) followNow(draft, roots)
}
