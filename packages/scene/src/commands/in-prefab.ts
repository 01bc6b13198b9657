// Editing a prefab in place: a command runs on one instance, and what it changed there goes into the prefab.
import { bySlot, type Change, type EntityId, type MapName, splitFieldKey } from '@manyhands/protocol'
import { Draft } from '../draft.ts'
import { touchesField } from '../fields.ts'
import { applyOverrides } from '../instances/apply.ts'
import { markOverrides } from '../instances/mark.ts'
import { type Override, overridesOf } from '../instances/overrides.ts'
import type { Command } from '../plan.ts'
import { instanceRootOf, isInside, isRelink, linkOf, partsBehind, ROOT_MAPS } from '../prefabs/links.ts'
import { differInOwn } from '../prefabs/merging.ts'
import { editWithParts, unfold, withPartValues } from '../prefabs/parts.ts'
import { adopt } from '../space/placing.ts'
import { changesTree, idsOf, isAddition, isOfEntity, isSameValue } from '../step.ts'
import { isAlive, type Readable, topMost } from '../tree.ts'

/**
 * The prefab of which an entity is an instance, by itself or as a member of another's.
 * `way` leads from the entity through the parts that it follows, to the one that is that instance's root.
 */
export function prefabAt(scene: Readable, id: EntityId): { prefab: string; way: string[] } | undefined {
  const view = withPartValues(scene)
  const all = [id, ...partsBehind(view, id)]
  const at = all.findIndex((each) => linkOf(view, each)?.prefab)
  const prefab = linkOf(view, all[at] ?? '')?.prefab
  return prefab === undefined ? undefined : { prefab, way: all.slice(0, at + 1) }
}

/** The part of the open instance's prefab that a member of it stands for. Its root stands for none. */
export function partInOpen(scene: Readable, opened: EntityId, id: EntityId): string | undefined {
  const open = id !== opened && isInside(scene, id, opened) ? prefabAt(scene, opened) : undefined
  const part = open && partsBehind(withPartValues(scene), id)[open.way.length - 1]
  const isMember = instanceRootOf(scene, id) === instanceRootOf(scene, opened)
  return isMember && scene.value('prefabParts', part ?? '')?.prefab === open?.prefab ? part : undefined
}

/** What the command adds outside the instance goes inside it. */
export const inPrefab = (opened: EntityId, command: Command): Command => ({
  label: command.label,
  apply(outer) {
    const draft = new Draft(outer)
    const result = command.apply(draft)
    outer.failure ??= draft.failure
    if (!result.ok || draft.failure) return result

    const way = (isAlive(draft, opened) && prefabAt(draft, opened)?.way) || []
    const outside = topMost(draft, idsOf(draft.changes, isAddition)).filter((id) => !isInside(draft, id, opened))
    const adopted = way.length > 0 ? adopt(draft, outside, opened) : result
    if (!adopted.ok) return adopted
    for (const top of way) {
      markOverrides(draft)
      const edits = unfold(draft.changes)
      editWithParts(draft, (withParts) => {
        const root = instanceRootOf(withParts, top) ?? top
        applyOverrides(withParts, root, overridesOf(withParts, root).filter(madeBy(edits, withParts, top)))
      })
    }
    leaveToFollowing(draft)
    outer.failure ??= draft.failure
    for (const change of draft.changes) outer.pencil(change)
    return result
  },
})

/** Whether an override is of these edits' making, and inside `top`. The instance's older ones stay its own. */
function madeBy(edits: readonly Change[], scene: Readable, top: EntityId) {
  const written = bySlot(edits)
  const arrived = idsOf(edits, (change) => changesTree(change) || isRelink(change))
  const root = instanceRootOf(scene, top) ?? top
  const links = written.get({ map: 'prefabLinks', id: root })
  const removedBefore = links ? (links.before as { removed?: string[] })?.removed : linkOf(scene, root)?.removed

  return (override: Override) => {
    if (override.kind === 'removed') {
      return !removedBefore?.includes(override.part) && isInside(scene, override.part, linkOf(scene, top)?.part ?? '')
    }
    if (!isInside(scene, override.id, top)) return false
    if (override.kind === 'added') return arrived.has(override.id)
    const [map, field] = splitFieldKey(override.field) as [MapName, string | undefined]
    const change = written.get({ map, id: override.id })
    return change !== undefined && touchesField(change, field) && !(override.id === top && ROOT_MAPS.has(map))
  }
}

/** The open instance gets what went into the prefab as every other does, so the step holds the prefab's change alone. */
function leaveToFollowing(draft: Draft) {
  const [before, edits] = [withPartValues(draft.base), unfold(draft.changes)]
  editWithParts(draft, (after) => {
    const isFollowing = ({ map, id, before: was, after: is }: Change) => {
      const link = linkOf(after, id)
      if (!link || !isSameValue('prefabLinks', link, linkOf(before, id))) return false
      if (map !== 'trashed') return !differInOwn(after, map, id, was, is)
      return is === true && link.root !== undefined && !isAlive(after, link.part)
    }
    for (const change of edits.filter(isOfEntity).filter(isFollowing)) after.pencil({ ...change, after: change.before })
  })
}
