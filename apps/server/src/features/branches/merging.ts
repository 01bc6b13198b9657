// A merge, from what is stored to what must be written. It runs on whichever thread has the scene.
import {
  type BranchSide,
  type Choices,
  type Direction,
  ManyhandsError,
  type MergeReview,
  packChanges,
  unpackChanges,
} from '@manyhands/protocol'
import { type Guard, NO_LOCKS, type Scene } from '@manyhands/scene'
import { asEdit, bringsAtMost, type Lineage, mergeBranch, namesOf, receiverOf, Side } from '@manyhands/scene/branches'
import { editsIn } from '../../rooms/elsewhere/scene-copy.ts'

const MAX_CREDITS = 8
/** A few milliseconds of work. */
const SMALL = { weight: 192 * 1024, changes: 600 }

/** What was last saved of a side, and its scene's edits since. */
export interface StoredSide {
  changes: Uint8Array
  edits?: Uint8Array
}

export interface StoredLineage extends Record<BranchSide, StoredSide> {
  merges: { id: string; changes: Uint8Array }[]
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

export const lineageIn = ({ parent, branch, merges }: StoredLineage): Lineage => ({
  sides: { parent: sideOf(parent), branch: sideOf(branch) },
  merges: merges.map(({ id, changes }) => ({ id, changes: unpackChanges(jsonIn(changes)) })),
})

/** Undefined unless the merge is so little work that the rooms' thread can do it. `scene` is that `side`. */
export function lineageIfSmall(scene: Scene, side: BranchSide, { direction }: MergeOrder, stored: StoredLineage) {
  const weight = [stored.parent, stored.branch, ...stored.merges].reduce((sum, each) => sum + weightOf(each), 0)
  const lineage = weight <= SMALL.weight ? lineageIn(stored) : undefined
  return lineage && bringsAtMost(SMALL.changes, scene, side, { direction, lineage }) ? lineage : undefined
}

/** `scene` is the branch, in whichever direction. */
export function reviewMerge(scene: Scene, order: MergeOrder, lineage: Lineage): MergeReview {
  const { plan: told, open, changes, receiver, overBranch } = mergeBranch(scene, 'branch', { ...order, lineage })
  const planned = asEdit(receiver, changes, NO_LOCKS)
  const notes = planned.ok ? told.notes : [...told.notes, `It cannot be merged as it is. ${planned.message}`]
  return { ...told, notes, open, ...overBranch(planned.ok ? planned.changes : changes) }
}

/** `scene` receives it. `record` must be stored before the changes are, and there is none if there is nothing to bring. */
export function planMerge(scene: Scene, guard: Guard, order: MergeOrder, lineage: Lineage) {
  const { id, direction, names } = order
  const { plan: told, open, changes, carried } = mergeBranch(scene, receiverOf(direction), { ...order, lineage })
  const [unanswered] = told.conflicts.filter(({ key }) => open.includes(key))
  if (unanswered) {
    const count = open.length === 1 ? 'One conflict needs' : `${open.length} conflicts need`
    throw new ManyhandsError('conflict', `${count} a choice, and nothing was changed. ${unanswered.message}`)
  }
  if (carried.length === 0) return { told, changes: [], cause: undefined, record: undefined }

  // First, where the activity list looks for it.
  const planned = asEdit(scene, [{ map: 'merges', id, after: true }, ...changes], guard)
  if (!planned.ok) throw new ManyhandsError(planned.code === 'locked' ? 'locked' : 'conflict', planned.message)

  const { contributors } = told
  const others = contributors.length - MAX_CREDITS
  const credited = others > 1 ? [...contributors.slice(0, MAX_CREDITS), { name: `${others} others` }] : contributors
  const deed = direction === 'merge' ? `Merged “${names.branch}”` : `Updated from “${names.parent}”`
  return {
    told,
    changes: planned.changes,
    cause: credited.length > 0 ? `${deed}, with work by ${namesOf(credited)}` : deed,
    record: { changes: bytesOf(packChanges(carried)) },
  }
}
