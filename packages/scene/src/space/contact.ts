// How far one mesh can move straight down before it touches another.
import type { Bounds, Vec3 } from '@manyhands/gizmo-core'
import { overlapFromAbove } from './skyline.ts'

/** In the world. Which way it faces is of no account. */
export type Triangle = readonly [Vec3, Vec3, Vec3]

/** In metres. Things that overlap by less than this, as seen from above, only stand side by side. */
const GRAZE = 1e-4

/** Triangles in a tree of boxes. A branch is split when it is first searched, so most of a large mesh never is. */
export class TriangleTree {
  readonly box: Bounds = { min: [Infinity, Infinity, Infinity], max: [-Infinity, -Infinity, -Infinity] }
  readonly #triangles: readonly Triangle[]
  #halves: [TriangleTree, TriangleTree] | undefined

  constructor(triangles: readonly Triangle[]) {
    this.#triangles = triangles
    const { min, max } = this.box
    for (const axis of AXES) {
      for (const triangle of triangles) {
        min[axis] = Math.min(min[axis], triangle[0][axis], triangle[1][axis], triangle[2][axis])
        max[axis] = Math.max(max[axis], triangle[0][axis], triangle[1][axis], triangle[2][axis])
      }
    }
  }

  /** Visits the triangles whose boxes cost less than `limit`, the cheaper half of each branch first. */
  search(costOf: (box: Bounds) => number, limit: () => number, visit: (triangle: Triangle, box: Bounds) => void) {
    const [first, second] = this.#triangles
    if (!first || costOf(this.box) >= limit()) return
    if (!second) return visit(first, this.box)
    this.#halves ??= this.#split()
    const [a, b] = this.#halves
    for (const half of costOf(a.box) <= costOf(b.box) ? [a, b] : [b, a]) half.search(costOf, limit, visit)
  }

  #split(): [TriangleTree, TriangleTree] {
    const sizes = AXES.map((axis) => this.box.max[axis] - this.box.min[axis])
    const axis = AXES[sizes.indexOf(Math.max(...sizes))] ?? 0
    const middle = (this.box.min[axis] + this.box.max[axis]) / 2
    const [low, high]: [Triangle[], Triangle[]] = [[], []]
    for (const triangle of this.#triangles) {
      const side = triangle[0][axis] + triangle[1][axis] + triangle[2][axis] < 3 * middle ? low : high
      side.push(triangle)
    }
    // Long triangles may all have their centres on one side.
    const [fewer, more] = low.length < high.length ? [low, high] : [high, low]
    return [new TriangleTree(fewer.length > 0 ? fewer : more.splice(more.length >> 1)), new TriangleTree(more)]
  }
}

const AXES = [0, 1, 2] as const

export interface Contact {
  /** How far the body moves down to touch. It is negative for one that is sunk. */
  fall: number
  /** Where they touch. */
  height: number
}

/** Of two triangles. `lowest` is the least height of the lower one, where they overlap. */
type Meeting = Contact & { lowest: number }

/**
 * The first contact of a falling body with a mesh, if that comes before it has fallen by `limit`. A surface that
 * passes through the body holds it only from `ceiling` down, so a crate that cuts into a wall does not climb it.
 */
export function firstContact(body: TriangleTree, mesh: TriangleTree, ceiling: number, limit: number) {
  let first: Contact | undefined
  const bestFall = () => first?.fall ?? limit
  const leastFall = (upper: Bounds, lower: Bounds) =>
    overlapFromAbove(upper, lower) && lower.min[1] <= body.box.max[1] ? upper.min[1] - lower.max[1] : Infinity

  function tryLower(lower: Triangle, lowerBox: Bounds) {
    // The edges inside a wall are no ledges. Its top is one, even if the wall is a single sheet.
    if (isUpright(lower) && mesh.box.max[1] > Math.max(ceiling, body.box.min[1])) return
    let nearest: Meeting | undefined
    const nearestFall = () => nearest?.fall ?? bestFall()
    body.search(
      (box) => leastFall(box, lowerBox),
      nearestFall,
      (upper) => {
        const contact = contactOf(upper, lower)
        if (contact && contact.fall < nearestFall()) nearest = contact
      },
    )
    if (nearest && (nearest.fall > -GRAZE || nearest.lowest <= ceiling)) first = nearest
  }

  mesh.search((box) => leastFall(body.box, box), bestFall, tryLower)
  return first
}

/** Both are flat, so they first touch at a corner of their overlap as seen from above. */
function contactOf(upper: Triangle, lower: Triangle): Meeting | undefined {
  const isSwapped = isUpright(upper)
  const [sheet, other] = isSwapped ? [lower, upper] : [upper, lower]
  if (isUpright(sheet) || clip(other, sheet, GRAZE).length === 0) return undefined
  const contact = { fall: Infinity, height: Infinity, lowest: Infinity }
  for (const corner of clip(other, sheet, 0)) {
    const [above, below] = isSwapped ? [corner[1], heightOn(sheet, corner)] : [heightOn(sheet, corner), corner[1]]
    if (above - below < contact.fall) Object.assign(contact, { fall: above - below, height: below })
    contact.lowest = Math.min(contact.lowest, below)
  }
  return contact
}

/** Twice the signed area of three points, as seen from above. */
const areaOf = (a: Vec3, b: Vec3, c: Vec3) => (b[0] - a[0]) * (c[2] - a[2]) - (b[2] - a[2]) * (c[0] - a[0])

const runOf = (from: Vec3, to: Vec3) => Math.hypot(to[0] - from[0], to[2] - from[2])

/** From above it is a line, so nothing overlaps it by more than a graze. */
const isUpright = ([a, b, c]: Triangle) =>
  Math.abs(areaOf(a, b, c)) <= GRAZE * (runOf(a, b) + runOf(b, c) + runOf(c, a))

const heightOn = ([a, b, c]: Triangle, at: Vec3) =>
  a[1] + (areaOf(a, at, c) * (b[1] - a[1]) + areaOf(a, b, at) * (c[1] - a[1])) / areaOf(a, b, c)

/** The part of a triangle that is over or under a sheet, and at least `margin` inside its edges (Sutherland–Hodgman). */
function clip(triangle: Triangle, [a, b, c]: Triangle, margin: number): readonly Vec3[] {
  const turn = Math.sign(areaOf(a, b, c))
  const inside = (polygon: readonly Vec3[], from: Vec3, to: Vec3) => {
    const depthOf = (point: Vec3) => turn * areaOf(from, to, point) - margin * runOf(from, to)
    const kept: Vec3[] = []
    for (const [at, point] of polygon.entries()) {
      const next = polygon[(at + 1) % polygon.length] ?? point
      const [depth, nextDepth] = [depthOf(point), depthOf(next)]
      if (depth >= 0) kept.push(point)
      if (depth * nextDepth < 0) kept.push(between(point, next, depth / (depth - nextDepth)))
    }
    return kept
  }
  return inside(inside(inside(triangle, a, b), b, c), c, a)
}

const between = (from: Vec3, to: Vec3, share: number) =>
  AXES.map((axis) => from[axis] + share * (to[axis] - from[axis])) as Vec3
