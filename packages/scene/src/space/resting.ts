// Where models stand when they are put into a scene.
import type { Bounds, Pose, Vec3 } from '@manyhands/gizmo-core'
import { type Model, UNITS } from '@manyhands/protocol'

type Sized = Pick<Model, 'bounds' | 'unit'>
type Stance = Pick<Pose, 'position' | 'scale'>

const ORIGIN: Vec3 = [0, 0, 0]
const POINT: Bounds = { min: ORIGIN, max: ORIGIN }
/** Between neighbours, as a share of the room that each takes. */
const GAP = 0.2
/** For a model without meshes, such as a lamp's light, in metres. */
const LEAST_ROOM = 0.1
/** Lifts a flat model clear of what it lies on, with which it would flicker. */
const FLAT_LIFT = 0.01
/** Pieces of one level meet at their edges, give or take the rounding of their vertices. */
const SEAM = 1e-3

export const lengthsOf = ({ min, max }: Bounds): Vec3 => [max[0] - min[0], max[1] - min[1], max[2] - min[2]]

const toMicrometres = (metres: number) => Math.round(metres * 1e6) / 1e6 + 0
const metresOf = ({ unit = 'm' }: Sized) => UNITS[unit]
const middleOfBase = ({ min, max }: Bounds): Vec3 => [(min[0] + max[0]) / 2, min[1], (min[2] + max[2]) / 2]

/** The point of a box's base that it is put down by: under `pivot`, unless that is off to one side. */
export function footOf(bounds: Bounds, [x, , z]: Vec3): Vec3 {
  const { min, max } = bounds
  const isOverBase = min[0] <= x && x <= max[0] && min[2] <= z && z <= max[2]
  return isOverBase ? [x, min[1], z] : middleOfBase(bounds)
}

function withFootAt({ bounds }: Sized, foot: Vec3, [x, y, z]: Vec3, scale: number): Stance {
  const lift = bounds && lengthsOf(bounds)[1] === 0 ? FLAT_LIFT : 0
  return {
    position: [x - foot[0] * scale, y + lift - foot[1] * scale, z - foot[2] * scale],
    scale: [scale, scale, scale],
  }
}

/** The pose in which a model stands on a spot. */
export const restingOn = (spot: Vec3, model: Sized, scale: number = metresOf(model)) =>
  withFootAt(model, footOf(model.bounds ?? POINT, ORIGIN), spot, scale)

/**
 * Poses for models that arrive together, of which none is inside another. With a spot, they stand around that.
 * Without one they keep their files' own coordinates if they can, as the pieces of one level do.
 */
export function layOut(models: readonly Sized[], spot?: Vec3): Stance[] {
  if (!spot && !someOverlap(models))
    return models.map((model) => withFootAt({ bounds: null }, ORIGIN, ORIGIN, metresOf(model)))
  return models.length === 1 ? models.map((model) => restingOn(spot ?? ORIGIN, model)) : inRows(models, spot ?? ORIGIN)
}

function someOverlap(models: readonly Sized[]) {
  const boxes = models.flatMap((model) => (model.bounds ? { ...model.bounds, metres: metresOf(model) } : []))
  type Box = (typeof boxes)[number]
  const shared = (a: Box, b: Box, axis: 0 | 1 | 2) =>
    Math.min(a.max[axis] * a.metres, b.max[axis] * b.metres) - Math.max(a.min[axis] * a.metres, b.min[axis] * b.metres)
  const isFlat = ({ min, max, metres }: Box, axis: 0 | 1 | 2) => (max[axis] - min[axis]) * metres <= SEAM
  const meet = (a: Box, b: Box) =>
    ([0, 1, 2] as const).every((axis) => shared(a, b, axis) > (isFlat(a, axis) || isFlat(b, axis) ? -SEAM : SEAM))
  return boxes.some((a, at) => boxes.some((b, before) => before < at && meet(a, b)))
}

/** In their order, in rows that make about a square. Each has the room that it needs, so one hill spreads no kit. */
function inRows(models: readonly Sized[], spot: Vec3): Stance[] {
  const rooms = models.map((model) => {
    const [width, , depth] = lengthsOf(model.bounds ?? POINT).map((length) => length * metresOf(model)) as Vec3
    const gap = Math.max(GAP * Math.max(width, depth), LEAST_ROOM)
    return { model, width: width + gap, depth: depth + gap }
  })
  const side = Math.sqrt(rooms.reduce((area, { width, depth }) => area + width * depth, 0))

  const all = { width: 0, depth: 0 }
  let row = { x: 0, z: 0 }
  const plots = rooms.map(({ model, width, depth }) => {
    if (row.x >= side) row = { x: 0, z: all.depth }
    row.x += width
    all.width = Math.max(all.width, row.x)
    all.depth = Math.max(all.depth, row.z + depth)
    return { model, x: row.x - width / 2, z: row.z + depth / 2 }
  })
  return plots.map(({ model, x, z }) => {
    const middle: Vec3 = [spot[0] + x - all.width / 2, spot[1], spot[2] + z - all.depth / 2]
    const { position, scale } = withFootAt(model, middleOfBase(model.bounds ?? POINT), middle, metresOf(model))
    return { position: position.map(toMicrometres) as Vec3, scale }
  })
}
