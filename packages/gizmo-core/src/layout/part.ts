import type { Handle } from '../handles.ts'
import type { Basis } from '../math/basis.ts'
import type { Proportions, Settings } from '../settings.ts'
import type { Vec3 } from '../types.ts'
import type { Camera } from '../view/camera.ts'
import { towardsEye, worldPerPixel } from '../view/project.ts'
import type { Shape } from './shapes.ts'

/** Where handles overlap, the higher layer is drawn on top and is the one that picks. */
export const LAYERS = { trackball: 0, ring: 1, arm: 2, plane: 3, centre: 4 } as const

/** One handle, laid out for one camera. */
export interface Part {
  handle: Handle
  shapes: Shape[]
  layer: (typeof LAYERS)[keyof typeof LAYERS]
  /** Points on the handle's axis, plane or ring, best first. The first also gives its depth within its layer. */
  grips: [Vec3, ...Vec3[]]
  /** Below 1 for a handle that is about to hide, so that it does not pop. */
  alpha: number
}

/** The gizmo as one camera sees it: everything that a handle's shape depends on. */
export interface Stance {
  camera: Camera
  origin: Vec3
  axes: Basis
  /** The world length of one gizmo unit. */
  unit: number
  toEye: Vec3
  proportions: Proportions
}

export function stanceAt(camera: Camera, origin: Vec3, axes: Basis, { sizePx, proportions }: Settings): Stance {
  const unit = sizePx * worldPerPixel(camera, origin)
  return { camera, origin, axes, unit, toEye: towardsEye(camera, origin), proportions }
}

/** An arm hides once |axis · towards the eye| is above this. */
export const END_ON = 0.99
/** A plane hides, and a ring drags by its tangent, once |normal · towards the eye| is below this. */
export const EDGE_ON = 0.15

/** 1 until `value` is at `from`, falling to a floor that is still easy to see when it reaches `hiddenAt`. */
export function fade(value: number, from: number, hiddenAt: number): number {
  return 1 - 0.6 * Math.max(0, (value - from) / (hiddenAt - from))
}
