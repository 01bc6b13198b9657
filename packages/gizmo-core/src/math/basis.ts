import type { Vec3 } from '../types.ts'
import {
  type Axis,
  addScaled,
  cross,
  directionAcross,
  dot,
  isFiniteVec3,
  length,
  NEXT,
  PREVIOUS,
  perpendicular,
  subtract,
  times,
} from './vec3.ts'

/** A linear map, as the images of the three axes. */
export type Basis = [x: Vec3, y: Vec3, z: Vec3]

/** A basis counts as flat when its volume is under this share of a box with the same edge lengths. */
const MIN_VOLUME_RATIO = 1e-12
const MAX_POLAR_STEPS = 24

export function fromBasis(basis: Basis, v: Vec3): Vec3 {
  const x = basis[0]
  const y = basis[1]
  const z = basis[2]
  return [
    x[0] * v[0] + y[0] * v[1] + z[0] * v[2],
    x[1] * v[0] + y[1] * v[1] + z[1] * v[2],
    x[2] * v[0] + y[2] * v[1] + z[2] * v[2],
  ]
}

/** The inverse of `fromBasis`, for an orthonormal basis. */
export const intoBasis = (basis: Basis, v: Vec3): Vec3 => [dot(basis[0], v), dot(basis[1], v), dot(basis[2], v)]

export function multiplyBases(a: Basis, b: Basis): Basis {
  return [fromBasis(a, b[0]), fromBasis(a, b[1]), fromBasis(a, b[2])]
}

/** The right-handed frame whose `axis` is `unit`, spun so that the next axis is as near as it can be to `hint`. */
export function frameAround(axis: Axis, unit: Vec3, hint: Vec3): Basis {
  const frame: Basis = [unit, unit, unit]
  frame[NEXT[axis]] = directionAcross(hint, unit) ?? perpendicular(unit)
  frame[PREVIOUS[axis]] = cross(unit, frame[NEXT[axis]])
  return frame
}

export const determinant = (basis: Basis): number => dot(basis[0], cross(basis[1], basis[2]))

/** The rows of the inverse, so that `intoBasis(dual, v)` undoes `fromBasis(basis, v)`. Undefined for a flat basis. */
export function dualBasis(basis: Basis): Basis | undefined {
  const x = basis[0]
  const y = basis[1]
  const z = basis[2]
  const volume = determinant(basis)
  if (!(Math.abs(volume) > MIN_VOLUME_RATIO * length(x) * length(y) * length(z))) return undefined
  const dual: Basis = [times(cross(y, z), 1 / volume), times(cross(z, x), 1 / volume), times(cross(x, y), 1 / volume)]
  return dual.every(isFiniteVec3) ? dual : undefined
}

const squaredSize = (basis: Basis) => dot(basis[0], basis[0]) + dot(basis[1], basis[1]) + dot(basis[2], basis[2])

/**
 * The nearest orthonormal basis, with the same handedness; undefined for a flat one.
 * This is Newton's iteration for the polar decomposition: average the basis with its dual, at equal sizes.
 */
export function orthonormalize(basis: Basis): Basis | undefined {
  let current = basis
  for (let step = 0; step < MAX_POLAR_STEPS; step++) {
    const dual = dualBasis(current)
    if (!dual) return undefined
    const balance = Math.sqrt(Math.sqrt(squaredSize(dual) / squaredSize(current)))
    const average = (own: Vec3, other: Vec3) => addScaled(times(own, balance / 2), other, 0.5 / balance)
    const next: Basis = [average(current[0], dual[0]), average(current[1], dual[1]), average(current[2], dual[2])]
    const change: Basis = [subtract(next[0], current[0]), subtract(next[1], current[1]), subtract(next[2], current[2])]
    current = next
    if (squaredSize(change) < 1e-16) break
  }
  return current
}
