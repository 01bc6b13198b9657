import type { Handle } from '../handles.ts'
import { faceOf } from '../layout/box.ts'
import { quatOfBasis } from '../math/quat.ts'
import { AXES, dot, length, subtract, times } from '../math/vec3.ts'
import { ROLES } from '../roles.ts'
import { roundTo, stepOf } from '../snap.ts'
import type { Vec3 } from '../types.ts'
import type { Grab } from './grab.ts'
import type { Intent, Motion, Outcome } from './motion.ts'
import { axesFor, MIN_FACTOR, scaled, unlessFlat } from './scale.ts'
import { snappedPoint } from './scene-snap.ts'
import { lineTrack } from './tracks.ts'
import { readAmount, type TypedAmount } from './typed-amount.ts'

/** Scales about the opposite face, by whatever keeps the held face under the pointer. The reading is the gain. */
export function boundsMotion(handle: Handle, grab: Grab): Motion {
  const face = grab.box && faceOf(handle, grab.box)
  if (!face) throw new Error(`${handle} was picked, but there is no such face`)
  const { middle, opposite } = face
  const span = subtract(middle, opposite)
  const size = length(span)
  const track = lineTrack(grab.camera, middle, times(span, 1 / size), grab.pixel)
  const frame = { pivot: opposite, ...axesFor(grab, grab.targets.length === 1) }

  const resize = grab.targets.some(({ hasSize }) => hasSize)

  /** A number with a unit of length is the new size. Without one it is a factor, unless a target has a size. */
  function readTyped(text: string): TypedAmount {
    const factor = readAmount(text, 'factor', 1)
    if (factor.ok && (!resize || text.includes('%'))) return unlessFlat(factor)
    const metres = readAmount(text, 'length', size)
    return metres.ok ? unlessFlat({ ok: true, amount: metres.amount / size }) : metres
  }

  /** The face's middle lands on a line of the grid: of those that it crosses most squarely, if it is turned. */
  function factorOnGrid(gain: number, step: number): number {
    const axis = AXES.reduce((a, b) => (Math.abs(span[b]) > Math.abs(span[a]) + 1e-9 * size ? b : a))
    const factorAt = (line: number) => 1 + (line - middle[axis]) / span[axis]
    const line = roundTo(middle[axis] + Math.max(gain, MIN_FACTOR - 1) * span[axis], step)
    return factorAt(factorAt(line) < MIN_FACTOR ? line + Math.sign(span[axis]) * step : line)
  }

  function resolve(reading: Vec3, intent: Intent): Outcome {
    const { typed, snap, invertsSnap, pointer } = intent
    const by = (factor?: number) =>
      scaled([ROLES[handle].axis], frame, reading, { ...intent, typed: factor, snap: null, invertsSnap: false })
    const moveTo = snap?.moveTo ?? 'step'
    if (typed !== undefined || (moveTo === 'step' && !resize))
      return scaled([ROLES[handle].axis], frame, reading, intent)
    if (moveTo === 'step') {
      const step = stepOf(snap, 'move', invertsSnap)
      if (step === undefined) return by()
      return by(pointer ? Math.max(step, roundTo(size * (1 + reading[0]), step)) / size : 1)
    }
    if (moveTo === 'grid') {
      const step = stepOf(snap, 'move', invertsSnap)
      if (step === undefined) return by()
      return by(pointer ? factorOnGrid(reading[0], step) : 1)
    }
    const point = snappedPoint(grab, intent)?.point
    const factor = point ? dot(subtract(point, opposite), span) / size ** 2 : 0
    return factor < MIN_FACTOR ? by() : { ...by(factor), snappedTo: point }
  }

  return {
    cue: { handle, origin: middle, axes: quatOfBasis(face.axes) },
    read(pixel) {
      const distance = track(pixel)
      return distance === undefined ? undefined : [distance / size, 0, 0]
    },
    readTyped,
    resolve(reading, intent) {
      const outcome = resolve(reading, intent)
      return resize ? { ...outcome, delta: { ...outcome.delta, pivot: opposite, resize } } : outcome
    },
  }
}
