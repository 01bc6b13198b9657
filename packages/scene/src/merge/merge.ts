import {
  type Change,
  definitionOf,
  type EntityId,
  type MergeConflict,
  type Placement,
  type SentStep,
} from '@manyhands/protocol'
import { Draft } from '../draft.ts'
import { type Field, mergeValue, type Winner } from '../fields.ts'
import { findSpared, holdersOf, rescue } from '../inside.ts'
import { NO_LOCKS } from '../lock-table.ts'
import { isOutdated, isPart, modelRootOf } from '../models/versions.ts'
import { instanceRootOf, isRelink } from '../prefabs/links.ts'
import { followsParent, onlyFollows, unfollowed } from '../prefabs/merging.ts'
import { findViolations } from '../rules.ts'
import { intoSpaceOf, isSameWorld, restated } from '../space/placing.ts'
import {
  changesParent,
  changesTree,
  entitiesOf,
  idsOf,
  isAddition,
  isDeletion,
  isOfEntity,
  isRevival,
  isSameValue,
  parentIn,
} from '../step.ts'
import { exists, isAlive, lineage, parentOf, type Readable, topMost, worldMatrix } from '../tree.ts'
import { type SceneView, subtrees } from '../walk.ts'
import { withChanges } from '../with-changes.ts'
import { brokenRule } from './conflicts.ts'
import { isMove, movedToTrash, pinsAgainst } from './seen.ts'
import { asKept, type ParentWorlds, parentWorldsIn, type Theirs } from './theirs.ts'

export interface Merged {
  /** What to write. Locks and limits are left to whoever writes it. */
  changes: Change[]
  /** Whichever side won them. */
  conflicts: MergeConflict[]
  /** What we put in a parent that they have deleted, and is now in another. */
  kept: EntityId[]
}

/** One winner for all conflicts, or one for each. Of a deletion, it is asked about the outermost entity that goes. */
export type Referee = Winner | ((conflict: MergeConflict) => Winner)

/**
 * Lays our changes on a scene that others have changed since. Each change's `before` is the base.
 * It is pure, and costs in proportion to the changes and to what is inside the entities that they delete or move back.
 * docs/internals.md gives the rules.
 */
export function merge(scene: SceneView, ours: SentStep, theirs: Theirs, winner: Referee): Merged {
  return new Merge(scene, ours, theirs, winner).run()
}

class Merge {
  readonly #scene: SceneView
  readonly #draft: Draft
  readonly #ours: SentStep
  readonly #theirs: Theirs
  readonly #winnerOf: (conflict: MergeConflict) => Winner
  readonly #worlds: ParentWorlds
  readonly #added: ReadonlySet<EntityId>
  readonly #doomed: ReadonlySet<EntityId>
  #kept: EntityId[] = []
  #conflicts: MergeConflict[] = []
  #unopposed: Readable | undefined

  constructor(scene: SceneView, ours: SentStep, theirs: Theirs, winner: Referee) {
    this.#scene = scene
    this.#draft = new Draft(scene)
    this.#ours = ours
    this.#theirs = { ...theirs, haveWorkedOn: (now, id) => !onlyFollows(now, id) && theirs.haveWorkedOn(now, id) }
    this.#winnerOf = typeof winner === 'string' ? () => winner : winner
    this.#worlds = parentWorldsIn(ours.seen)
    this.#added = idsOf(ours.changes, isAddition)
    this.#doomed = idsOf(ours.changes, isDeletion)
  }

