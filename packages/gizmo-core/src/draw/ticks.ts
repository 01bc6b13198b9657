import { armSpan } from '../layout/layout.ts'
import type { Stance } from '../layout/part.ts'
import { ringCircle } from '../layout/rings.ts'
import { onCircle, type Stroke, stroke } from '../layout/shapes.ts'
import { RAD_PER_DEG } from '../math/scalar.ts'
import { addScaled, cross, length, NEXT, normalize, PREVIOUS } from '../math/vec3.ts'
import { ROLES } from '../roles.ts'
import type { Vec3 } from '../types.ts'
import { isWithinDepth, worldPerPixel } from '../view/project.ts'
import type { DragPicture } from './feedback.ts'

/** Closer together than this, ticks would only be a smear. */
const MIN_SPACING_PX = 4
const TICKS_EACH_WAY = 10
const CROSSES_EACH_WAY = 3
const HALF_TICK_PX = 5
const WIDTH_PX = 1.25

/** The places that the drag can snap to, around the one that it is on. */
export function ticksOf(drag: DragPicture, stance: Stance): Stroke[] {
  const { cue, step, amount, mode } = drag
  const role = ROLES[cue.handle]
  if (step === undefined || cue.handle === 'rotate-free') return []
  if (role.action === 'rotate') return ringTicks(drag, stance, step)
  if (role.action === 'move' && role.form === 'plane') return planeTicks(drag, stance, step)
  if (role.form !== 'axis') return []
  const along = stance.axes[role.axis]
  if (role.action === 'move') return lineTicks(stance, stance.origin, along, step)
  if (role.action === 'scale') {
    const armLength = armSpan(cue.handle, stance, mode)[1] * stance.unit
    return lineTicks(stance, addScaled(stance.origin, along, armLength * amount), along, armLength * step)
  }
  const size = drag.box ? 2 * length(drag.box.halves[role.axis]) : 0
  return lineTicks(stance, stance.origin, along, size * step)
}

const countOut = (reach: number) => Array.from({ length: 2 * reach + 1 }, (_, i) => i - reach)

const isTooFine = ({ camera, origin }: Stance, spacing: number) =>
  spacing < MIN_SPACING_PX * worldPerPixel(camera, origin)

function tick({ camera }: Stance, point: Vec3, across: Vec3): Stroke[] {
  if (!isWithinDepth(camera, point)) return []
  const half = HALF_TICK_PX * worldPerPixel(camera, point)
  return [stroke(addScaled(point, across, -half), addScaled(point, across, half), WIDTH_PX)]
}

function lineTicks(stance: Stance, current: Vec3, along: Vec3, spacing: number): Stroke[] {
  const across = normalize(cross(along, stance.toEye))
  if (!across || isTooFine(stance, spacing)) return []
  return countOut(TICKS_EACH_WAY).flatMap((i) => tick(stance, addScaled(current, along, i * spacing), across))
}

function planeTicks({ cue }: DragPicture, stance: Stance, spacing: number): Stroke[] {
  if (isTooFine(stance, spacing / 4)) return []
  const { axis } = ROLES[cue.handle]
  const [u, v] = [stance.axes[NEXT[axis]], stance.axes[PREVIOUS[axis]]]
  return countOut(CROSSES_EACH_WAY).flatMap((i) =>
    countOut(CROSSES_EACH_WAY).flatMap((j) => {
      const point = addScaled(addScaled(stance.origin, u, i * spacing), v, j * spacing)
      return [...tick(stance, point, u), ...tick(stance, point, v)]
    }),
  )
}

function ringTicks({ cue, amount }: DragPicture, stance: Stance, stepDeg: number): Stroke[] {
  const circle = ringCircle(cue.handle, stance)
  if (isTooFine(stance, circle.radius * stepDeg * RAD_PER_DEG)) return []
  const count = Math.max(1, Math.floor(360 / stepDeg))
  return Array.from({ length: count }, (_, i) => {
    const angleRad = (amount + (i - Math.floor(count / 2)) * stepDeg) * RAD_PER_DEG
    const at = (share: number) => onCircle({ ...circle, radius: circle.radius * share }, angleRad)
    return stroke(at(1.06), at(1.15), WIDTH_PX)
  })
}
