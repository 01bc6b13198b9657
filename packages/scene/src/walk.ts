import type { EntityId, MapName, Reference, Slot } from '@manyhands/protocol'
import type { MeshBounds } from './mesh-bounds.ts'
import { parentOf, type Readable } from './tree.ts'

/** A scene, or a draft of one, that can be walked downwards too. */
export interface Walkable extends Readable {
  /** In sibling order, without the trashed. */
  childrenOf(parent: EntityId | null): readonly EntityId[]
}

/** All that commands, rules and merges read: a live scene, its past, or either with changes laid over it. */
export interface SceneView extends Walkable {
  /** Which scene of its server it is, where that is known. */
  readonly id: string | undefined
  readonly meshBounds: MeshBounds
  ids(map: MapName): Iterable<string>
  count(map: MapName): number
  /** What counts towards the limit on a scene's size. */
  readonly bytes: number
  /** In no order, and with the trashed. */
  allChildrenOf(parent: EntityId | null): Iterable<EntityId>
  /** An order after this one is after all of a parent's children. */
  lastOrder(parent: EntityId | null): string
  /** The values that refer to something, in the trash too. */
  referrers(reference: Reference): Slot[]
}

/** Each root and all inside it, depth first. A descendant that fails `enters` is left out, with all inside it. */
export function subtrees(
  scene: Walkable,
  roots: readonly EntityId[],
  enters: (id: EntityId) => boolean = () => true,
): EntityId[] {
  const found = []
  const stack: EntityId[] = []
  for (const root of roots) {
    for (let id: EntityId | undefined = root; id !== undefined; id = stack.pop()) {
      found.push(id)
      // Crossed reparents leave a client with a cycle until the server has judged them.
      for (const child of scene.childrenOf(id).toReversed()) if (child !== root && enters(child)) stack.push(child)
    }
  }
  return found
}

/** The same with the trashed, a level at a time. */
export function levelsOf(scene: SceneView, roots: readonly EntityId[]): EntityId[][] {
  const levels = []
  const tops = new Set(roots)
  for (let level = [...tops]; level.length > 0; ) {
    levels.push(level)
    level = level.flatMap((id) => [...scene.allChildrenOf(id)].filter((child) => !tops.has(child)))
  }
  return levels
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
