import {
  type BranchSide,
  type Change,
  type Choices,
  type Direction,
  type Holder,
  type MergePlan,
  shownName,
} from '@manyhands/protocol'
import { draftOf } from '../draft.ts'
import type { Winner } from '../fields.ts'
import { actionsOf } from '../review/actions.ts'
import { idsOf, isOfEntity } from '../step.ts'
import { isAlive } from '../tree.ts'
import type { SceneView } from '../walk.ts'
import { withChanges } from '../with-changes.ts'
import type { Dispute } from './disputes.ts'
import { mergeScenes } from './merge-scenes.ts'
import { changesBetween, type Lineage, otherSide, versionsOf } from './versions.ts'

export const receiverOf = (direction: Direction): BranchSide => (direction === 'merge' ? 'parent' : 'branch')

interface BranchMerge {
  direction: Direction
  choices: Choices
  lineage: Lineage
}

/** One flag can delete a group of any size, and all that is inside it must then be compared. So that counts too. */
export function bringsAtMost(
  limit: number,
  scene: SceneView,
  side: BranchSide,
  { direction, lineage }: Omit<BranchMerge, 'choices'>,
) {
  const { base, slots, ...sides } = versionsOf(scene, side, lineage)
  const changes = changesBetween(base, sides[otherSide(receiverOf(direction))], slots)
  const inside = idsOf(changes, ({ map }) => map === 'trashed')
  for (const id of inside) {
    for (const child of scene.allChildrenOf(id)) if (inside.add(child).size > limit) return false
  }
  return changes.length <= limit
}

/** Works out a merge or an update. `scene` is either side, and the other is known by its changes alone. */
export function mergeBranch(scene: SceneView, side: BranchSide, { direction, choices, lineage }: BranchMerge) {
  const versions = versionsOf(scene, side, lineage)
  const receiver = receiverOf(direction)
  const giver = otherSide(receiver)
  const winnerOf = (chosen: BranchSide): Winner => (chosen === giver ? 'ours' : 'theirs')
  const theirs = versions[receiver]
  const { changes, carried, disputes, open, notes } = mergeScenes(
    { base: versions.base, ours: versions[giver], theirs, slots: versions.slots },
    (key) => choices[key] && winnerOf(choices[key]),
  )

  function tell({ key, ids, subject, field, versions: both }: Dispute) {
    const [parent, branch] = (['parent', 'branch'] as const).map((each) => {
      const { text, changes: own } = both[winnerOf(each)]
      return { text, by: distinct(own.flatMap((change) => lineage.sides[each].authorsOf(change, field))) }
    }) as [Version, Version]
    const message = `${subject} In the parent: ${sentence(parent)} In the branch: ${sentence(branch)}`
    return { key, ids, message, subject, parent, branch }
  }

  const after = withChanges(theirs, changes)
  const visible = changes.filter(
    (change) => !isOfEntity(change) || isAlive(theirs, change.id) || isAlive(after, change.id),
  )
  const plan: MergePlan = {
    actions: actionsOf(theirs, visible),
    conflicts: disputes.map(tell),
    notes,
    contributors: distinct(carried.flatMap((change) => lineage.sides[giver].authorsOf(change))),
  }
  return {
    plan,
    open: open.map(({ key }) => key),
    changes,
    carried,
    receiver: theirs,
    /** The parent, and the receiver with some changes, each as what it would take to make the branch so. */
    overBranch(written: readonly Change[]) {
      const slots = draftOf(theirs, written).changes
      const towards = (to: Parameters<typeof changesBetween>[1]) =>
        changesBetween(versions.branch, to, [...versions.slots, ...slots]).map(({ map, id, after }) => ({
          map,
          id,
          after,
        }))
      return { parent: towards(versions.parent), result: towards(withChanges(theirs, written)) }
    },
  }
}

type Version = { text: string; by: Holder[] }

export const namesOf = (people: readonly Pick<Holder, 'name' | 'guest'>[]) =>
  new Intl.ListFormat('en-GB').format(people.map(shownName))

const sentence = ({ text, by }: Version) => (by.length > 0 ? `${text} (${namesOf(by)}).` : `${text}.`)

const distinct = (people: readonly Holder[]) => [...new Map(people.map((each) => [shownName(each), each])).values()]
