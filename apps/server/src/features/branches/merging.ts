// A merge, from what is stored to what must be written. It runs on whichever thread has the scene.
import {
  type BranchSide,
  type Change,
  type Choices,
  type Direction,
  ManyhandsError,
  type MergeReview,
  packChanges,
  unpackChanges,
} from '@manyhands/protocol'
import { allChangesOf, type Guard, NO_LOCKS, overwrite, plan, type Scene, type SceneView } from '@manyhands/scene'
import { mergeBranch, namesOf, receiverOf, Side } from '@manyhands/scene/branches'
import { editsIn } from '../../rooms/elsewhere/scene-copy.ts'

const MAX_CREDITS = 8
/** A few milliseconds of work. */
const SMALL = { bytes: 32 * 1024, entities: 2_000 }

/** What was last saved of a side, and its scene's edits since. */
export interface StoredSide {
  changes: Uint8Array
  edits?: Uint8Array
}

export interface StoredLineage extends Record<BranchSide, StoredSide> {
  merges: { id: string; number: number; changes: Uint8Array }[]
}

export interface MergeOrder {
  id: string
  direction: Direction
  choices: Choices
  names: Record<BranchSide, string>
}

export const bytesOf = (json: unknown): Uint8Array => Buffer.from(JSON.stringify(json))
const jsonIn = (bytes: Uint8Array) => JSON.parse(new TextDecoder().decode(bytes))

export function sideOf({ changes, edits }: StoredSide) {
  const side = new Side(jsonIn(changes))
  for (const edit of editsIn(edits)) side.add(edit.changes, edit.author)
  return side
}

/** Roughly, as bytes of a stored document that would take as long to read. */
export const weightOf = ({ changes, edits }: StoredSide) => changes.length / 8 + (edits?.length ?? 0)

/** One flag can delete a group of any size, and all that is inside it must then be compared. */
export function isSmall(scene: Scene, { parent, branch, merges }: StoredLineage) {
  if ([parent, branch, ...merges].reduce((sum, each) => sum + weightOf(each), 0) > SMALL.bytes) return false
  const changes = [parent, branch].flatMap((side) => sideOf(side).changes)
  const inside = new Set(changes.flatMap(({ map, id }) => (map === 'trashed' ? id : [])))
  for (const id of inside) {
    for (const child of scene.allChildrenOf(id)) if (inside.add(child).size > SMALL.entities) return false
  }
  return true
}

function workOut(scene: Scene, side: BranchSide, { direction, choices }: MergeOrder, stored: StoredLineage) {
  const sides = { parent: sideOf(stored.parent), branch: sideOf(stored.branch) }
  const merges = stored.merges.map(({ id, changes }) => ({ id, changes: unpackChanges(jsonIn(changes)) }))
  return mergeBranch(scene, side, { direction, choices, lineage: { sides, merges } })
}

const asEdit = (scene: SceneView, changes: Change[], guard: Guard) =>
  plan(scene, [{ ...overwrite('Merge', changes), isRewind: true }], guard)

/** `scene` is the branch, in whichever direction. */
export function reviewMerge(scene: Scene, order: MergeOrder, stored: StoredLineage): MergeReview {
  const { plan: told, open, changes, receiver, overBranch } = workOut(scene, 'branch', order, stored)
  const planned = asEdit(receiver, changes, NO_LOCKS)
  const notes = planned.ok ? told.notes : [...told.notes, `It cannot be merged as it is. ${planned.message}`]
  return { ...told, notes, open, ...overBranch(planned.ok ? allChangesOf(planned.step) : changes) }
}

/** `scene` receives it. `record` must be stored before the changes are, and there is none if there is nothing to bring. */
export function planMerge(scene: Scene, guard: Guard, order: MergeOrder, stored: StoredLineage) {
  const { id, direction, names } = order
  const { plan: told, open, changes, carried } = workOut(scene, receiverOf(direction), order, stored)
  const [unanswered] = told.conflicts.filter(({ key }) => open.includes(key))
  if (unanswered) {
    const count = open.length === 1 ? 'One conflict needs' : `${open.length} conflicts need`
    throw new ManyhandsError('conflict', `${count} a choice, and nothing was changed. ${unanswered.message}`)
  }
  if (carried.length === 0) return { told, changes: [], cause: undefined, record: undefined }

  const planned = asEdit(scene, [...changes, { map: 'merges', id, after: true }], guard)
  if (!planned.ok) throw new ManyhandsError(planned.code === 'locked' ? 'locked' : 'conflict', planned.message)

  const { contributors } = told
  const others = contributors.length - MAX_CREDITS
  const credited = others > 1 ? [...contributors.slice(0, MAX_CREDITS), { name: `${others} others` }] : contributors
  const deed = direction === 'merge' ? `Merged “${names.branch}”` : `Updated from “${names.parent}”`
  return {
    told,
    changes: allChangesOf(planned.step),
    cause: credited.length > 0 ? `${deed}, with work by ${namesOf(credited)}` : deed,
    record: { number: (stored.merges.at(-1)?.number ?? 0) + 1, changes: bytesOf(packChanges(carried)) },
  }
}
