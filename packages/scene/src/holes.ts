import { type Change, type EntityId, type Failure, fail, LIMITS } from '@manyhands/protocol'
import { isShape } from './kinds/index.ts'
import { changesParent } from './step.ts'
import { describe, parentOf, type Readable } from './tree.ts'
import type { SceneView } from './walk.ts'
import { withChanges } from './with-changes.ts'

export const isHole = (scene: Readable, id: EntityId) =>
  scene.value('shapes', id)?.hole === true && isShape(scene.value('contents', id))

/** Entities in whatever form their reader has them. */
export interface HoleTree<Item> {
  parentOf(item: Item): Item | undefined
  isGroup(item: Item): boolean
  /** Its children that are holes, but for the hidden. */
  holesIn(item: Item): Iterable<Item>
}

/** The holes that may cut a shape: its own, and those of each group around it. None cuts what is inside itself. */
export function holesOver<Item>(tree: HoleTree<Item>, shape: Item): Item[] {
  const holes = [...tree.holesIn(shape)]
  for (let inner = shape, outer = tree.parentOf(inner); outer; inner = outer, outer = tree.parentOf(inner)) {
    if (tree.isGroup(outer)) for (const hole of tree.holesIn(outer)) if (hole !== inner) holes.push(hole)
  }
  return holes
}

const mayAddHole = (change: Change) =>
  change.map === 'shapes' || change.map === 'trashed' || change.map === 'contents' || changesParent(change)

/** The changes that would leave an entity with more holes directly inside it than it may have. */
export function holeViolations(scene: SceneView, changes: readonly Change[]): [Change, Failure][] {
  if (scene.count('shapes') === 0 && !changes.some(({ map }) => map === 'shapes')) return []
  const after = withChanges(scene, changes)
  const holderOf = (view: Readable, id: EntityId) =>
    isHole(view, id) && !view.value('trashed', id) ? parentOf(view, id) : null

  const holes = new Map<EntityId, Set<EntityId>>()
  return changes.flatMap((change): [Change, Failure][] => {
    const parent = mayAddHole(change) ? holderOf(after, change.id) : null
    if (parent === null || parent === holderOf(scene, change.id)) return []
    const inside =
      holes.get(parent) ??
      new Set(
        [...scene.childrenOf(parent)].filter((id) => holderOf(after, id) === parent && holderOf(scene, id) === parent),
      )
    holes.set(parent, inside)
    if (inside.size < LIMITS.holes) inside.add(change.id)
    if (inside.has(change.id)) return []
    return [
      [change, fail('limit', `${describe(after, parent)} can have at most ${LIMITS.holes} holes directly inside it.`)],
    ]
  })
}
