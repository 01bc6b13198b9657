// The two ways in which a flat drawing becomes a solid's faces.
import type { Vec3 } from '@manyhands/gizmo-core'
import { edgesOf, type Vec2 } from '@manyhands/protocol'
import type { Face } from './polyhedron.ts'

/** A corner of a drawing. An edge is part of a curve if both its ends have a normal. */
export interface Knot {
  at: Vec2
  normal?: Vec2 | undefined
}

export const range = (length: number) => Array.from({ length }, (_, index) => index)

/** Drops the error of `sin` and `cos`, so that seams and poles meet exactly. */
export const rounded = (value: number) => Math.round(value * 1e12) / 1e12 + 0

/** With fewer sides than this, a round shape is meant to look faceted. */
export const isSmooth = (sides: number) => sides > 12

/** Turns a line about Y. Each knot is a radius and a height, and the line runs downwards. */
export function lathe(line: readonly Required<Knot>[], sides: number): Face[] {
  const turn = ([radius, y]: Vec2, side: number): Vec3 => {
    const angleRad = (2 * Math.PI * (side % sides)) / sides
    return [rounded(radius * Math.sin(angleRad)), rounded(y), rounded(radius * Math.cos(angleRad))]
  }
  return edgesOf(line)
    .slice(0, -1)
    .flatMap(([upper, lower]) =>
      range(sides).map((side) => {
        const quad = (top: Vec2, bottom: Vec2) => [
          turn(top, side),
          turn(bottom, side),
          turn(bottom, side + 1),
          turn(top, side + 1),
        ]
        const normals = upper.normal && lower.normal && isSmooth(sides) ? quad(upper.normal, lower.normal) : undefined
        return { corners: quad(upper.at, lower.at), normals, runsOn: side > 0 && upper.at[1] !== lower.at[1] }
      }),
    )
}

/** Takes a drawing's two axes, and the one out of its page, to a shape's. It must not mirror. */
type Axes = (across: number, up: number, out: number) => Vec3

/** Gives a counter-clockwise outline a depth of 1. `triangles` are those of the outline, unless it is a fan. */
export function extrude(outline: readonly Knot[], axes: Axes, triangles?: number[]): Face[] {
  const cap = (out: number) => outline.map(({ at }) => axes(...at, out))
  const mirrored = (corner: number) => (outline.length - corner) % outline.length
  const back = cap(-0.5)
  const sides = edgesOf(outline).map(([from, to], edge): Face => {
    const quad = (a: Vec2, b: Vec2, out: number) => [
      axes(...a, out),
      axes(...a, -out),
      axes(...b, -out),
      axes(...b, out),
    ]
    const normals = from.normal && to.normal && quad(from.normal, to.normal, 0)
    const runsOn = Boolean(normals && outline[edge - 1]?.normal)
    return { corners: quad(from.at, to.at, 0.5), normals, runsOn }
  })
  return [
    { corners: cap(0.5), triangles },
    { corners: back.map((_, at) => back[mirrored(at)] as Vec3), triangles: triangles?.map(mirrored).reverse() },
    ...sides,
  ]
}
