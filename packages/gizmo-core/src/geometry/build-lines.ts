import { acrossOnScreen } from '../draw/across.ts'
import type { Gizmo } from '../gizmo.ts'
import type { Handle } from '../handles.ts'
import { edgesOf, halvesOf } from '../layout/box.ts'
import { loftOf } from '../layout/loft.ts'
import { anglesBetween, loop, onCircle, pairs, type Shape, type Stroke, stroke } from '../layout/shapes.ts'
import { clamp } from '../math/scalar.ts'
import { lerp } from '../math/vec3.ts'
import type { Vec3 } from '../types.ts'
import type { Camera } from '../view/camera.ts'
import { clipSegment } from '../view/clip.ts'
import { worldPerPixel } from '../view/project.ts'
import { drawingOf, type WatchedDrag } from './source.ts'

export interface Lines {
  /** Null for what only guides the eye. */
  handle: Handle | null
  /** World x, y, z for each end: six numbers a segment. */
  positions: number[]
  /** sRGB and straight alpha, from 0 to 1. */
  color: [red: number, green: number, blue: number, alpha: number]
}

const EDGE_PX = 2
/** Caps the work for a shape that comes very near the eye. */
const MAX_STRANDS = 64

/**
 * The same handles as `buildSolid`, as segments for hosts that can only draw lines a pixel wide. A thick line is
 * several thin ones, a pixel apart on screen. Draw them in order.
 */
export function buildLines(source: Gizmo | WatchedDrag): Lines[] {
  const drawing = drawingOf(source)
  if (!drawing) return []
  const { camera, marks, opacity } = drawing
  const lines = marks.map(({ handle, shapes, color, alpha, isLit }): Lines => {
    const strokes = shapes.flatMap((shape) => strokesOf(shape, camera))
    // An outline at full strength would make the trackball look like one more ring.
    const weight = handle === 'rotate-free' && !isLit ? 0.25 : 1
    return {
      handle,
      positions: strokes.flatMap((each) => strands(each, camera)),
      color: [...color, alpha * weight * opacity],
    }
  })
  return lines.filter(({ positions }) => positions.length > 0)
}

function strokesOf(shape: Shape, camera: Camera): Stroke[] {
  const widthPx = (point: Vec3, radius: number) => (2 * radius) / worldPerPixel(camera, point)
  const along = (edges: [Vec3, Vec3][], px: number) => edges.map(([from, to]) => stroke(from, to, px))
  switch (shape.kind) {
    case 'stroke':
      return [shape]
    case 'sheet':
      return along(loop(shape.corners), shape.rim > 0 ? EDGE_PX : 1)
    case 'cube': {
      const { centre, axes, size } = shape
      return along(edgesOf({ centre, halves: halvesOf(axes, [size, size, size]) }), EDGE_PX)
    }
    case 'hoop': {
      const points = anglesBetween(shape.fromRad, shape.toRad).map((angleRad) => onCircle(shape.circle, angleRad))
      return along(pairs(points), widthPx(shape.circle.centre, shape.halfWidth))
    }
    case 'rod': {
      const { from, to, fromRadius, toRadius } = shape
      if (toRadius > 0) return [stroke(from, to, widthPx(from, fromRadius))]
      // A cone is its base, and enough ribs to the tip to look filled from any side.
      const base = loop(loftOf(shape).sections[0] ?? [])
      const ribs = base.flatMap(([a, b]) => [0, 1 / 3, 2 / 3].map((share) => stroke(lerp(a, b, share), to, 1)))
      return [...along(base, 1), ...ribs]
    }
  }
}

function strands({ from, to, widthPx }: Stroke, camera: Camera): number[] {
  const ends = clipSegment(camera, from, to)
  const shift = ends && acrossOnScreen(camera, ...ends)
  if (!shift) return []
  const count = clamp(Math.round(widthPx), 1, MAX_STRANDS)
  const offsetsPx = Array.from({ length: count }, (_, strand) => strand - (count - 1) / 2)
  return offsetsPx.flatMap((offsetPx) => ends.flatMap((end) => shift(end, offsetPx)))
}
