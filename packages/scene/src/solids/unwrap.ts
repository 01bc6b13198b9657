import type { Vec3 } from '@manyhands/gizmo-core'
import { cross, dot, normalize, subtract, times } from '@manyhands/gizmo-core/math'
import type { Vec2 } from '@manyhands/protocol'
import type { Placed } from './placed.ts'

/**
 * The UV of each corner of each face, in metres: no face is stretched. A texture stands upright on a flat face and
 * counts from `origin`, and a curve is unrolled from its first face. `facing` is -1 for faces that are seen from inside.
 */
export function unwrap({ points, faces }: Placed, origin: Vec3, facing: 1 | -1): Vec2[][] {
  let before = new Map<number, Vec2>()
  return faces.map(({ corners, normal: outwards, runsOn }) => {
    const normal = times(outwards, facing)
    const right = (Math.abs(normal[1]) < 0.9999 && normalize(cross([0, 1, 0], normal))) || levelRight(normal)
    // In glTF, V runs down.
    const down = cross(right, normal)
    const flat = corners.map((corner): Vec2 => {
      const offset = subtract(points[corner] as Vec3, origin)
      return [dot(offset, right), dot(offset, down)]
    })
    const hinge = runsOn
      ? corners.flatMap((corner, at) => (before.has(corner) ? [[flat[at], before.get(corner)]] : []))
      : []
    const uvs = hinge.length >= 2 ? flat.map(laidAgainst(hinge as Hinge)) : flat
    before = new Map(corners.map((corner, at) => [corner, uvs[at] as Vec2]))
    return uvs
  })
}

const levelRight = (normal: Vec3) => normalize(subtract([1, 0, 0], times(normal, normal[0]))) as Vec3

/** Two corners: where each is, and where it belongs. */
type Hinge = [[Vec2, Vec2], [Vec2, Vec2]]

function laidAgainst([[from, to], [otherFrom, otherTo]]: Hinge) {
  const angleOf = (a: Vec2, b: Vec2) => Math.atan2(b[1] - a[1], b[0] - a[0])
  const turnRad = angleOf(to, otherTo) - angleOf(from, otherFrom)
  const [cos, sin] = [Math.cos(turnRad), Math.sin(turnRad)]
  return (uv: Vec2): Vec2 => {
    const [u, v] = [uv[0] - from[0], uv[1] - from[1]]
    return [to[0] + cos * u - sin * v, to[1] + sin * u + cos * v]
  }
}
