// Two faces that a person has made flush differ by rounding, and a cut would leave a skin of that thickness between them.
import type { Vec3 } from '@manyhands/gizmo-core'
import { add, addScaled, dot, length, subtract, times } from '@manyhands/gizmo-core/math'
import type { Placed, PlacedFace } from './placed.ts'

/** In metres. Faces that are nearer than this are meant to be flush. */
const FLUSH = 1e-4
/** As a share of the largest coordinate, this is safely more than 32-bit floats lose. */
const CLEARANCE = 1e-6

interface Plane {
  normal: Vec3
  level: number
}

const heightOver = ({ normal, level }: Plane, point: Vec3) => dot(normal, point) - level

/** Any direction will do that no two common normals share their angle with. */
const ASKEW: Vec3 = [113, 271, 397]
/** Parallel faces are in the same bin, or in the next. */
const binOf = (normal: Vec3) => Math.round(Math.abs(dot(normal, ASKEW)))

/**
 * The holes, with each flush face moved a hair the right way: out through the solid's surface, into another hole, and
 * away from a surface that it only touches.
 */
export function clearOfFlushFaces(solid: Placed, holes: readonly Placed[]): Placed[] {
  const bins: (Plane & { of: Placed })[][] = []
  for (const of of [solid, ...holes]) {
    for (const { normal, corners } of of.faces) {
      const plane = { normal, level: dot(normal, of.points[corners[0] as number] as Vec3), of }
      if (!bins[binOf(normal)]?.push(plane)) bins[binOf(normal)] = [plane]
    }
  }

  /** The plane that a hole's face must get past, if it is flush with anything. */
  function planeToPass(hole: Placed, { normal, corners }: PlacedFace, within: number): Plane | undefined {
    const isFlush = (plane: Plane) =>
      Math.abs(dot(normal, plane.normal)) > 0.9999 &&
      corners.every((corner) => Math.abs(heightOver(plane, hole.points[corner] as Vec3)) < within)
    let [touched, furthest]: (Plane | undefined)[] = []
    for (const bin of [-1, 0, 1]) {
      for (const plane of bins[binOf(normal) + bin] ?? []) {
        if (plane.of === hole || !isFlush(plane)) continue
        const isOpposed = dot(normal, plane.normal) < 0
        const onwards = isOpposed ? { normal: times(plane.normal, -1), level: -plane.level } : plane
        if (plane.of === solid && isOpposed) touched = plane
        else if ((plane.of === solid || isOpposed) && onwards.level > (furthest?.level ?? -Infinity)) furthest = onwards
      }
    }
    return furthest ?? touched
  }

  const solidExtent = extentOf(solid)
  return holes.map((hole) => {
    const clearance = CLEARANCE * Math.max(solidExtent, extentOf(hole))
    const toPass = hole.points.map((): Plane[] => [])
    for (const face of hole.faces) {
      const plane = planeToPass(hole, face, FLUSH + clearance)
      if (!plane) continue
      for (const corner of face.corners) toPass[corner]?.push({ normal: plane.normal, level: plane.level + clearance })
    }
    const middle = times(hole.points.reduce(add), 1 / hole.points.length)
    return { points: hole.points.map((point, at) => past(toPass[at] ?? [], point, middle)), faces: hole.faces }
  })
}

/** A point near this one that is on the outer side of each plane. */
function past(planes: readonly Plane[], start: Vec3, middle: Vec3): Vec3 {
  const point = planes.reduce((at, plane) => addScaled(at, plane.normal, Math.max(0, -heightOver(plane, at))), start)
  // At a sharp tip, passing one plane goes back behind another. Straight out from the tip passes them all.
  const ways = [planes.reduce((sum, { normal }) => add(sum, normal), [0, 0, 0] as Vec3), subtract(point, middle)]
  const outwards = ways.find((way) => planes.every(({ normal }) => dot(normal, way) > 1e-3 * length(way)))
  if (!outwards) return point
  const distances = planes.map((plane) => -heightOver(plane, point) / dot(plane.normal, outwards))
  return addScaled(point, outwards, Math.max(0, ...distances))
}

const extentOf = ({ points }: Placed) =>
  points.reduce((most, [x, y, z]) => Math.max(most, Math.abs(x), Math.abs(y), Math.abs(z)), 0)
