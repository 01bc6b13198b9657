import {
  type Change,
  type Content,
  definitionOf,
  type EntityId,
  type Failure,
  fail,
  LIMITS,
  type MapName,
} from '@manyhands/protocol'
import { componentViolations } from './components/rules.ts'
import { holeViolations } from './holes.ts'
import { type Guard, lockedBy } from './lock-table.ts'
import { prefabViolations } from './prefab-rules.ts'
import { growthBy } from './scene-bytes.ts'
import { changesParent, isDeletion, parentIn } from './step.ts'
import { describe, exists, lineage, parentOf, type Readable } from './tree.ts'
import { levelsOf, type SceneView } from './walk.ts'
import { withChanges } from './with-changes.ts'

const WAY_OUT = 'To make room, delete some, and have an owner empty the trash.'
const TOO_LARGE = `A scene holds at most ${LIMITS.sceneBytes / 2 ** 20} MB in its entities, the trashed included. ${WAY_OUT}`
const TOO_MANY = `A scene holds at most ${LIMITS.entities.toLocaleString('en')} entities, the trashed included. ${WAY_OUT}`
const TOO_DEEP = `Entities nest at most ${LIMITS.depth.toLocaleString('en')} deep.`

/**
 * Which of one edit's changes may not be made, and why. The others are sound without them.
 * A client asks before it writes, and the server asks again, with the last word.
 */
export function findViolations(scene: SceneView, changes: readonly Change[], guard: Guard): Map<Change, Failure> {
  const violations = new Map<Change, Failure>()
  const added = new Map<MapName, number>()
  // An export of a full scene comes back with one entity more: its model's root.
  const mostEntities = LIMITS.entities + Number(scene.count('contents') === 0 && changes.some(isModelRoot))
  const additions = withChanges(
    scene,
    changes.filter(({ map, id }) => map === 'placements' && !exists(scene, id)),
  )

  for (const change of changes) {
    const locked = lockViolation(scene, additions, change, guard)
    if (locked) violations.set(change, locked)
    else if (guard.full && !isDeletion(change)) violations.set(change, fail('limit', guard.full))
    else if (change.before === undefined) {
      const count = (added.get(change.map) ?? scene.count(change.map)) + 1
      added.set(change.map, count)
      if (count > mostEntities) violations.set(change, fail('limit', TOO_MANY))
    }
  }

  const growth = changes.reduce((sum, change) => sum + growthBy(change), 0)
  if (growth > 0 && scene.bytes + growth > LIMITS.sceneBytes) {
    for (const change of changes) if (growthBy(change) > 0) violations.set(change, fail('limit', TOO_LARGE))
  }

  for (const [change, failure] of componentViolations(scene, changes)) violations.set(change, failure)

  for (const [change, failure] of holeViolations(scene, changes)) violations.set(change, failure)
  for (const [change, failure] of prefabViolations(scene, changes, guard)) violations.set(change, failure)

  if (!changes.some(mayBreakTree)) return violations
  // Refusing one reparent puts its entity back, which can close a cycle with another: go on until none is left.
  for (let known = -1; known < violations.size; ) {
    known = violations.size
    const standing = changes.filter((change) => !violations.has(change))
    for (const [change, failure] of treeViolations(scene, standing)) violations.set(change, failure)
  }
  return violations
}

const isModelRoot = ({ map, after }: Change) => map === 'contents' && (after as Content | undefined)?.kind === 'model'

/** Nothing can be wrong with a new entity at the top. */
const mayBreakTree = (change: Change) =>
  changesParent(change) && !(change.before === undefined && parentIn(change.after) === null)

function lockViolation(scene: SceneView, additions: Readable, change: Change, guard: Guard): Failure | undefined {
  const { map, id, after } = change
  if (!definitionOf(map).isLocked || !exists(scene, id)) return undefined
  const blocker = guard.blocker(id)
  if (blocker) return lockedBy(scene, id, blocker)

  // Put under something that is on the move, an entity would not stay where its author saw it.
  // A parent that the same edit adds is held by nobody yet, so the nearest one that is already there decides.
  const named = changesParent(change) && parentIn(after)
  const parent = named && (exists(scene, named) ? named : lineage(additions, named).find((each) => exists(scene, each)))
  const carrier = parent && guard.carrier(parent)
  return parent && carrier ? lockedBy(scene, parent, carrier) : undefined
}

function treeViolations(scene: SceneView, changes: readonly Change[]): [Change, Failure][] {
  const reparents = changes.filter(mayBreakTree)
  if (reparents.length === 0) return []
  const after = withChanges(scene, changes)
  const [depthOf, formerDepthOf] = [depthFinder(after), depthFinder(scene)]

  return reparents.flatMap((change): [Change, Failure][] => {
    const { id } = change
    const depth = depthOf(id)
    if (depth === 'cycle') return [[change, fail('cycle', `${describe(after, id)} cannot go inside itself.`)]]
    if (depth === 'orphan')
      return [[change, fail('invalid', `${describe(after, id)} has a parent that does not exist.`)]]
    const sinks = exists(scene, id) && depth > Number(formerDepthOf(id))
    const height = sinks ? levelsOf(scene, [id]).length - 1 : 0
    return depth + height > LIMITS.depth ? [[change, fail('limit', TOO_DEEP)]] : []
  })
}

type Depth = number | 'cycle' | 'orphan'

/**
 * Top-level entities are at depth 1, but a model's root there is at 0, so that an export of the deepest scene can come
 * back. Each entity is visited once, however many are asked about.
 */
function depthFinder(scene: Readable): (id: EntityId) => Depth {
  const depths = new Map<EntityId | null, Depth>([[null, 0]])
  return (id) => {
    const path: EntityId[] = []
    let at: EntityId | null = id
    while (at !== null && !depths.has(at)) {
      // Meeting this mark on the way up is what shows a cycle.
      depths.set(at, 'cycle')
      path.push(at)
      at = parentOf(scene, at)
    }
    let depth = depths.get(at) ?? 0
    for (const each of path.toReversed()) {
      const parent = parentOf(scene, each)
      if (parent !== null && !exists(scene, parent)) depth = 'orphan'
      else if (typeof depth === 'number' && (parent !== null || scene.value('contents', each)?.kind !== 'model'))
        depth++
      depths.set(each, depth)
    }
    return depth
  }
}
