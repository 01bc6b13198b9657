import type { Basis } from '../math/basis.ts'
import { TURN_RAD } from '../math/scalar.ts'
import { addScaled } from '../math/vec3.ts'
import type { Vec3 } from '../types.ts'

/** A cylinder or a cone. */
export interface Rod {
  kind: 'rod'
  from: Vec3
  to: Vec3
  fromRadius: number
  toRadius: number
  sides: number
}

export interface Cube {
  kind: 'cube'
  centre: Vec3
  axes: Basis
  size: number
}

/** A tube bent round a circle, or round part of one. */
export interface Hoop {
  kind: 'hoop'
  circle: Circle
  fromRad: number
  toRad: number
  halfWidth: number
}

/** A flat, translucent polygon, filled as a fan from its first corner. A handle's must be convex. */
export interface Sheet {
  kind: 'sheet'
  corners: Vec3[]
  /** The share of the way from the edge to the middle that is an opaque rim. */
  rim: number
  /** The fill's alpha at rest, and under the pointer. */
  fill: [idle: number, lit: number]
}

/** A line of constant width on screen. It guides the eye, and nothing picks it. */
export interface Stroke {
  kind: 'stroke'
  from: Vec3
  to: Vec3
  widthPx: number
}

/** In world space. Picking, `buildSolid` and `buildLines` all read these, so they cannot disagree. */
export type Shape = Rod | Cube | Hoop | Sheet | Stroke

/** Angles run from `u` towards `v`, which are unit vectors at right angles. */
export interface Circle {
  centre: Vec3
  u: Vec3
  v: Vec3
  radius: number
}

const SEGMENTS_PER_TURN = 64

export function onCircle({ centre, u, v, radius }: Circle, angleRad: number): Vec3 {
  return addScaled(addScaled(centre, u, radius * Math.cos(angleRad)), v, radius * Math.sin(angleRad))
}

/** Evenly spaced angles, both ends included, close enough together for an arc to look round. */
export function anglesBetween(fromRad: number, toRad: number, perTurn = SEGMENTS_PER_TURN): number[] {
  const segments = Math.max(1, Math.ceil((Math.abs(toRad - fromRad) / TURN_RAD) * perTurn - 1e-9))
  return Array.from({ length: segments + 1 }, (_, i) => fromRad + ((toRad - fromRad) * i) / segments)
}

export function disc(circle: Circle, rim: number, fill: Sheet['fill'], sides?: number): Sheet {
  const corners = anglesBetween(0, TURN_RAD, sides).map((angleRad) => onCircle(circle, angleRad))
  return { kind: 'sheet', corners: corners.slice(1), rim, fill }
}

export const stroke = (from: Vec3, to: Vec3, widthPx: number): Stroke => ({ kind: 'stroke', from, to, widthPx })

/** Each item with the one after it. */
export function pairs<T>(items: readonly T[]): [T, T][] {
  return items.slice(1).map((item, i) => [items[i] as T, item])
}

/** Each item with the one after it, and the last with the first. */
export const loop = <T>(items: readonly T[]): [T, T][] => pairs([...items, ...items.slice(0, 1)])
