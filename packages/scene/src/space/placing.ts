import type { Mat4, Pose, Vec3 } from '@manyhands/gizmo-core'
import {
  composeMatrix,
  IDENTITY,
  invertMatrix,
  multiplyMatrices,
  nearestPose,
  transformPoint,
} from '@manyhands/gizmo-core/math'
import { type EntityId, fail, type Result, type Success } from '@manyhands/protocol'
import type { Draft } from '../draft.ts'
import { describe, parentOf, type Readable, worldMatrix } from '../tree.ts'
import { REST_POSE } from './pose.ts'
import { isSheared } from './shear.ts'
import { type WorldOf, worldMatrices } from './world-matrices.ts'

/** Less than this is rounding, and not worth a write. */
const ROUNDING = 1e-10

export const flatParent = () =>
  fail('invalid', 'The new parent is scaled to 0, so nothing inside it can keep its place.')

export const stuckInFlatParent = (scene: Readable, id: EntityId) =>
  fail('invalid', `${describe(scene, id)} is inside something scaled to 0, so it cannot be moved.`)

/** Less than this, relative to the size of the numbers, is the rounding of a reparent and no move. */
export const isSameWorld = (a: Mat4, b: Mat4) =>
  a.every((value, at) => Math.abs(value - (b[at] ?? 0)) <= 1e-9 * (1 + Math.abs(value)))

/** From the world's space into an entity's, unless that is scaled to 0. */
export const intoSpaceOf = (scene: Readable, id: EntityId | null) => invertMatrix(worldMatrix(scene, id))

/** The same place in the world, or the nearest without shear, as another parent sees it. */
export function restated(pose: Pose, oldParentWorld: Mat4, intoNewParent: Mat4): Pose {
  const change = multiplyMatrices(intoNewParent, oldParentWorld)
  const onlyShifts = IDENTITY.every((value, at) => at >= 12 || Math.abs(value - (change[at] ?? 0)) < ROUNDING)
  if (!onlyShifts) return nearestPose(multiplyMatrices(change, composeMatrix(pose)), pose)
  return { position: transformPoint(change, pose.position), rotation: pose.rotation, scale: pose.scale }
}

/** Whether `restated` has to settle for the nearest pose, which is another shape. */
export const isReshaped = (pose: Pose, oldParentWorld: Mat4, intoNewParent: Mat4) =>
  isSheared(multiplyMatrices(multiplyMatrices(intoNewParent, oldParentWorld), composeMatrix(pose)))

/** The children that a parent's scale skews. They change shape if they are to stay in place without it. */
export function skewedBy(draft: Draft, parent: EntityId, scale: Vec3): EntityId[] {
  const stretch = composeMatrix({ ...REST_POSE, scale })
  return draft
    .childrenOf(parent)
    .filter((id) => isReshaped(draft.value('placements', id) ?? REST_POSE, stretch, IDENTITY))
}

/** A success that lists what was reshaped, if anything was. */
export const noting = (reshaped: EntityId[] | undefined, ids: EntityId[]): Success =>
  reshaped?.length ? { ok: true, ids, reshaped } : { ok: true, ids }

/** Makes entities the last children of a parent, where they stand in the world. Its own children are left alone. */
export function adopt(draft: Draft, ids: readonly EntityId[], parent: EntityId | null): Result {
  const worldOf = worldMatrices(draft)
  const intoParent = intoSpaceOf(draft, parent)
  const reshaped = []
  for (const id of ids) {
    const placement = draft.value('placements', id)
    if (!placement || placement.parent === parent) continue
    if (!intoParent) return flatParent()
    const oldParentWorld = worldOf(placement.parent)
    if (isReshaped(placement, oldParentWorld, intoParent)) reshaped.push(id)
    draft.set('placements', id, { parent, ...restated(placement, oldParentWorld, intoParent) })
    draft.orderLast(id, parent)
  }
  return noting(reshaped, [...ids])
}

/** Moves each entity by its own distance along one of the world's axes. None may be inside another. */
export function shiftAlong(draft: Draft, worldOf: WorldOf, axis: number, metres: Map<EntityId, number>): Result {
  for (const [id, distance] of metres) {
    const placement = draft.value('placements', id)
    if (!placement || Math.abs(distance) < ROUNDING) continue
    const intoParent = invertMatrix(worldOf(parentOf(draft, id)))
    if (!intoParent) return stuckInFlatParent(draft, id)
    const position = placement.position.map((value, at) => value + distance * (intoParent[4 * axis + at] ?? 0))
    draft.set('placements', id, { ...placement, position: position as Vec3 })
  }
  return { ok: true, ids: [...metres.keys()] }
}
