import type { Pose } from '../types.ts'
import { isFiniteQuat } from './quat.ts'
import { copy, isFiniteVec3 } from './vec3.ts'

export function copyPose({ position, rotation: q, scale }: Pose): Pose {
  return { position: copy(position), rotation: [q[0], q[1], q[2], q[3]], scale: copy(scale) }
}

export function isFinitePose({ position, rotation, scale }: Pose): boolean {
  return isFiniteVec3(position) && isFiniteQuat(rotation) && isFiniteVec3(scale)
}
