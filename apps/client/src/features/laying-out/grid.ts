// Which cells, edges or corners a click or a drag means.
import type { Quat, Vec3 } from '@manyhands/gizmo-core'
import { Box3, type Matrix4, Vector3 } from 'three'
import type { Fit, Flat } from './fit.ts'

/** Where a piece's anchor goes, and how many quarter turns the piece makes about it. */
export interface Spot {
  at: Flat
  turns: number
}

export interface Drag {
  from: Flat
  to: Flat
  turns: number
  /** Pieces may also sit half way between their usual places. */
  halves: boolean
}

/** Some spots, which are counted before they are listed: a drag to the horizon means millions. */
interface Spots {
  count: number
  list(): Spot[]
}

/** Evenly spaced places along one axis. */
interface Run {
  first: number
  step: number
  count: number
}

type Axis = 0 | 1

const roundTo = (value: number, step: number) => Math.round(value / step) * step
const only = (first: number): Run => ({ first, step: 0, count: 1 })
const pair = <Item>(axis: Axis, on: Item, other: Item): [Item, Item] => (axis === 0 ? [on, other] : [other, on])
const otherThan = (axis: Axis) => (1 - axis) as Axis

function block([xs, zs]: [Run, Run], turns: number): Spots {
  const placesOf = ({ first, step, count }: Run) => Array.from({ length: count }, (_, at) => first + at * step)
  const list = () => placesOf(zs).flatMap((z) => placesOf(xs).map((x): Spot => ({ at: [x, z], turns })))
  return { count: xs.count * zs.count, list }
}

/** The middles of tiles, from the one that is at `from` to the one that is at `to`. */
function tiles(from: number, to: number, size: number, pitch: number): Run {
  const first = roundTo(from - size / 2, pitch) + size / 2
  const more = Math.round((to - first) / size)
  return { first, step: Math.sign(more) * size, count: Math.abs(more) + 1 }
}

export function spotsOf(fit: Fit, drag: Drag): Spots {
  if (fit.seat === 'edge') return edgesOf(fit, drag)
  const { from, to, turns, halves } = drag
  const runAlong = (axis: Axis) => {
    const size = fit.size[turns % 2 ? otherThan(axis) : axis] || fit.module
    const pitch = Math.min(size, fit.module) / (halves ? 2 : 1)
    if (fit.seat === 'cell') return tiles(from[axis], to[axis], size, pitch)
    const run = tiles(from[axis] + size / 2, to[axis] + size / 2, size, pitch)
    return { ...run, first: run.first - size / 2 }
  }
  return block([runAlong(0), runAlong(1)], turns)
}

/** In modules: a drag as long as this lays a row, and one as wide as this too goes round a rectangle. */
const [ROW, RECTANGLE] = [0.4, 0.75]

function edgesOf({ size, module }: Fit, { from, to, turns, halves }: Drag): Spots {
  const length = Math.max(...size)
  const linePitch = module / (halves ? 2 : 1)
  const pitch = Math.min(length, module) / (halves ? 2 : 1)
  const lineNear = (place: number) => roundTo(place, linePitch)

  /** A row along an axis, whose front is to the side of its line that `side` is on. */
  function row(axis: Axis, run: Run, line: number, side: number) {
    const facing = (axis === 0 ? 0 : 1) + (side >= line ? 0 : 2)
    return block(pair(axis, run, only(line)), (facing + (size[0] > 0 ? 0 : 1)) % 4)
  }
  /** What it only grazes at its ends is left out, so it can go from corner to corner or from middle to middle. */
  function between(start: number, end: number) {
    const inset = (Math.sign(end - start) * Math.min(length, Math.abs(end - start))) / 4
    return tiles(start + inset, end - inset, length, pitch)
  }

  const reach = [0, 1].map((axis) => Math.abs(to[axis as Axis] - from[axis as Axis]) / module) as Flat
  const corners = [from, to].map((point) => point.map(lineNear)) as [Flat, Flat]
  if (Math.min(...reach) >= RECTANGLE && corners[0].every((place, axis) => place !== corners[1][axis])) {
    const sides = ([0, 1] as const).flatMap((axis) => {
      const [start, end] = [corners[0][axis], corners[1][axis]]
      const step = Math.sign(end - start) * length
      const run = { first: start + step / 2, step, count: Math.max(1, Math.round((end - start) / step)) }
      const [near, far] = [corners[0][otherThan(axis)], corners[1][otherThan(axis)]]
      return [row(axis, run, near, far), row(axis, run, far, near)]
    })
    return { count: sides.reduce((sum, { count }) => sum + count, 0), list: () => sides.flatMap(({ list }) => list()) }
  }

  if (Math.max(...reach) >= ROW) {
    const axis = reach[0] >= reach[1] ? 0 : 1
    return row(axis, between(from[axis], to[axis]), lineNear(from[otherThan(axis)]), to[otherThan(axis)])
  }

  // Turning takes it on to the next edge of the cell that is pointed at.
  const middle = from.map((place) => (Math.floor(place / linePitch) + 0.5) * linePitch) as Flat
  const [x, z] = turned([from[0] - middle[0], from[1] - middle[1]], turns)
  const point: Flat = [middle[0] + x, middle[1] + z]
  const axis = Math.abs(z) >= Math.abs(x) ? 0 : 1
  const across = otherThan(axis)
  return row(axis, tiles(point[axis], point[axis], length, pitch), lineNear(point[across]), middle[across])
}

/** Anticlockwise, seen from above. */
const turned = ([x, z]: Flat, turns: number): Flat => (turns === 0 ? [x, z] : turned([z, -x], turns - 1))

const ROTATIONS: Quat[] = [
  [0, 0, 0, 1],
  [0, Math.SQRT1_2, 0, Math.SQRT1_2],
  [0, 1, 0, 0],
  [0, -Math.SQRT1_2, 0, Math.SQRT1_2],
]

export const rotationOf = (turns: number) => ROTATIONS[turns % 4] as Quat

/** Bounds come from 32-bit floats, whose noise would show in every position. Adding 0 turns -0 into 0. */
export const tidy = (position: Vec3) => position.map((metres) => Math.round(metres * 1e4) / 1e4 + 0) as Vec3

export function poseAt({ anchor, lift }: Fit, { at, turns }: Spot, height: number) {
  const [x, z] = turned(anchor, turns)
  return { position: tidy([at[0] - x, height + lift, at[1] - z]), rotation: rotationOf(turns) }
}

/** In modules. A claim stops this short of its cell's sides, so that the claims of neighbours do not meet. */
export const CLAIM_INSET = 0.08

/** The piece of the grid that a placement takes up, in the world. */
export function claimOf({ anchor, size, lift, module, layer, bounds }: Fit, matrix: Matrix4): Box3 {
  const inset = CLAIM_INSET * module
  const middle = new Vector3(anchor[0], -lift, anchor[1])
  // Each face of a wall can have something hanging on it.
  const front = size[0] > 0 ? 2 : 0
  if (layer === 'hanging') middle.setComponent(front, (bounds.min[front] + bounds.max[front]) / 2)
  const extent = new Vector3(size[0], 0, size[1]).subScalar(2 * inset).clampScalar(inset, Infinity)
  return new Box3().setFromCenterAndSize(middle, extent).applyMatrix4(matrix)
}
