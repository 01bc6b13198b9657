import type { Vec3 } from '../types.ts'

export type Axis = 0 | 1 | 2
export const AXES = [0, 1, 2] as const
/** An axis, its `NEXT` and its `PREVIOUS` are right-handed in that order. */
export const NEXT = [1, 2, 0] as const
export const PREVIOUS = [2, 0, 1] as const

export const copy = (v: Readonly<Vec3>): Vec3 => [v[0], v[1], v[2]]
export const add = (a: Vec3, b: Vec3): Vec3 => [a[0] + b[0], a[1] + b[1], a[2] + b[2]]
export const subtract = (a: Vec3, b: Vec3): Vec3 => [a[0] - b[0], a[1] - b[1], a[2] - b[2]]
export const times = (v: Vec3, factor: number): Vec3 => [v[0] * factor, v[1] * factor, v[2] * factor]
export const timesEach = (a: Vec3, b: Vec3): Vec3 => [a[0] * b[0], a[1] * b[1], a[2] * b[2]]
export const dot = (a: Vec3, b: Vec3): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
export const length = (v: Vec3): number => Math.sqrt(dot(v, v))
export const perAxis = (valueOn: (axis: Axis) => number): Vec3 => [valueOn(0), valueOn(1), valueOn(2)]

export function addScaled(a: Vec3, b: Vec3, factor: number): Vec3 {
  return [a[0] + b[0] * factor, a[1] + b[1] * factor, a[2] + b[2] * factor]
}

export const lerp = (a: Vec3, b: Vec3, share: number): Vec3 => addScaled(a, subtract(b, a), share)
export const mean = (points: Vec3[]): Vec3 => times(points.reduce(add), 1 / points.length)

export function cross(a: Vec3, b: Vec3): Vec3 {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}

/** Undefined for a vector that has no direction: zero, or not finite. */
export function normalize(v: Vec3): Vec3 | undefined {
  const size = length(v)
  return size > 0 && size < Infinity ? [v[0] / size, v[1] / size, v[2] / size] : undefined
}

/** The part of `v` at right angles to `unit`. */
const reject = (v: Vec3, unit: Vec3): Vec3 => addScaled(v, unit, -dot(v, unit))

/** The direction of `v` once its part along `unit` is gone; undefined when only rounding would be left. */
export function directionAcross(v: Vec3, unit: Vec3): Vec3 | undefined {
  const rest = reject(v, unit)
  return dot(rest, rest) > 1e-16 * dot(v, v) ? normalize(rest) : undefined
}

/** Some unit vector at right angles to `unit`. */
export function perpendicular(unit: Vec3): Vec3 {
  const across = cross(unit, Math.abs(unit[1]) < 0.9 ? [0, 1, 0] : [1, 0, 0])
  return times(across, 1 / length(across))
}

export function isFiniteVec3(v: Readonly<Vec3>): boolean {
  return Number.isFinite(v[0]) && Number.isFinite(v[1]) && Number.isFinite(v[2])
}

export const isAll = (v: Vec3, value: number): boolean => v[0] === value && v[1] === value && v[2] === value
