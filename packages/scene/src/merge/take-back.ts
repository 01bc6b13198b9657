// Undo, redo, revert and restore: our changes, reversed, and merged like any others.
import {
  bySlot,
  type Change,
  definitionOf,
  ENTITY_MAPS,
  type EntityId,
  type Placement,
  type Seen,
} from '@manyhands/protocol'
import { draftOf } from '../draft.ts'
import { NO_LOCKS } from '../lock-table.ts'
import { isPart, modelRootOf, versionOf } from '../models/versions.ts'
import { differInOwn } from '../prefabs/merging.ts'
import { findViolations } from '../rules.ts'
import { idsOf, isAddition, isDeletion, isOfEntity, isSameValue } from '../step.ts'
import { exists, lineage, parentOf } from '../tree.ts'
import type { SceneView } from '../walk.ts'
import { blamedIn, brokenRule } from './conflicts.ts'
import type { Merged } from './merge.ts'
import type { NetChanges } from './net-changes.ts'
import type { OthersWork } from './others.ts'
import { asKept, parentWorldsIn, type Theirs } from './theirs.ts'
import { mergeWithVersions } from './versions.ts'

export interface TakeBack extends Pick<Theirs, 'parentWorldWhenPlaced' | 'havePinned'> {
  ours: NetChanges
  seen?: Seen
  others: OthersWork
  /** The tick of our first change. */
  sinceTick: number
  /** That of our first change to each entity, if they differ. */
  firstTicks?: ReadonlyMap<EntityId, number>
}

/** Takes back our changes, and keeps everyone else's. `reversed` is what it set out to write. */
export function takeBack(scene: SceneView, request: TakeBack): Merged & { reversed: Change[] } {
  const { ours, others, seen = {} } = request
  const { all } = ours
  const [added, deleted] = [idsOf(all, isAddition), idsOf(all, isDeletion)]
  const reversed = reversal(scene, all)

  // What we added and then deleted has to come back if another has something in it.
  const buried = [...added].filter((id) => deleted.has(id) && scene.value('trashed', id))
  const base = draftOf(
    scene,
    buried.map((id) => ({ map: 'trashed', id, after: false })),
  )
  const theirs = theirsSince(scene, request, added)
  const attempt = (changes: Change[]): Merged => {
    const merged = mergeWithVersions(base, { changes, seen: { parents: seen.parents } }, theirs, 'theirs')
    const lost = new Set(merged.conflicts.flatMap(({ kind, id }) => (kind === 'deleted' ? id : [])))
    const needed = new Set(merged.conflicts.flatMap(({ kind, id }) => (kind === 'unseen' ? id : [])))
    const result = draftOf(scene, [
      ...merged.changes.filter(({ id }) => !lost.has(id)),
      ...base.changes.filter(({ id }) => needed.has(id)),
    ]).changes

    // Such as a move back into a parent that has been purged, or the removal of a type that others' values need.
    const violations = findViolations(scene, result, NO_LOCKS)
    const broken = bySlot([...violations.keys()])
    const sound = changes.filter((change) => !broken.has(change))
    // The rest is merged again: without the move out of a group, say, that group cannot go.
    const rest =
      sound.length < changes.length
        ? attempt(sound)
        : { ...merged, changes: result.filter((change) => !violations.has(change)) }
    return { ...rest, conflicts: [...rest.conflicts, ...[...violations].map((each) => brokenRule(...each))] }
  }
  const merged = attempt(reversed)

  const overwritten = ours.overwritten.flatMap(({ conflict }) => (added.has(conflict.id) ? [] : conflict))
  const conflicts = [...merged.conflicts, ...overwritten].map((conflict) => ({
    ...conflict,
    by: others.last(blamedIn(conflict))?.by,
  }))
  return { changes: outermostDeletions(scene, merged.changes, added), conflicts, kept: merged.kept, reversed }
}

/** Takes back all that a scene has had since some moment. Nothing conflicts, so nothing need be spared. */
export function changesToRestore(scene: SceneView, since: NetChanges): Change[] {
  const { all } = since
  return outermostDeletions(scene, draftOf(scene, reversal(scene, all)).changes, idsOf(all, isAddition))
}

