import type { Mat4, Pose, Vec3 } from '../types.ts'
import { type Basis, dualBasis, intoBasis } from './basis.ts'
import { basisOfQuat } from './quat.ts'
import { times } from './vec3.ts'

type Four = [number, number, number, number]
/** A `Mat4` whose length the compiler knows. A short one reads as undefined, which the finiteness checks catch. */
export type Sixteen = [...Four, ...Four, ...Four, ...Four]

/** Shared: never write to it. */
export const IDENTITY: Mat4 = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]

export function basisOfMatrix(matrix: Mat4): Basis {
  const m = matrix as Sixteen
  return [
    [m[0], m[1], m[2]],
    [m[4], m[5], m[6]],
    [m[8], m[9], m[10]],
  ]
}

export function positionOfMatrix(matrix: Mat4): Vec3 {
  const m = matrix as Sixteen
  return [m[12], m[13], m[14]]
}

export function affineMatrix([x, y, z]: Basis, p: Vec3): Mat4 {
  return [x[0], x[1], x[2], 0, y[0], y[1], y[2], 0, z[0], z[1], z[2], 0, p[0], p[1], p[2], 1]
}

/** Scale, then turn, then move. */
export function composeMatrix({ position, rotation, scale }: Pose): Mat4 {
  const [x, y, z] = basisOfQuat(rotation)
  return affineMatrix([times(x, scale[0]), times(y, scale[1]), times(z, scale[2])], position)
}

/** The transform `right`, then the transform `left`: a parent's matrix goes on the left. */
export function multiplyMatrices(left: Mat4, right: Mat4): Mat4 {
  const a = left as Sixteen
  const product: Mat4 = []
  for (let column = 0; column < 16; column += 4) {
    const x = right[column] ?? Number.NaN
    const y = right[column + 1] ?? Number.NaN
    const z = right[column + 2] ?? Number.NaN
    const w = right[column + 3] ?? Number.NaN
    product.push(
      a[0] * x + a[4] * y + a[8] * z + a[12] * w,
      a[1] * x + a[5] * y + a[9] * z + a[13] * w,
      a[2] * x + a[6] * y + a[10] * z + a[14] * w,
      a[3] * x + a[7] * y + a[11] * z + a[15] * w,
    )
  }
  return product
}

/** The inverse of an affine matrix, such as a world matrix; undefined when it is singular or not finite. */
export function invertMatrix(matrix: Mat4): Mat4 | undefined {
  const rows = dualBasis(basisOfMatrix(matrix))
  if (!rows) return undefined
  const columns: Basis = [intoBasis(rows, [1, 0, 0]), intoBasis(rows, [0, 1, 0]), intoBasis(rows, [0, 0, 1])]
  const inverse = affineMatrix(columns, intoBasis(rows, times(positionOfMatrix(matrix), -1)))
  return isFiniteMatrix(inverse) ? inverse : undefined
}

/** For an affine matrix. */
export function transformPoint(matrix: Mat4, p: Vec3): Vec3 {
  const m = matrix as Sixteen
  return [
    m[0] * p[0] + m[4] * p[1] + m[8] * p[2] + m[12],
    m[1] * p[0] + m[5] * p[1] + m[9] * p[2] + m[13],
    m[2] * p[0] + m[6] * p[1] + m[10] * p[2] + m[14],
  ]
}

export function isFiniteMatrix(matrix: ArrayLike<number>): boolean {
  for (let i = 0; i < 16; i++) if (!Number.isFinite(matrix[i])) return false
  return true
}

export function sameMatrix(a: ArrayLike<number>, b: ArrayLike<number>): boolean {
  for (let i = 0; i < 16; i++) if (a[i] !== b[i]) return false
  return true
}

/** Whether two affine matrices differ in position at most. */
export function sameBasis(a: Mat4, b: Mat4): boolean {
  for (let i = 0; i < 12; i++) if (a[i] !== b[i]) return false
  return true
}
