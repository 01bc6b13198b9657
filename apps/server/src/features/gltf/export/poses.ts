import type { Pose } from '@manyhands/gizmo-core'
import { composeMatrix, IDENTITY, invertMatrix, multiplyMatrices, nearestPose } from '@manyhands/gizmo-core/math'
import { poseOf } from '../models/nodes.ts'
import { fileNodeOf, type PlannedNode } from './model-copy.ts'

export const REST = poseOf({})

/** `==` for numbers: a zero's sign does not survive JSON. */
export const isSame = (a: readonly number[], b: readonly number[]) => a.every((value, at) => value === b[at])
export const isSamePose = (a: Pose, b: Pose) =>
  isSame(a.position, b.position) && isSame(a.rotation, b.rotation) && isSame(a.scale, b.scale)

/** The pose to write. None, if it is the file's own. A lower level of detail moves as the node that it stands for has. */
export function currentPose(node: PlannedNode): Pose | undefined {
  const { pose, entity, parent, isOutside } = node
  const moved = isOutside && parent && currentPose(parent)
  if (!moved) return pose ?? entity
  const [was, own] = [poseOf(fileNodeOf(parent)), poseOf(fileNodeOf(node))]
  if (isSamePose(moved, was)) return undefined
  if (isSamePose(own, was)) return moved
  const move = multiplyMatrices(composeMatrix(moved), invertMatrix(composeMatrix(was)) ?? IDENTITY)
  return nearestPose(multiplyMatrices(move, composeMatrix(own)), own)
}
