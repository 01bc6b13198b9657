import type { Handle } from '../handles.ts'
import { fromBasis } from '../math/basis.ts'
import { isNoTurn, quatOfBasis } from '../math/quat.ts'
import { type Axis, copy, perAxis } from '../math/vec3.ts'
import { freeAxes, ROLES } from '../roles.ts'
import { roundTo, stepOf } from '../snap.ts'
import type { Pixel, TransformDelta, Vec3 } from '../types.ts'
import type { Grab } from './grab.ts'
import type { Intent, Motion, Outcome } from './motion.ts'
import { screenDirection, travelAlong } from './tracks.ts'
import { readAmount, type TypedAmount } from './typed-amount.ts'

/** For a dragged factor. A typed one may be smaller, or mirror. */
export const MIN_FACTOR = 0.01
/** A pixel to the right and a pixel up each count in full. */
const RIGHT_OR_UP: Pixel = [1, -1]

/** The reading is what the factor has gained. It counts pixels, so it is the same at any distance. */
export function scaleMotion(handle: Handle, grab: Grab): Motion {
  const { camera, origin, axes, settings, pivot } = grab
  const free = freeAxes(ROLES[handle])
  const outwards = fromBasis(
    axes,
    perAxis((axis) => (free.includes(axis) ? 1 / Math.sqrt(free.length) : 0)),
  )
  const isUniform = handle === 'scale-uniform'
  const direction = (!isUniform && screenDirection(camera, origin, outwards)) || RIGHT_OR_UP
  const gainPerPx = settings.scaleSpeed / settings.sizePx
  const usesOwnAxes = settings.space === 'local' && (grab.targets.length === 1 || pivot === 'individual')
  const frame = isUniform ? { pivot } : { pivot, ...axesFor(grab, usesOwnAxes) }
  return {
    cue: { handle, origin: copy(origin), axes: quatOfBasis(axes) },
    read: (pixel) => [travelAlong(direction, grab.pixel, pixel) * gainPerPx, 0, 0],
    readTyped: (text) => unlessFlat(readAmount(text, 'factor', 1)),
    resolve: (reading, intent) => scaled(free, frame, reading, intent),
  }
}

export function axesFor(grab: Grab, usesOwnAxes: boolean): Pick<TransformDelta, 'axes'> {
  if (usesOwnAxes) return { axes: 'local' }
  const axes = quatOfBasis(grab.axes)
  return isNoTurn(axes) ? {} : { axes }
}

export const unlessFlat = (typed: TypedAmount): TypedAmount =>
  typed.ok && typed.amount === 0 ? { ok: false, reason: 'A size of 0 would flatten it.' } : typed

export function scaled(
  free: Axis[],
  frame: TransformDelta,
  [gain]: Vec3,
  { typed, snap, invertsSnap }: Intent,
): Outcome {
  const step = typed === undefined ? stepOf(snap, 'scale', invertsSnap) : undefined
  const amount = typed ?? Math.max(MIN_FACTOR, 1 + roundTo(gain, step))
  if (amount === 1) return { delta: {}, amount, step }
  return { delta: { scale: perAxis((axis) => (free.includes(axis) ? amount : 1)), ...frame }, amount, step }
}
