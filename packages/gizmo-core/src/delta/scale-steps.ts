import { type Basis, fromBasis, intoBasis } from '../math/basis.ts'
import { affineMatrix, composeMatrix, multiplyMatrices } from '../math/mat4.ts'
import { nearestPose } from '../math/nearest-pose.ts'
import { basisOfQuat } from '../math/quat.ts'
import { dot, isAll, timesEach } from '../math/vec3.ts'
import type { Vec3 } from '../types.ts'
import { carry, type ParentSpace, restate, type Step } from './steps.ts'

const stretched = (v: Vec3, axes: Basis, factors: Vec3) => fromBasis(axes, timesEach(intoBasis(axes, v), factors))

/** Exact under any parent, because a pose's own axes are the ones that its scale runs along. */
export function scaleAlongOwnAxes(factors: Vec3): Step {
  return ({ position, rotation, scale }, pivot) => {
    if (pivot) {
      const axes = basisOfQuat(rotation)
      const image = (v: Vec3) => stretched(v, axes, factors)
      carry(position, [image([1, 0, 0]), image([0, 1, 0]), image([0, 0, 1])], pivot)
    }
    multiply(scale, factors[0], factors[1], factors[2])
  }
}

/** A pose that is not lined up with the axes would shear. It keeps its rotation and takes the nearest scale. */
export function scaleAlongWorldAxes(factors: Vec3, worldAxes: Basis, parent: ParentSpace): Step {
  const local = restate((v) => stretched(v, worldAxes, factors), parent)
  const mirrored = Math.min(factors[0], factors[1], factors[2]) < 0 && mirror(local)
  const isUniform = isAll(factors, factors[0])
  const { basis } = parent
  const toAxes: Basis = [intoBasis(worldAxes, basis[0]), intoBasis(worldAxes, basis[1]), intoBasis(worldAxes, basis[2])]
  const factorOf = (ownAxis: Vec3) => factorAlong(fromBasis(toAxes, ownAxis), factors)
  const isLinedUp = (ownAxis: Vec3) => factors.includes(factorOf(ownAxis))
  return (pose, pivot) => {
    const { position, rotation, scale } = pose
    if (mirrored && !basisOfQuat(rotation).every(isLinedUp)) return mirrored(pose, pivot)
    if (pivot) carry(position, local, pivot)
    if (isUniform) {
      multiply(scale, factors[0], factors[0], factors[0])
    } else {
      const own = basisOfQuat(rotation)
      multiply(scale, factorOf(own[0]), factorOf(own[1]), factorOf(own[2]))
    }
  }
}

function multiply(scale: Vec3, x: number, y: number, z: number): void {
  scale[0] = scaled(scale[0], x)
  scale[1] = scaled(scale[1], y)
  scale[2] = scaled(scale[2], z)
}

/** No factor would ever change an axis at 0, so that one grows by what the factor has above 1. */
const scaled = (size: number, factor: number) => (size === 0 && factor > 1 ? factor - 1 : size * factor)

/** How much of `direction` is left along itself once stretched. Along an axis it is that axis's factor, exactly. */
function factorAlong(direction: Vec3, factors: Vec3): number {
  const factor = dot(direction, timesEach(direction, factors)) / dot(direction, direction)
  if (Math.abs(factor - factors[0]) < 1e-12) return factors[0]
  if (Math.abs(factor - factors[1]) < 1e-12) return factors[1]
  return Math.abs(factor - factors[2]) < 1e-12 ? factors[2] : factor
}

/** The mirror image of a turned pose has another rotation, so here rotation and scale are fitted together. */
function mirror(local: Basis): Step {
  const matrix = affineMatrix(local, [0, 0, 0])
  return (pose, pivot) => {
    if (pivot) carry(pose.position, local, pivot)
    const { rotation, scale } = nearestPose(multiplyMatrices(matrix, composeMatrix(pose)), pose)
    pose.rotation = rotation
    pose.scale = scale
  }
}
