// An upright cylinder against one triangle. The cylinder's axis is the Y axis.
import { Triangle, Vector2, Vector3 } from 'three'

const edgesOf = <Point>(corners: readonly Point[]) =>
  corners.map((corner, at): [Point, Point] => [corner, corners[(at + 1) % corners.length] as Point])

/** The part of a polygon on one side of a height: above it with a `side` of 1, and below with -1. */
function clip(corners: readonly Vector3[], height: number, side: 1 | -1): Vector3[] {
  return edgesOf(corners).flatMap(([from, to]) => {
    const [a, b] = [side * (from.y - height), side * (to.y - height)]
    const kept = a > 0 ? [from] : []
    return a > 0 === b > 0 ? kept : [...kept, from.clone().lerp(to, a / (a - b))]
  })
}

/** Seen from above, the nearest point to the axis on the outline of a triangle's part between two heights. */
export function nearestBetween({ a, b, c }: Triangle, bottom: number, top: number): Vector2 | undefined {
  let nearest: Vector2 | undefined
  for (const [from, to] of edgesOf(clip(clip([a, b, c], bottom, 1), top, -1))) {
    const [start, way] = [new Vector2(from.x, from.z), new Vector2(to.x - from.x, to.z - from.z)]
    const share = Math.min(Math.max(-start.dot(way) / way.lengthSq() || 0, 0), 1)
    const point = start.addScaledVector(way, share)
    if (!nearest || point.lengthSq() < nearest.lengthSq()) nearest = point
  }
  return nearest
}

/** The height of a triangle's highest point within a radius of the axis, or with a `side` of -1 its lowest. */
export function extremeWithin(triangle: Triangle, normal: Vector3, radius: number, side: 1 | -1): number | undefined {
  const { a, b, c } = triangle
  // It is where the disc's rim is furthest uphill or, if that is off the triangle, on an edge.
  if (normal.y !== 0) {
    const point = new Vector3(normal.x, 0, normal.z).setLength(radius).multiplyScalar(-side * Math.sign(normal.y))
    point.y = (normal.dot(a) - normal.dot(point)) / normal.y
    if (Triangle.containsPoint(point, a, b, c)) return point.y
  }
  const heights = edgesOf([a, b, c]).flatMap(([from, to]) => {
    const [dx, dz] = [to.x - from.x, to.z - from.z]
    const square = dx * dx + dz * dz
    const middle = -(from.x * dx + from.z * dz) / square
    const half = Math.sqrt(middle ** 2 - (from.x ** 2 + from.z ** 2 - radius ** 2) / square)
    const [enters, leaves] = [Math.max(middle - half, 0), Math.min(middle + half, 1)]
    return enters <= leaves ? [enters, leaves].map((share) => side * (from.y + share * (to.y - from.y))) : []
  })
  return heights.length > 0 ? side * Math.max(...heights) : undefined
}
