import { type Basis, fromBasis, intoBasis } from '../math/basis.ts'
import { affineMatrix, composeMatrix, multiplyMatrices } from '../math/mat4.ts'
import { nearestPose } from '../math/nearest-pose.ts'
import { basisOfQuat } from '../math/quat.ts'
import { AXES, dot, timesEach } from '../math/vec3.ts'
import type { Pose, Vec3 } from '../types.ts'

/** Changes a local pose in place, about its parent's origin. */
export type Step = (pose: Pose) => void

/** The linear part of a parent's world matrix, and its inverse. */
export interface ParentSpace {
  basis: Basis
  dual: Basis
}

/** No factor would ever change an axis at 0, so that one grows by what the factor has above 1. */
const scaled = (size: number, factor: number) => (size === 0 && factor > 1 ? factor - 1 : size * factor)

const stretched = (v: Vec3, axes: Basis, factors: Vec3) => fromBasis(axes, timesEach(intoBasis(axes, v), factors))

/** Exact under any parent, because a pose's own axes are the ones that its scale runs along. */
export function scaleAlongOwnAxes(factors: Vec3): Step {
  return (pose) => {
    pose.position = stretched(pose.position, basisOfQuat(pose.rotation), factors)
    for (const axis of AXES) pose.scale[axis] = scaled(pose.scale[axis], factors[axis])
  }
}

/** A pose that is not lined up with the axes would shear. It keeps its rotation and takes the nearest scale. */
export function scaleAlongWorldAxes(factors: Vec3, worldAxes: Basis, { basis, dual }: ParentSpace): Step {
  const image = (axis: Vec3) => intoBasis(dual, stretched(axis, worldAxes, factors))
  const local: Basis = [image(basis[0]), image(basis[1]), image(basis[2])]
  if (factors.some((factor) => factor < 0)) return mirror(local)

  const isUniform = factors[0] === factors[1] && factors[1] === factors[2]
  return (pose) => {
    pose.position = fromBasis(local, pose.position)
    const ownAxes = isUniform ? undefined : basisOfQuat(pose.rotation)
    for (const axis of AXES) {
      const factor = ownAxes ? factorAlong(intoBasis(worldAxes, fromBasis(basis, ownAxes[axis])), factors) : factors[0]
      pose.scale[axis] = scaled(pose.scale[axis], factor)
    }
  }
}

/** How much of `direction` is left along itself once stretched. Along an axis it is that axis's factor, exactly. */
function factorAlong(direction: Vec3, factors: Vec3): number {
  const factor = dot(direction, timesEach(direction, factors)) / dot(direction, direction)
  for (const exact of factors) if (Math.abs(factor - exact) < 1e-12) return exact
  return factor
}

/** The mirror image of a turned pose has another rotation, so here the whole pose is fitted. */
function mirror(local: Basis): Step {
  const matrix = affineMatrix(local, [0, 0, 0])
  return (pose) => Object.assign(pose, nearestPose(multiplyMatrices(matrix, composeMatrix(pose)), pose))
}
