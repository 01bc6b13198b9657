import type { Delta, Pose, Vec3 } from '@manyhands/gizmo-core'
import { composeMatrix, invertMatrix, perAxis } from '@manyhands/gizmo-core/math'
import { type EntityId, LIMITS, type Shape } from '@manyhands/protocol'
import type { Draft } from '../draft.ts'
import { isShape, sizeOf } from '../kinds/index.ts'
import { isSameJson } from '../step.ts'
import type { Readable } from '../tree.ts'
import { restated } from './placing.ts'

/** Drops the error of a product, so that a wall that is resized to 6 m is not 6.000000000000001. */
export const tidy = (metres: number) => Math.round(metres * 1e9) / 1e9 + 0

/** Its measures, if the entity is a shape. */
export const shapeOf = (scene: Readable, id: EntityId): Shape | undefined =>
  isShape(scene.value('contents', id)) ? (scene.value('shapes', id) ?? NO_MEASURES) : undefined

const NO_MEASURES: Shape = {}

export const isResize = (delta: Delta) => !('field' in delta) && delta.resize === true

/** A shape that a delta has scaled from `start`, with that change made to its size instead. It stops at the limits. */
export function resized(shape: Shape, start: Pose, scaled: Pose): { shape: Shape; pose: Pose } {
  const factors = perAxis((axis) => (start.scale[axis] === 0 ? 1 : scaled.scale[axis] / start.scale[axis]))
  if (factors.every((factor) => factor === 1)) return { shape, pose: { ...scaled, scale: [...start.scale] } }
  const most = (axis: number) => (axis === 1 && shape.stepHeight ? shape.stepHeight * LIMITS.steps : Infinity)
  const size = sizeOf(shape).map((metres, axis) =>
    Math.min(Math.max(tidy(metres * Math.abs(factors[axis] as number)), LIMITS.leastSize), LIMITS.size, most(axis)),
  ) as Vec3
  const scale = perAxis((axis) => (factors[axis] < 0 ? -1 : 1) * start.scale[axis])
  return { shape: { ...shape, size }, pose: { ...scaled, scale } }
}

/** Gives an entity a new pose, and leaves what is inside it where it is in the world, in the trash too. */
export function moveAlone(draft: Draft, id: EntityId, { position, rotation, scale }: Pose) {
  const before = draft.value('placements', id)
  if (!before) return
  const after = { parent: before.parent, position, rotation, scale }
  if (isSameJson(before, after)) return
  draft.set('placements', id, after)
  const intoNew = invertMatrix(composeMatrix(after))
  for (const child of intoNew ? draft.allChildrenOf(id) : []) {
    const pose = draft.value('placements', child)
    if (pose && intoNew)
      draft.set('placements', child, { parent: id, ...restated(pose, composeMatrix(before), intoNew) })
  }
}

/** Writes the pose that a resizing delta gives an entity. What is not a shape has no size, and is scaled. */
export function writeResized(draft: Draft, id: EntityId, scaled: Pose) {
  const [start, shape] = [draft.value('placements', id), shapeOf(draft, id)]
  if (!start) return
  if (!shape) return draft.set('placements', id, { ...start, ...scaled })
  const next = resized(shape, start, scaled)
  if (next.shape !== shape) draft.set('shapes', id, next.shape)
  moveAlone(draft, id, next.pose)
}
