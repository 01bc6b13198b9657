import type { Pose } from '../types.ts'
import { isFiniteQuat } from './quat.ts'
import { copy, isFiniteVec3 } from './vec3.ts'

export function copyPose({ position, rotation: q, scale }: Pose): Pose {
  return { position: copy(position), rotation: [q[0], q[1], q[2], q[3]], scale: copy(scale) }
}

export function setPose(into: Pose, { position, rotation, scale }: Pose): void {
  for (let at = 0; at < 3; at++) {
    into.position[at] = position[at] as number
    into.scale[at] = scale[at] as number
  }
  for (let at = 0; at < 4; at++) into.rotation[at] = rotation[at] as number
}

export function isFinitePose({ position, rotation, scale }: Pose): boolean {
  return isFiniteVec3(position) && isFiniteQuat(rotation) && isFiniteVec3(scale)
}
