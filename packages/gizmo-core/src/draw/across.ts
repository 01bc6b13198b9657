import { addScaled, times } from '../math/vec3.ts'
import type { Vec3 } from '../types.ts'
import { type Camera, valueAt } from '../view/camera.ts'
import { pixelOf } from '../view/project.ts'

/** A function that shifts a world point by some pixels across a segment's image; undefined if that is a dot. */
export function acrossOnScreen(camera: Camera, from: Vec3, to: Vec3) {
  const [start, end] = [pixelOf(camera, from), pixelOf(camera, to)]
  const [x, y] = [end[0] - start[0], end[1] - start[1]]
  const lengthPx = Math.hypot(x, y)
  if (!(lengthPx > 1e-6)) return undefined
  const step = addScaled(times(camera.steps[0], -y / lengthPx), camera.steps[1], x / lengthPx)
  return (point: Vec3, offsetPx: number): Vec3 => addScaled(point, step, offsetPx * valueAt(camera.w, point))
}
