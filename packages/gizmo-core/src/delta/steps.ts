import { type Basis, fromBasis, intoBasis, orthonormalize } from '../math/basis.ts'
import { multiplyQuats, normalizeQuat, quatOfBasis } from '../math/quat.ts'
import type { Pose, Quat, Vec3 } from '../types.ts'

/**
 * One part of a delta, restated in a parent's space. Without a pivot it works about the pose's own origin.
 * It runs for thousands of targets a frame, so it writes into the pose that it is given.
 */
export type Step = (pose: Pose, localPivot: Vec3 | undefined) => void

/** The linear part of a parent's world matrix, and its inverse. */
export interface ParentSpace {
  basis: Basis
  dual: Basis
}

/** A linear map of the world, as the parent's children see it. */
export function restate(inWorld: (v: Vec3) => Vec3, { basis, dual }: ParentSpace): Basis {
  return [intoBasis(dual, inWorld(basis[0])), intoBasis(dual, inWorld(basis[1])), intoBasis(dual, inWorld(basis[2]))]
}

/** Applies a linear map to a position, about a pivot. */
export function carry(position: Vec3, map: Basis, pivot: Vec3): void {
  const x = position[0] - pivot[0]
  const y = position[1] - pivot[1]
  const z = position[2] - pivot[2]
  // A target that sits on the pivot stays put exactly, though the pivot has been to world space and back.
  const rounding = 1e-12 * (1 + Math.abs(pivot[0]) + Math.abs(pivot[1]) + Math.abs(pivot[2]))
  if (Math.abs(x) + Math.abs(y) + Math.abs(z) < rounding) return
  position[0] += map[0][0] * x + map[1][0] * y + map[2][0] * z - x
  position[1] += map[0][1] * x + map[1][1] * y + map[2][1] * z - y
  position[2] += map[0][2] * x + map[1][2] * y + map[2][2] * z - z
}

export function move(worldTranslation: Vec3, { dual }: ParentSpace): Step {
  const local = intoBasis(dual, worldTranslation)
  return ({ position }) => {
    position[0] += local[0]
    position[1] += local[1]
    position[2] += local[2]
  }
}

/** Under an unevenly scaled parent a turn shears. Positions follow it exactly, and rotations take the nearest turn. */
export function turn(worldTurn: Basis, parent: ParentSpace): Step {
  const local = restate((v) => fromBasis(worldTurn, v), parent)
  const nearest = orthonormalize(local)
  const localRotation: Quat = nearest ? quatOfBasis(nearest) : [0, 0, 0, 1]
  return (pose, pivot) => {
    if (pivot) carry(pose.position, local, pivot)
    pose.rotation = normalizeQuat(multiplyQuats(localRotation, pose.rotation))
  }
}
