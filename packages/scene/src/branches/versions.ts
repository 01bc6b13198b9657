// The three scenes that a merge compares, each as a few changes laid over the one that is at hand.
import { type BranchSide, bySlot, type Change, ENTITY_MAPS, type Slot } from '@manyhands/protocol'
import { Draft, draftOf } from '../draft.ts'
import { mergeValue } from '../fields.ts'
import { entitiesOf, idsOf, isAddition, isOfEntity, isSameValue } from '../step.ts'
import { exists, isAlive, parentOf, type Readable } from '../tree.ts'
import type { SceneView } from '../walk.ts'
import type { Side } from './side.ts'

/** A merge or an update, by how it moved the base: to the side that it came from, as that then was. */
export interface PastMerge {
  id: string
  changes: Change[]
}

/** All that has happened to a branch and its parent since they parted. */
export interface Lineage {
  sides: Record<BranchSide, Side>
  /** Oldest first. */
  merges: readonly PastMerge[]
}

export const otherSide = (side: BranchSide): BranchSide => (side === 'parent' ? 'branch' : 'parent')

/** A scene's name is its own, and so is its record of merges. */
const isShared = ({ map }: Slot) => map !== 'title' && map !== 'merges'

/** `scene` is one of the two sides. Outside `slots`, all three are the same. */
export function versionsOf(scene: SceneView, side: BranchSide, { sides, merges }: Lineage) {
  const origin = originOf(scene, sides[side])
  const other = draftOf(origin, sides[otherSide(side)].changes)
  const now = side === 'parent' ? { parent: scene, branch: other } : { parent: other, branch: scene }

  const base = new Draft(origin)
  for (const [at, { id, changes }] of merges.entries()) {
    const receiver = sides.parent.stands(id) === undefined ? 'branch' : 'parent'
    const stands = sides[receiver].stands(id)
    if (stands) advance(base, changes)
    else if (stands === false) {
      const isMadeAgain = merges.slice(at).some((later) => sides[receiver].stands(later.id))
      buryAdditions(base, changes, isMadeAgain ? undefined : now[receiver])
    }
  }
  const slots = bySlot([...sides.parent.changes, ...sides.branch.changes, ...base.changes]).values()
  return { base, ...now, slots: slots.filter(isShared) as Slot[] }
}

/** A side as it was when the two parted. */
export const originOf = (scene: SceneView, { changes }: Side) =>
  draftOf(
    scene,
    changes.map(({ map, id, before }) => ({ map, id, after: before })),
  )

/** By field, since an earlier merge of the same value may have been taken back. */
function advance(base: Draft, changes: readonly Change[]) {
  for (const { map, id, before, after } of changes) {
    const { value } = mergeValue(map, { base: before, ours: after, theirs: base.value(map, id) }, 'ours')
    base.pencil({ map, id, after: value })
  }
}

/**
 * Taking back a merge leaves what it added in the receiver's trash, and may alter it there. With the base the same, none
 * of that passes for the receiver's own work. Once the merge has been made again, there is no `receiver` to go by.
 */
function buryAdditions(base: Draft, changes: readonly Change[], receiver: Readable | undefined) {
  const added = idsOf(changes, isAddition)
  for (const change of changes) if (isOfEntity(change) && added.has(change.id)) base.pencil(change)
  for (const id of added) {
    if (receiver && exists(receiver, id) && !isAlive(receiver, id))
      for (const map of ENTITY_MAPS) base.pencil({ map, id, after: receiver.value(map, id) })
    else if (!added.has(parentOf(base, id) ?? '')) base.pencil({ map: 'trashed', id, after: true })
  }
}

/** What the base has and a side lacks altogether, put in that side's trash. A purge then merges as the deletion that it was. */
export function withPurged(side: SceneView, base: Readable, slots: readonly Slot[]): Draft {
  const draft = new Draft(side)
  for (const id of entitiesOf(slots).filter((each) => exists(base, each) && !exists(side, each))) {
    for (const map of ENTITY_MAPS) draft.pencil({ map, id, after: base.value(map, id) })
    const parent = parentOf(base, id)
    if (parent === null || exists(side, parent)) draft.pencil({ map: 'trashed', id, after: true })
  }
  return draft
}

export const changesBetween = (from: Readable, to: Readable, slots: readonly Slot[]): Change[] =>
  slots
    .map(({ map, id }) => ({ map, id, before: from.value(map, id), after: to.value(map, id) }))
    .filter(({ map, before, after }) => !isSameValue(map, before, after))
