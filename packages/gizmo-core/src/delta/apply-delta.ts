import { plainEulerDegOfQuat, quatOfEulerDeg } from '../math/euler.ts'
import { copyPose, isFinitePose, setPose } from '../math/pose.ts'
import type { Delta, FieldDelta, Pose, Target } from '../types.ts'
import { worldTransformer } from './world-transform.ts'

export type PoseVisitor = (pose: Pose, id: string) => void

/**
 * The local poses of `targets` after `delta`, by id. The same delta gives its holder and its watchers the same poses.
 *
 * Parts of a pose that the delta does not touch come back bit for bit, in new arrays. Where there is no finite answer
 * (a NaN in the delta, a singular parent) the target keeps its pose. A target whose own pose is not finite is left out.
 */
export function applyDelta(targets: readonly Target[], delta: Delta): Map<string, Pose> {
  const transform = transformerOf(targets, delta)
  const poses = new Map<string, Pose>()
  for (const target of targets) {
    const pose = copyPose(target.pose)
    if (tryTransform(transform, pose, target)) poses.set(target.id, pose)
  }
  return poses
}

/** The same poses, for a frame of thousands that has no need to keep them. Each is only lent, until `visit` returns. */
export function visitPoses(targets: readonly Target[], delta: Delta, visit: PoseVisitor): void {
  const transform = transformerOf(targets, delta)
  const pose: Pose = { position: [0, 0, 0], rotation: [0, 0, 0, 1], scale: [1, 1, 1] }
  for (const target of targets) {
    setPose(pose, target.pose)
    if (tryTransform(transform, pose, target)) visit(pose, target.id)
  }
}

type Transform = ReturnType<typeof worldTransformer>

const transformerOf = (targets: readonly Target[], delta: Delta): Transform =>
  'field' in delta ? (pose) => offsetField(pose, delta) : worldTransformer(targets, delta)

/** Changes a copy of a target's pose, unless the result would not be finite. Says whether the copy is finite. */
function tryTransform(transform: Transform, pose: Pose, target: Target): boolean {
  transform(pose, target.parentWorld)
  if (isFinitePose(pose)) return true
  setPose(pose, target.pose)
  return isFinitePose(pose)
}

function offsetField(pose: Pose, { field, axis, offset }: FieldDelta): void {
  if (offset === 0) return
  if (field === 'rotation') {
    const anglesDeg = plainEulerDegOfQuat(pose.rotation)
    anglesDeg[axis] += offset
    pose.rotation = quatOfEulerDeg(anglesDeg)
  } else {
    pose[field][axis] += offset
  }
}
