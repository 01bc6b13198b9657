import type { Ray, Vec3 } from './types.ts'

/** A step that is left out, or is not above 0, does not snap until Ctrl is held, which then uses 1 m, 15° or 0.1. */
export interface Snap {
  /** In world units. */
  move?: number
  rotateDeg?: number
  scale?: number
  /** What a move lands on: whole steps from the grab (the default), the grid, or what `snapSource` finds. */
  moveTo?: 'step' | 'grid' | 'surface' | 'vertex'
  /** On a surface, `move-view` also turns the active target's up axis to the normal. */
  alignToNormal?: boolean
  /** With `false`, all of this applies only while Ctrl is held. */
  enabled?: boolean
}

export interface SurfaceHit {
  point: Vec3
  /** Out of the surface, on the side that the ray came from. */
  normal: Vec3
}

/** How the gizmo asks its host about the scene. Everything is in world space. */
export interface SnapSource {
  /** The first surface along the ray, leaving out the targets and their descendants. */
  surfaceAt?(ray: Ray): SurfaceHit | null | undefined
  /** The vertex nearest the ray: among the targets, asked once at the grab, or among the rest of the scene. */
  vertexNear?(ray: Ray, among: 'targets' | 'others'): Vec3 | null | undefined
}

const DEFAULT_STEPS = { move: 1, rotateDeg: 15, scale: 0.1 }

/** The step in force, if any. */
export function stepOf(snap: Snap | null, kind: keyof typeof DEFAULT_STEPS, isInverted: boolean): number | undefined {
  const given = snap?.[kind] ?? 0
  const isSet = given > 0 && given < Infinity
  const isOn = isSet && snap?.enabled !== false
  if (isOn === isInverted) return undefined
  return isSet ? given : DEFAULT_STEPS[kind]
}

export function roundTo(value: number, step: number | undefined): number {
  if (step === undefined) return value
  const count = Math.round(value / step)
  // 3 / 10 is 0.3, where 3 × 0.1 is not.
  const rounded = step < 1 ? count / (1 / step) : count * step
  return Number.isFinite(rounded) ? rounded + 0 : value
}
