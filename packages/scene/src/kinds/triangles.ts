import type { Vec3 } from '@manyhands/gizmo-core'

/** Triangles, counter-clockwise from outside. */
export interface ShapeGeometry {
  positions: Float32Array
  normals: Float32Array
  indices: Uint16Array
}

interface Vertex {
  at: Vec3
  normal: Vec3
}
export type Triangle = [Vertex, Vertex, Vertex]
type Vec2 = [number, number]

const ROUND_SEGMENTS = 40
const STAIR_STEPS = 5

const range = (length: number) => Array.from({ length }, (_, index) => index)
const pairs = <T>(list: T[]) => list.slice(1).map((next, index) => [list[index] as T, next] as const)

/** A polygon that can be seen whole from its first corner. Triangles without area are left out. */
function fan([first, ...rest]: Vertex[]): Triangle[] {
  if (!first) return []
  const triangles = pairs(rest).map(([b, c]): Triangle => [first, b, c])
  return triangles.filter((corners) => new Set(corners.map(({ at }) => String(at))).size === 3)
}

export const flat = (normal: Vec3, corners: Vec3[]) => fan(corners.map((at) => ({ at, normal })))

/** Drops the error of `sin` and `cos`, so that seams and poles meet exactly. */
const rounded = (value: number) => Math.round(value * 1e9) / 1e9 + 0

/** Turns a line about Y. Each point is a radius and a height, with its normal likewise; the line runs downwards. */
function lathe(line: [at: Vec2, normal: Vec2][]): Triangle[] {
  const vertex = ([at, normal]: [Vec2, Vec2], segment: number): Vertex => {
    const angleRad = (2 * Math.PI * segment) / ROUND_SEGMENTS
    const turn = ([radius, y]: Vec2) =>
      [radius * Math.sin(angleRad), y, radius * Math.cos(angleRad)].map(rounded) as Vec3
    return { at: turn(at), normal: turn(normal) }
  }
  return pairs(line).flatMap(([upper, lower]) =>
    range(ROUND_SEGMENTS).flatMap((at) =>
      fan([vertex(upper, at), vertex(lower, at), vertex(lower, at + 1), vertex(upper, at + 1)]),
    ),
  )
}

/** The unit normal to the left of the way from one point to another. */
function leftOf([fromX, fromY]: Vec2, [toX, toY]: Vec2): Vec2 {
  const length = Math.hypot(toX - fromX, toY - fromY)
  return [(fromY - toY) / length, (toX - fromX) / length]
}

/** A lathed solid with a sharp edge at each corner of its outline. */
export const turned = (...outline: Vec2[]) =>
  pairs(outline).flatMap(([from, to]) => lathe([from, to].map((at) => [at, leftOf(from, to)])))

/** A solid whose side view rises from (0, 0) through these corners to (1, 1), towards -Z. */
export function climb(...corners: Vec2[]): Triangle[] {
  const outline: Vec2[] = [[1, 0], [0, 0], ...corners]
  const at = (x: number, [run, rise]: Vec2): Vec3 => [x, rise - 0.5, 0.5 - run]
  const side = (x: number, order: Vec2[]) =>
    flat(
      [2 * x, 0, 0],
      order.map((corner) => at(x, corner)),
    )
  const around = pairs<Vec2>([...outline, [1, 0]]).flatMap(([from, to]) => {
    const [run, rise] = leftOf(from, to)
    return flat([0, rise, -run], [at(-0.5, from), at(0.5, from), at(0.5, to), at(-0.5, to)])
  })
  return [...side(-0.5, outline), ...side(0.5, [[1, 0], ...outline.slice(1).toReversed()]), ...around]
}

const meridian = () =>
  range(ROUND_SEGMENTS / 2 + 1).map((ring): [Vec2, Vec2] => {
    const angleRad = (2 * Math.PI * ring) / ROUND_SEGMENTS
    const [radius, y] = [Math.sin(angleRad), Math.cos(angleRad)]
    return [
      [radius / 2, y / 2],
      [radius, y],
    ]
  })

const stepCorners = (step: number) => [step, step + 1].map((run): Vec2 => [run / STAIR_STEPS, (step + 1) / STAIR_STEPS])

export const ball = () => lathe(meridian())
export const steps = () => climb(...range(STAIR_STEPS).flatMap(stepCorners))

export function indexed(triangles: Triangle[]): ShapeGeometry {
  const vertices: Vertex[] = []
  const known = new Map<string, number>()
  const indices = triangles.flat().map((vertex) => {
    const key = `${vertex.at}/${vertex.normal}`
    const index = known.get(key) ?? vertices.push(vertex) - 1
    known.set(key, index)
    return index
  })
  return {
    positions: new Float32Array(vertices.flatMap(({ at }) => at)),
    normals: new Float32Array(vertices.flatMap(({ normal }) => normal)),
    indices: new Uint16Array(indices),
  }
}
