import type { Gizmo } from '../gizmo.ts'
import type { Handle } from '../handles.ts'
import { edgesOf, halvesOf } from '../layout/box.ts'
import { loftOf } from '../layout/loft.ts'
import { anglesBetween, loop, onCircle, pairs, type Shape } from '../layout/shapes.ts'
import type { Vec3 } from '../types.ts'
import type { Camera } from '../view/camera.ts'
import { clipSegment } from '../view/clip.ts'
import { worldPerPixel } from '../view/project.ts'
import { acrossOnScreen } from './across.ts'
import { drawingOf, type WatchedDrag } from './source.ts'

export interface Lines {
  /** Null for what only guides the eye. */
  handle: Handle | null
  /** World x, y, z for each end: six numbers a segment. */
  positions: number[]
  /** sRGB and straight alpha, from 0 to 1. */
  color: [red: number, green: number, blue: number, alpha: number]
}

/** A segment, with its width in pixels at each end. */
type Span = [from: Vec3, to: Vec3, fromPx: number, toPx: number]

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
    const spans = shapes.flatMap((shape) => spansOf(shape, camera))
    // An outline at full strength would make the trackball look like one more ring.
    const weight = handle === 'rotate-free' && !isLit ? 0.25 : 1
    return {
      handle,
      positions: spans.flatMap((span) => strands(span, camera)),
      color: [...color, alpha * weight * opacity],
    }
  })
  return lines.filter(({ positions }) => positions.length > 0)
}

function spansOf(shape: Shape, camera: Camera): Span[] {
  const widthPx = (point: Vec3, radius: number) => (2 * radius) / worldPerPixel(camera, point)
  const even = (edges: [Vec3, Vec3][], px: number) => edges.map(([from, to]): Span => [from, to, px, px])
  switch (shape.kind) {
    case 'stroke':
      return even([[shape.from, shape.to]], shape.widthPx)
    case 'sheet':
      return even(loop(shape.corners), shape.rim > 0 ? EDGE_PX : 1)
    case 'cube': {
      const { centre, axes, size } = shape
      return even(edgesOf({ centre, halves: halvesOf(axes, [size, size, size]) }), EDGE_PX)
    }
    case 'hoop': {
      const points = anglesBetween(shape.fromRad, shape.toRad).map((angleRad) => onCircle(shape.circle, angleRad))
      return even(pairs(points), widthPx(shape.circle.centre, shape.halfWidth))
    }
    case 'rod': {
      const { from, to, fromRadius, toRadius } = shape
      const body: Span = [from, to, widthPx(from, fromRadius), widthPx(to, toRadius)]
      // A cone's base is all that shows of it from behind.
      return toRadius === 0 ? [body, ...even(loop(loftOf(shape).sections[0] ?? []), 1)] : [body]
    }
  }
}

function strands([start, end, fromPx, toPx]: Span, camera: Camera): number[] {
  const ends = clipSegment(camera, start, end)
  const shift = ends && acrossOnScreen(camera, ...ends)
  if (!shift) return []
  const widestPx = Math.max(fromPx, toPx)
  const count = Math.min(MAX_STRANDS, Math.max(1, Math.round(widestPx)))
  const positions: number[] = []
  for (let strand = 0; strand < count; strand++) {
    const offsetPx = strand - (count - 1) / 2
    positions.push(...shift(ends[0], (offsetPx * fromPx) / widestPx), ...shift(ends[1], (offsetPx * toPx) / widestPx))
  }
  return positions
}