/** What was added goes to the trash, so that it keeps its id and can be brought back. */
function reversal(scene: SceneView, changes: readonly Change[]): Change[] {
  const added = idsOf(changes, isAddition)
  const restored = changes.flatMap((change): Change[] => {
    const { map, id, before, after } = change
    const { cleared, isRequired, owner } = definitionOf(map)
    // What we added goes whole. If it is spared for a colleague's work, what we wrote over theirs still goes back.
    if (isOfEntity(change) && added.has(id) && (before === undefined || map === 'trashed')) return []
    const isNeeded =
      isRequired ||
      (owner === 'scene' && cleared === undefined) ||
      (map === 'assets' && scene.referrers({ to: map, id }).length > 0)
    return before === undefined && isNeeded ? [] : [{ map, id, before: after, after: before ?? cleared }]
  })

  const newVersions = idsOf(changes, ({ map, id }) => map === 'sources' && !added.has(id))
  const trashed = [...added].flatMap((id): Change[] => {
    const deletion: Change = { map: 'trashed', id, before: false, after: true }
    if (!exists(scene, id)) return []
    if (!isPart(scene, id) || !newVersions.has(modelRootOf(scene, id) ?? '')) return [deletion]
    // It came with a version of its model that is being taken back, and cannot be drawn without it.
    return [deletion, { map: 'sources', id, before: scene.value('sources', id), after: { hash: versionOf(scene, id) } }]
  })
  return [...restored, ...trashed]
}

/** What was added inside another addition goes along with it, and comes back with it. */
function outermostDeletions(scene: SceneView, changes: Change[], added: ReadonlySet<EntityId>): Change[] {
  const deleted = idsOf(changes, (change) => isDeletion(change) && added.has(change.id))
  if (deleted.size < 2) return changes
  const after = draftOf(scene, changes)
  const isInner = (id: EntityId) => lineage(after, id).some((each) => each !== id && deleted.has(each))
  const hasOwnVersion = idsOf(changes, ({ map }) => map === 'sources')
  return changes.filter(
    ({ map, id }) => !(map === 'trashed' && deleted.has(id) && !hasOwnVersion.has(id) && isInner(id)),
  )
}

function theirsSince(scene: SceneView, request: TakeBack, added: ReadonlySet<EntityId>): Theirs {
  const { ours, others, seen = {}, sinceTick, firstTicks, parentWorldWhenPlaced, havePinned } = request
  const [left, worlds] = [bySlot(ours.written), parentWorldsIn(seen)]
  const interrupted = new Set(ours.overwritten.map(({ conflict }) => conflict.id))
  const earliest = (ids: EntityId[]) =>
    firstTicks ? Math.min(...ids.map((id) => firstTicks.get(id) ?? Number.POSITIVE_INFINITY)) : sinceTick

  /** By its values, so that a change of theirs that they have taken back does not count. */
  const isAsWeLeftIt = (id: EntityId) =>
    !interrupted.has(id) &&
    ENTITY_MAPS.every((map) => {
      const { before, after } = left.get({ map, id }) ?? {}
      if (definitionOf(map).isIncidental) return true
      if (map !== 'trashed' && !isSameValue(map, before, undefined)) return false
      const value = map === 'placements' ? asKept(scene, id, after as Placement, worlds) : after
      return isSameValue(map, value, scene.value(map, id)) || !differInOwn(scene, map, id, value, scene.value(map, id))
    })

  return {
    haveWorkedOn(now, id) {
      if (added.has(id)) return !isAsWeLeftIt(id)
      const line = lineage(now, id)
      if (line.some((each) => added.has(each)) || others.hasChanged({ id }, earliest(line))) return true
      // It goes back into something that they deleted after we had taken it out.
      const isDeletedSince = (each: EntityId) => others.hasChanged({ map: 'trashed', id: each }, earliest([id]))
      return line[1] !== parentOf(scene, id) && line.slice(1).some(isDeletedSince)
    },
    haveDeleted: (now, id) =>
      !exists(now, id) ||
      lineage(now, id).some(
        (each) => now.value('trashed', each) && others.hasChanged({ map: 'trashed', id: each }, sinceTick),
      ),
    havePlaced: (id) => others.hasArrived(id, earliest(lineage(scene, id).slice(1))),
    parentWorldWhenPlaced,
    havePinned,
  }
}