  run(): Merged {
    const { changes, seen } = this.#ours
    this.#respectPins()
    for (const resource of seen.resources ?? []) {
      if (this.#scene.value(resource.map, resource.id) === undefined) this.#draft.pencil(resource)
    }
    for (const change of changes) if (change.map !== 'orders' && !isDeletion(change)) this.#mergeChange(change)
    if (changes.some((change) => changesParent(change) && !isAddition(change))) this.#refuseCycles()
    this.#mergeOrders()
    this.#keepArrivals()
    this.#trashPartsOfPurged()
    this.#spareFromMovesToTrash()
    this.#reportEditsToDeleted()
    if (this.#doomed.size > 0) this.#delete()
    if (this.#theirs.havePlaced) this.#keepPlacedInside()
    return { changes: this.#draft.changes, conflicts: this.#conflicts, kept: this.#kept }
  }

  #respectPins() {
    if (!this.#theirs.havePinned) return
    for (const { pin, change } of pinsAgainst(this.#scene, this.#ours.changes)) {
      if (this.#theirs.havePinned(pin))
        this.#conflicts.push({ kind: 'pinned', map: change.map, id: change.id, cause: pin })
    }
  }

  #mergeChange(change: Change) {
    const { map, id } = change
    if (isOfEntity(change) && !this.#added.has(id) && !exists(this.#scene, id)) return
    const now = map === 'placements' ? this.#placementNow(change) : change
    const sides = { base: now.before, ours: now.after, theirs: unfollowed(this.#scene, now) }
    const { value, conflicts } = mergeValue(map, sides, (field) => this.#winnerOf({ kind: 'field', map, id, field }))
    // Marks of overrides mean nothing to an entity that has left its instance, or joined another.
    if (map === 'prefabLinks' && conflicts.length > 0 && !isRelink(change)) return
    if (conflicts.length > 0 && value === sides.theirs) return this.#lose(change, conflicts)
    this.#lose(change, conflicts)
    // What is still in use stays, whoever made it.
    const isInUse = value === undefined && map === 'assets' && this.#scene.referrers({ to: map, id }).length > 0
    if (!isInUse) this.#draft.pencil({ map, id, after: value })
  }

  #lose({ map, id }: Change, fields: readonly Field[]) {
    for (const field of fields) this.#conflicts.push({ kind: 'field', map, id, field })
  }

  /** A placement as its author would have made it in the scene as it is. */
  #placementNow(change: Change): Change {
    const [scene, { id }] = [this.#scene, change]
    const [before, after] = [change.before, change.after] as (Placement | undefined)[]
    if (!before || !after) return change
    if (before.parent === after.parent) {
      const kept = (placement: Placement) => asKept(scene, id, placement, this.#worlds)
      return { ...change, before: kept(before), after: kept(after) }
    }

    // We empty a group and delete it, and they have changed that group. It stays whole, or is emptied where it now is.
    const current = scene.value('placements', id)
    const group = before.parent
    if (group === null || group !== current?.parent || !this.#doomed.has(group))
      return { ...change, before: asKept(scene, id, before, this.#worlds) }
    const into = this.#deletionWins(scene, group) && intoSpaceOf(scene, after.parent)
    if (into)
      return {
        ...change,
        after: { parent: after.parent, ...restated(current, worldMatrix(scene, current.parent), into) },
      }
    return this.#isWorkedOn(group) ? { ...change, after: before } : change
  }

  #refuseCycles() {
    for (const [{ map, id }, reason] of findViolations(this.#scene, this.#draft.changes, NO_LOCKS)) {
      if (reason.code !== 'cycle' || this.#added.has(id)) continue
      this.#draft.erase({ map, id })
      this.#conflicts.push(brokenRule({ map, id }, reason))
    }
  }

  /** An order means something only among the siblings that it was made for. */
  #mergeOrders() {
    const { changes } = this.#ours
    const orders = changes.filter(({ map }) => map === 'orders')
    if (orders.length === 0) return
    const newParents = new Map(changes.filter(changesParent).map(({ id, after }) => [id, parentIn(after)]))
    const isMereReorder = !changes.some(changesTree)
    for (const change of orders) {
      const { map, id, before, after } = change
      if (!exists(this.#draft, id)) continue
      if (newParents.has(id)) {
        const hasGone = newParents.get(id) === parentOf(this.#draft, id)
        if (hasGone && parentIn(this.#scene.value('placements', id)) !== newParents.get(id)) this.#draft.pencil(change)
      } else if (isMereReorder) {
        this.#mergeChange(change)
      } else {
        const { value } = mergeValue(map, { base: before, ours: after, theirs: this.#scene.value(map, id) }, 'theirs')
        this.#draft.pencil({ map, id, after: value })
      }
    }
  }

  /** What we add, move or bring back into something deleted goes to the nearest living ancestor, where we saw it. */
  #keepArrivals() {
    const draft = this.#draft
    const isStranded = (id: EntityId) => {
      const parent = parentOf(draft, id)
      if (parent === null || isAlive(draft, parent) || draft.value('trashed', id) || this.#doomed.has(id)) return false
      const deleted = lineage(draft, parent).find((each) => !this.#added.has(each)) ?? parent
      // A parent that was never there is no place that the author saw, and the rules refuse it.
      return (exists(draft, deleted) || this.#worlds.has(deleted)) && this.#theirs.haveDeleted(draft, deleted)
    }
    const arrivals = this.#ours.changes.filter((change) => {
      const { id } = change
      return isRevival(change) || (changesParent(change) && parentOf(draft, id) === parentIn(change.after))
    })
    const stranded = entitiesOf(arrivals).filter(isStranded)
    // From the top down, since keeping one keeps all that is inside it.
    for (const id of stranded.sort((a, b) => lineage(draft, a).length - lineage(draft, b).length)) {
      if (!isStranded(id)) continue
      rescue(draft, id, { parentWorld: this.#worlds.get(parentOf(draft, id)) })
      this.#kept.push(id)
    }
  }

  /** A part that arrives for a placed model that has been purged has nothing to be drawn from. */
  #trashPartsOfPurged() {
    const draft = this.#draft
    const isOrphan = (id: EntityId) => isPart(draft, id) && !exists(draft, modelRootOf(draft, id) ?? '')
    // One that is in the scene goes on being drawn through the root that it has.
    for (const { map, id } of this.#ours.changes) {
      if (map === 'contents' && !this.#added.has(id) && isOrphan(id)) draft.erase({ map, id })
    }
    const orphans = [...new Set([...this.#added, ...idsOf(this.#ours.changes, isRevival)])].filter(isOrphan)
    const spared = findSpared(draft, topMost(draft, orphans), (id) => !isOrphan(id))
    for (const id of spared) rescue(draft, id, { canHold: (each) => isAlive(draft, each) && !isOrphan(each) })
    for (const id of orphans) {
      draft.set('trashed', id, true)
      this.#conflicts.push({ kind: 'deleted', map: 'trashed', id, cause: modelRootOf(draft, id) })
    }
    this.#kept = this.#kept.filter((id) => !isOrphan(id)).concat(spared)
  }

  /** To undo bringing something back can be to move it into a deleted group again, which is a deletion too. */
  #spareFromMovesToTrash() {
    const draft = this.#draft
    const isTheirs = (id: EntityId) => this.#theirs.haveWorkedOn(draft, id)
    for (const id of movedToTrash(this.#scene, draft, this.#ours.changes)) {
      const wins = this.#winnerOf({ kind: 'unseen', map: 'trashed', id }) === 'ours'
      const spared = findSpared(draft, wins ? draft.childrenOf(id) : [id], isTheirs)
      if (!spared[0]) continue
      this.#conflicts.push({ kind: 'unseen', map: 'placements', id, cause: spared[0] })
      if (wins) for (const each of spared) rescue(draft, each)
      else for (const map of ['placements', 'orders'] as const) draft.erase({ map, id })
    }
  }

  /** Such an edit is made in the trash, so that it is there if anyone brings the entity back. */
  #reportEditsToDeleted() {
    const draft = this.#draft
    const edits = this.#ours.changes.filter((change) => !definitionOf(change.map).isIncidental && !isDeletion(change))
    const isLost = (id: EntityId) => {
      if (isAlive(draft, id) || lineage(draft, id).some((each) => this.#doomed.has(each))) return false
      return exists(draft, id) ? !this.#added.has(id) && this.#theirs.haveDeleted(draft, id) : !this.#added.has(id)
    }
    const lost = new Set(entitiesOf(edits).filter(isLost))
    if (lost.size === 0) return
    this.#conflicts = this.#conflicts.filter(({ kind, id }) => kind !== 'field' || !lost.has(id))
    for (const id of lost) {
      const cause = lineage(draft, id).find((each) => draft.value('trashed', each))
      this.#conflicts.push({ kind: 'deleted', map: 'trashed', id, cause })
    }
    const insisted = [...lost].filter((id) => this.#winnerOf({ kind: 'deleted', map: 'trashed', id }) === 'ours')
    for (const id of insisted.sort((a, b) => lineage(draft, a).length - lineage(draft, b).length)) {
      if (!exists(draft, id) || isOutdated(draft, id)) continue
      draft.set('trashed', id, false)
      rescue(draft, id)
    }
  }

  /** A deletion takes only what its author saw. */
  #delete() {
    const draft = this.#draft
    const doomed = [...this.#doomed].filter((id) => exists(draft, id))
    const living = doomed.filter((id) => isAlive(draft, id))
    const unseen = findSpared(draft, topMost(draft, living), (id) => this.#theirs.haveWorkedOn(draft, id))
    const causes = new Map<EntityId, EntityId>()
    for (const cause of unseen) {
      for (const id of lineage(draft, cause)) if (this.#doomed.has(id) && !causes.has(id)) causes.set(id, cause)
    }
    for (const [id, cause] of causes) this.#conflicts.push({ kind: 'unseen', map: 'trashed', id, cause })

    const standing = unseen.filter((id) => !this.#deletionWins(draft, id))
    const [isUnseen, holders] = [new Set(standing), holdersOf(draft, standing)]
    const stays = (id: EntityId): boolean =>
      holders.has(id) ||
      lineage(draft, id).some((each) => isUnseen.has(each)) ||
      // A model or an instance that stays, stays whole.
      [modelRootOf(draft, id) ?? '', instanceRootOf(draft, id) ?? ''].some(
        (root) => this.#doomed.has(root) && holders.has(root),
      )
    const isSpared = standing.length > 0 ? stays : () => false
    for (const id of doomed) if (!isSpared(id)) draft.pencil({ map: 'trashed', id, after: true })

    // Told of it, the author of a plain deletion has chosen to take their work along. An undo or an ungroup never does.
    const emptied = new Set(this.#ours.changes.filter(changesParent).map(({ before }) => parentIn(before)))
    const spares = (id: EntityId) => this.#ours.seen.takeBack !== undefined || emptied.has(id)
    const isTheirs = (id: EntityId) => !this.#doomed.has(id) && this.#theirs.haveWorkedOn(draft, id)
    const sparing = [...causes.keys()].filter((id) => spares(id) && this.#deletionWins(draft, id))
    for (const id of findSpared(draft, sparing, isTheirs)) rescue(draft, id)
  }

  /** Whether we delete an entity, alone or with an ancestor, even against their work. */
  #deletionWins(scene: Readable, id: EntityId) {
    const outermost = lineage(scene, id).findLast((each) => this.#doomed.has(each)) ?? id
    return this.#winnerOf({ kind: 'unseen', map: 'trashed', id: outermost }) === 'ours'
  }

  /** Taking back a parent's move leaves what they have since placed inside it where they put it in the world. */
  #keepPlacedInside() {
    const [scene, draft] = [this.#scene, this.#draft]
    const moved = idsOf(draft.changes, isMove)
    const isWithItsModel = (id: EntityId) =>
      isPart(draft, id) && lineage(draft, id).includes(modelRootOf(draft, id) ?? '')
    const isTheirs = (id: EntityId) =>
      isAlive(scene, id) && !isWithItsModel(id) && !followsParent(scene, id) && this.#theirs.havePlaced?.(id) === true
    // From the top down, so that what is inside one that stays put is found in its place.
    for (const id of subtrees(draft, topMost(draft, moved))) {
      const placement = draft.value('placements', id)
      if (!placement || moved.has(id) || !isTheirs(id)) continue
      const then = this.#theirs.parentWorldWhenPlaced?.(id) ?? worldMatrix(scene, placement.parent)
      const into = intoSpaceOf(draft, placement.parent)
      if (!into || isSameWorld(then, worldMatrix(draft, placement.parent))) continue
      draft.set('placements', id, { parent: placement.parent, ...restated(placement, then, into) })
    }
  }

  /** Asked before all our changes are merged. Our own change to what we delete must not pass for theirs. */
  #isWorkedOn(id: EntityId) {
    const scene = this.#scene
    this.#unopposed ??= withChanges(
      scene,
      this.#ours.changes.filter(({ map, id, before }) => isSameValue(map, before, scene.value(map, id))),
    )
    return isAlive(scene, id) && this.#theirs.haveWorkedOn(this.#unopposed, id)
  }
}
