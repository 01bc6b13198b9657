import type { Quat, Vec3 } from '../types.ts'
import type { Basis } from './basis.ts'
import { cross, dot, perpendicular } from './vec3.ts'

/** A quaternion of length 1. One that is zero or not finite becomes the identity. */
export function normalizeQuat(q: Readonly<Quat>): Quat {
  const size = Math.sqrt(q[0] * q[0] + q[1] * q[1] + q[2] * q[2] + q[3] * q[3])
  if (!(size > 0 && size < Infinity)) return [0, 0, 0, 1]
  // Adding 0 turns −0 into 0, which is what comes back from JSON.
  return [q[0] / size + 0, q[1] / size + 0, q[2] / size + 0, q[3] / size + 0]
}

/** The turn `b`, then the turn `a`. */
export function multiplyQuats(a: Quat, b: Quat): Quat {
  return [
    a[3] * b[0] + a[0] * b[3] + a[1] * b[2] - a[2] * b[1],
    a[3] * b[1] - a[0] * b[2] + a[1] * b[3] + a[2] * b[0],
    a[3] * b[2] + a[0] * b[1] - a[1] * b[0] + a[2] * b[3],
    a[3] * b[3] - a[0] * b[0] - a[1] * b[1] - a[2] * b[2],
  ]
}

export function quatAbout(unitAxis: Vec3, angleRad: number): Quat {
  const sin = Math.sin(angleRad / 2)
  return [unitAxis[0] * sin, unitAxis[1] * sin, unitAxis[2] * sin, Math.cos(angleRad / 2)]
}

/** The shortest turn from one unit vector to another. */
export function quatBetween(from: Vec3, to: Vec3): Quat {
  const cos = dot(from, to)
  return cos < -1 + 1e-12 ? [...perpendicular(from), 0] : normalizeQuat([...cross(from, to), 1 + cos])
}

export const isNoTurn = (q: Quat): boolean => q[0] === 0 && q[1] === 0 && q[2] === 0

export function isFiniteQuat(q: Readonly<Quat>): boolean {
  return Number.isFinite(q[0]) && Number.isFinite(q[1]) && Number.isFinite(q[2]) && Number.isFinite(q[3])
}

/** The turned axes. The quaternion's length does not matter, so one rounded to float32 adds no scale. */
export function basisOfQuat(q: Readonly<Quat>): Basis {
  const x = q[0]
  const y = q[1]
  const z = q[2]
  const w = q[3]
  const squaredSize = x * x + y * y + z * z + w * w
  const s = squaredSize > 0 ? 2 / squaredSize : 0
  return [
    [1 - s * (y * y + z * z), s * (x * y + z * w), s * (x * z - y * w)],
    [s * (x * y - z * w), 1 - s * (x * x + z * z), s * (y * z + x * w)],
    [s * (x * z + y * w), s * (y * z - x * w), 1 - s * (x * x + y * y)],
  ]
}

/** For a right-handed orthonormal basis. Each branch builds on the largest component, which loses no precision. */
export function quatOfBasis([x, y, z]: Basis): Quat {
  const trace = x[0] + y[1] + z[2]
  if (trace > 0) return normalizeQuat([y[2] - z[1], z[0] - x[2], x[1] - y[0], 1 + trace])
  if (x[0] > y[1] && x[0] > z[2]) return normalizeQuat([1 + 2 * x[0] - trace, x[1] + y[0], z[0] + x[2], y[2] - z[1]])
  if (y[1] > z[2]) return normalizeQuat([x[1] + y[0], 1 + 2 * y[1] - trace, y[2] + z[1], z[0] - x[2]])
  return normalizeQuat([z[0] + x[2], y[2] + z[1], 1 + 2 * z[2] - trace, x[1] - y[0]])
}
