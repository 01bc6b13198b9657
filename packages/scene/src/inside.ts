// How what is inside an entity is kept when that entity goes. Every deletion that spares something comes through here.
import type { Mat4 } from '@manyhands/gizmo-core'
import { IDENTITY } from '@manyhands/gizmo-core/math'
import type { EntityId, Placement } from '@manyhands/protocol'
import type { Draft } from './draft.ts'
import { intoSpaceOf, restated } from './space/placing.ts'
import { isAlive, lineage, type Readable, worldMatrix } from './tree.ts'
import { subtrees, type Walkable } from './walk.ts'

/** The outermost entities, from these roots down, that are not to go with them. */
export function findSpared(scene: Walkable, roots: readonly EntityId[], isSpared: (id: EntityId) => boolean) {
  const spared: EntityId[] = []
  const goes = (id: EntityId) => !(isSpared(id) && spared.push(id))
  subtrees(scene, roots.filter(goes), goes)
  return spared
}

/** The entities that have one of these inside them. */
export const holdersOf = (scene: Readable, ids: readonly EntityId[]) =>
  new Set(ids.flatMap((id) => lineage(scene, id).slice(1)))

interface Refuge {
  /** The parent's world matrix, if it is not as the scene has it. */
  parentWorld?: Mat4 | undefined
  /** By default, any ancestor that is not in the trash will do. */
  canHold?: (id: EntityId) => boolean
}

/** The same place in the world, under the nearest of its parent and ancestors that can hold it. */
export function inRefuge(scene: Readable, placement: Placement, { parentWorld, canHold }: Refuge = {}): Placement {
  if (placement.parent === null) return placement
  const isFit = (id: EntityId) => (canHold ? canHold(id) : isAlive(scene, id)) && intoSpaceOf(scene, id)
  const parent = lineage(scene, placement.parent).find(isFit) ?? null
  const world = parentWorld ?? worldMatrix(scene, placement.parent)
  return { parent, ...restated(placement, world, intoSpaceOf(scene, parent) ?? IDENTITY) }
}

/** Moves an entity there, after its new siblings. */
export function rescue(draft: Draft, id: EntityId, refuge?: Refuge) {
  const placement = draft.value('placements', id)
  const rescued = placement && inRefuge(draft, placement, refuge)
  if (!rescued || rescued.parent === placement.parent) return
  draft.set('placements', id, rescued)
  draft.orderLast(id, rescued.parent)
}
