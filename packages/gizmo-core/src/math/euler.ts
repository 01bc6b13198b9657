import type { Quat, Vec3 } from '../types.ts'
import { basisOfQuat, multiplyQuats, quatAbout } from './quat.ts'
import { RAD_PER_DEG } from './scalar.ts'
import { times } from './vec3.ts'

/** From XYZ Euler angles in degrees: the matrix is Rx · Ry · Rz, as in three.js. */
export function quatOfEulerDeg([xDeg, yDeg, zDeg]: Vec3): Quat {
  const aboutX = quatAbout([1, 0, 0], xDeg * RAD_PER_DEG)
  const aboutY = quatAbout([0, 1, 0], yDeg * RAD_PER_DEG)
  const aboutZ = quatAbout([0, 0, 1], zDeg * RAD_PER_DEG)
  return multiplyQuats(multiplyQuats(aboutX, aboutY), aboutZ)
}

/** XYZ Euler angles in degrees, with Y within ±90. At ±90, where X and Z turn about one line, Z is 0. */
export function eulerDegOfQuat(q: Quat): Vec3 {
  const [x, y, z] = basisOfQuat(q)
  const cosY = Math.hypot(x[0], y[0])
  const yRad = Math.atan2(z[0], cosY)
  const anglesRad: Vec3 =
    cosY > 1e-7 ? [Math.atan2(-z[1], z[2]), yRad, Math.atan2(-y[0], x[0])] : [Math.atan2(y[2], y[1]), yRad, 0]
  return times(anglesRad, 1 / RAD_PER_DEG)
}

/** Two sets of angles give each rotation. This is the one with less in X and Z: (0, 120, 0), not (180, 60, 180). */
export function plainEulerDegOfQuat(q: Quat): Vec3 {
  const [x, y, z] = eulerDegOfQuat(q)
  const halfTurnFrom = (angleDeg: number) => (angleDeg > 1e-9 ? angleDeg - 180 : angleDeg + 180)
  return Math.abs(x) + Math.abs(z) > 180 + 1e-9 ? [halfTurnFrom(x), halfTurnFrom(-y), halfTurnFrom(z)] : [x, y, z]
}
