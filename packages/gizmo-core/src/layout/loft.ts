import { TURN_RAD } from '../math/scalar.ts'
import { add, addScaled, cross, length, perpendicular, subtract, times } from '../math/vec3.ts'
import type { Pixel, Vec3 } from '../types.ts'
import type { Camera } from '../view/camera.ts'
import { pixelOf } from '../view/project.ts'
import { anglesBetween, type Cube, type Hoop, onCircle, pairs, type Rod, type Shape } from './shapes.ts'

/**
 * The surface of a solid shape, as a row of cross-sections. The piece between two neighbours is convex.
 * Each section runs anticlockwise as seen from the next one.
 */
export interface Loft {
  sections: Vec3[][]
  /** One for each vertex, where the sides are to look round. */
  normals?: Vec3[][]
}

const HOOP_SIDES = 8
const lofts = new WeakMap<Rod | Cube | Hoop, Loft>()

export function loftOf(shape: Rod | Cube | Hoop): Loft {
  let loft = lofts.get(shape)
  if (!loft) {
    loft = shape.kind === 'rod' ? rodLoft(shape) : shape.kind === 'cube' ? cubeLoft(shape) : hoopLoft(shape)
    lofts.set(shape, loft)
  }
  return loft
}

/** Every corner of the shape, in rows. */
export function cornersOf(shape: Shape): Vec3[][] {
  if (shape.kind === 'stroke') return []
  return shape.kind === 'sheet' ? [shape.corners] : loftOf(shape).sections
}

/** The shape on screen as convex pieces, each given by its corners. */
export function piecesOf(shape: Shape, camera: Camera): Pixel[][] {
  const rows = cornersOf(shape).map((row) => row.map((corner) => pixelOf(camera, corner)))
  return rows.length === 1 ? rows : pairs(rows).map(([from, to]) => from.concat(to))
}

function spokes(u: Vec3, v: Vec3, count: number): Vec3[] {
  const directions: Vec3[] = []
  for (let i = 0; i < count; i++) {
    const angleRad = (TURN_RAD * i) / count
    directions.push(addScaled(times(u, Math.cos(angleRad)), v, Math.sin(angleRad)))
  }
  return directions
}

function rodLoft({ from, to, fromRadius, toRadius, sides }: Rod): Loft {
  const span = subtract(to, from)
  const along = times(span, 1 / length(span))
  const u = perpendicular(along)
  const around = spokes(u, cross(along, u), sides)
  const slope = (fromRadius - toRadius) / length(span)
  const normals = around.map((spoke) => times(addScaled(spoke, along, slope), 1 / Math.hypot(1, slope)))
  const section = (centre: Vec3, radius: number) => around.map((spoke) => addScaled(centre, spoke, radius))
  return { sections: [section(from, fromRadius), section(to, toRadius)], normals: [normals, normals] }
}

function cubeLoft({ centre, axes: [x, y, z], size }: Cube): Loft {
  const diagonals = spokes(add(x, y), subtract(y, x), 4)
  const section = (side: number) => diagonals.map((each) => addScaled(centre, addScaled(each, z, side), size / 2))
  return { sections: [section(-1), section(1)] }
}

function hoopLoft({ circle, fromRad, toRad, halfWidth }: Hoop): Loft {
  const axis = cross(circle.u, circle.v)
  const sections: Vec3[][] = []
  const normals: Vec3[][] = []
  for (const angleRad of anglesBetween(fromRad, toRad)) {
    const middle = onCircle(circle, angleRad)
    const around = spokes(axis, times(subtract(middle, circle.centre), 1 / circle.radius), HOOP_SIDES)
    sections.push(around.map((spoke) => addScaled(middle, spoke, halfWidth)))
    normals.push(around)
  }
  return { sections, normals }
}
