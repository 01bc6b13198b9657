import { addScaled, lerp, times } from '../math/vec3.ts'
import type { Vec3 } from '../types.ts'
import { type Camera, type Row, valueAt } from './camera.ts'

/** The part of a segment that is inside the view's frustum, if any. */
export function clipSegment(camera: Camera, from: Vec3, to: Vec3): [Vec3, Vec3] | undefined {
  const { x, y, w, near, far, view } = camera
  let enters = 0
  let leaves = 1
  for (const side of [near, far, x, y, opposite(x, w, view.width), opposite(y, w, view.height)]) {
    const [start, end] = [valueAt(side, from), valueAt(side, to)]
    if (start < 0 && end < 0) return undefined
    if (start < 0) enters = Math.max(enters, start / (start - end))
    if (end < 0) leaves = Math.min(leaves, start / (start - end))
  }
  return enters < leaves ? [lerp(from, to, enters), lerp(from, to, leaves)] : undefined
}

/** The right or bottom side of the frustum, from its left or top side. */
function opposite(side: Row, w: Row, sizePx: number): Row {
  return { gradient: addScaled(times(w.gradient, sizePx), side.gradient, -1), offset: w.offset * sizePx - side.offset }
}
