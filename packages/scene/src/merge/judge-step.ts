import {
  bySlot,
  type Change,
  type Content,
  definitionOf,
  type MergeConflict,
  type Outcome,
  type SentStep,
  valueProblem,
} from '@manyhands/protocol'
import { sparingTheRest } from '../components/rules.ts'
import { type Guard, lockedBy } from '../lock-table.ts'
import { isReplacement } from '../models/versions.ts'
import { isRelink } from '../prefabs/links.ts'
import { isOfPart, unfold } from '../prefabs/parts.ts'
import { findViolations } from '../rules.ts'
import { changesTree, idsOf, isSameValue } from '../step.ts'
import { exists, topMost } from '../tree.ts'
import type { SceneView } from '../walk.ts'
import { brokenRule } from './conflicts.ts'
import { merge } from './merge.ts'
import { isMove, theirsFrom } from './seen.ts'
import { allChangesOf, settle } from './settle.ts'
import { mergeWithVersions } from './versions.ts'

export type Verdict = Omit<Outcome, 'step'> & { changes: Change[] }

/** What the room makes of a step that a client has sent. One that changes the tree, a type, a prefab or a model's version is taken whole or not at all. */
export function judgeStep(scene: SceneView, step: SentStep, guard: Guard): Verdict {
  const invalid = findInvalid(step) ?? findMissingModel(scene, step)
  if (invalid) return refusedWhole([invalid])

  const { kept, ...merged } = mergeStep(scene, step)
  const { fitting: changes, refused: misfits } = sparingTheRest(scene, merged.changes)
  // After one move of a held entity is refused, the next would seem to conflict. The lock is the cause of both.
  const conflicts = merged.conflicts.map((conflict) => {
    const holder = conflict.kind === 'field' && definitionOf(conflict.map).isLocked && guard.blocker(conflict.id)
    return holder ? brokenRule(conflict, lockedBy(scene, conflict.id, holder)) : conflict
  })
  const violations = findViolations(scene, changes, guard)
  for (const [change, reason] of violations) conflicts.push(brokenRule(change, reason))
  const refusals = conflicts.filter(({ kind }) => kind !== 'deleted')
  for (const [change, reason] of misfits) conflicts.push(brokenRule(change, reason))
  const isPinned = refusals.some(({ kind }) => kind === 'pinned')
  if (isPinned || (refusals.length > 0 && isIndivisible(scene, step.changes.concat(changes))))
    return refusedWhole(refusals)

  const taken = violations.size > 0 ? changes.filter((change) => !violations.has(change)) : changes
  const settled = settle(scene, taken, guard, { sent: step.changes })
  if (!settled.ok) return refusedWhole(step.changes.slice(0, 1).map((change) => brokenRule(change, settled)))
  return { changes: allChangesOf(settled), conflicts, kept, isRefusedWhole: false }
}

/** A replacement may count on parts in the trash that have been purged since. The server then makes new ones. */
function mergeStep(scene: SceneView, step: SentStep) {
  const theirs = theirsFrom(step.seen)
  const merged = merge(scene, step, theirs, 'theirs')
  const isPurged = ({ kind, id }: MergeConflict) => kind === 'deleted' && !exists(scene, id)
  const lacksOnlyParts = merged.conflicts.length > 0 && merged.conflicts.every(isPurged)
  return lacksOnlyParts && step.changes.some(isReplacement) ? mergeWithVersions(scene, step, theirs, 'theirs') : merged
}

const refusedWhole = (conflicts: MergeConflict[]): Verdict => ({
  changes: [],
  conflicts,
  kept: [],
  isRefusedWhole: true,
})

/** Where an entity moves and so does something inside it, the one move makes up for the other. */
function isIndivisible(scene: SceneView, changes: readonly Change[]) {
  if (changes.some((change) => changesTree(change) || change.map === 'componentTypes')) return true
  if (changes.some(({ map }) => map === 'sources')) return true
  if (changes.some((change) => isOfPart(change) || isRelink(change))) return true
  const moved = idsOf(changes, isMove)
  return topMost(scene, moved).length < moved.size
}

/** A step that the next one exactly takes back, as an undo does, has nothing to conflict with. Both are left out. */
export function withoutUndone<Sent extends SentStep>(steps: readonly Sent[]): Sent[] {
  const standing: Sent[] = []
  for (const step of steps) {
    const last = standing.at(-1)
    if (last && step.seen.takeBack && isReversal(last.changes, step.changes)) standing.pop()
    else standing.push(step)
  }
  return standing
}

function isReversal(earlier: readonly Change[], later: readonly Change[]) {
  if (earlier.length !== later.length) return false
  const written = bySlot(earlier)
  return later.every(({ map, id, before, after }) => {
    const undone = written.get({ map, id })
    return undone && isSameValue(map, undone.after, before) && isSameValue(map, undone.before, after)
  })
}

/** Such as one that came with an earlier step, which was refused. Nothing could be drawn for it. */
function findMissingModel(scene: SceneView, { changes, seen }: SentStep): MergeConflict | undefined {
  let brought: Set<string> | undefined
  const missing = unfold(changes).find(({ map, before, after }) => {
    const [was, is] = map === 'contents' ? ([before, after] as (Content | undefined)[]) : []
    if (is?.kind !== 'model' || (was?.kind === 'model' && was.asset === is.asset)) return false
    brought ??= idsOf([...changes, ...(seen.resources ?? [])], (change) => change.map === 'assets')
    return !scene.value('assets', is.asset) && !brought.has(is.asset)
  })
  return missing && brokenRule(missing, { code: 'not-found', message: 'The scene does not have that model.' })
}

function findInvalid({ changes, seen: { resources = [] } }: SentStep): MergeConflict | undefined {
  const invalid = (change: Change, problem: string) =>
    brokenRule(change, { code: 'invalid', message: `Invalid value in ${change.map}: ${problem}.` })
  const isResource = ({ map }: Change) => definitionOf(map).owner === 'resource'
  for (const change of resources) if (!isResource(change)) return invalid(change, 'it is no resource')
  for (const change of changes.concat(resources)) {
    const { map, id, before, after } = change
    if (after === undefined && !isResource(change)) return invalid(change, 'a key cannot be removed')
    const problem =
      (after !== undefined && valueProblem(map, id, after)) || (before !== undefined && valueProblem(map, id, before))
    if (problem) return invalid(change, problem)
  }
  return undefined
}
