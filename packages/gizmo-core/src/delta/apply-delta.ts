import { plainEulerDegOfQuat, quatOfEulerDeg } from '../math/euler.ts'
import { copyPose, isFinitePose } from '../math/pose.ts'
import type { Delta, FieldDelta, Pose, Target } from '../types.ts'
import { worldTransformer } from './world-transform.ts'

/**
 * The local poses of `targets` after `delta`, by id. Holder and watchers both call this, so they see the same poses.
 *
 * Parts of a pose that the delta does not touch come back bit for bit, in new arrays. Where there is no finite answer
 * (a NaN in the delta, a singular parent) the target keeps its pose. A target whose own pose is not finite is left out.
 */
export function applyDelta(targets: readonly Target[], delta: Delta): Map<string, Pose> {
  const poseAfter = 'field' in delta ? ({ pose }: Target) => offsetField(pose, delta) : worldTransformer(targets, delta)
  const poses = new Map<string, Pose>()
  for (const target of targets) {
    const pose = poseAfter(target)
    if (isFinitePose(pose)) poses.set(target.id, pose)
    else if (isFinitePose(target.pose)) poses.set(target.id, copyPose(target.pose))
  }
  return poses
}

function offsetField(start: Pose, { field, axis, offset }: FieldDelta): Pose {
  const pose = copyPose(start)
  if (offset === 0) return pose
  if (field === 'rotation') {
    const anglesDeg = plainEulerDegOfQuat(pose.rotation)
    anglesDeg[axis] += offset
    pose.rotation = quatOfEulerDeg(anglesDeg)
  } else {
    pose[field][axis] += offset
  }
  return pose
}
