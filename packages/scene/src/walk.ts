import type { EntityId } from '@manyhands/protocol'
import { parentOf, type Readable } from './tree.ts'

/** A scene, or a draft of one, that can be walked downwards too. */
export interface Walkable extends Readable {
  /** In sibling order, without the trashed. */
  childrenOf(parent: EntityId | null): readonly EntityId[]
}

/** Each root and all inside it, depth first. A descendant that fails `enters` is left out, with all inside it. */
export function subtrees(
  scene: Walkable,
  roots: readonly EntityId[],
  enters: (id: EntityId) => boolean = () => true,
): EntityId[] {
  const found = []
  const stack = roots.toReversed()
  for (let id = stack.pop(); id !== undefined; id = stack.pop()) {
    found.push(id)
    for (const child of scene.childrenOf(id).toReversed()) if (enters(child)) stack.push(child)
  }
  return found
}

/** Living entities, as the outliner lists them. */
export function inSceneOrder(scene: Walkable, ids: readonly EntityId[]): readonly EntityId[] {
  if (ids.length < 2) return ids
  const onTheWay = new Set<EntityId>()
  for (const id of ids) {
    for (let at: EntityId | null = id; at !== null && !onTheWay.has(at); at = parentOf(scene, at)) onTheWay.add(at)
  }
  const wanted = new Set(ids)
  const enters = (id: EntityId) => onTheWay.has(id)
  return subtrees(scene, scene.childrenOf(null).filter(enters), enters).filter((id) => wanted.has(id))
}

export const parentsOf = (scene: Readable, ids: readonly EntityId[]) => new Set(ids.map((id) => parentOf(scene, id)))
