import { transformPoint } from '../math/mat4.ts'
import { isFiniteVec3, times } from '../math/vec3.ts'
import type { Target, Vec3 } from '../types.ts'

export const worldOrigin = ({ parentWorld, pose }: Target): Vec3 => transformPoint(parentWorld, pose.position)

/** The mean of the origins that are finite. */
export function meanOrigin(targets: readonly Target[]): Vec3 {
  const sum: Vec3 = [0, 0, 0]
  let count = 0
  for (const target of targets) {
    const origin = worldOrigin(target)
    if (!isFiniteVec3(origin)) continue
    sum[0] += origin[0]
    sum[1] += origin[1]
    sum[2] += origin[2]
    count++
  }
  return times(sum, 1 / Math.max(1, count))
}
