// What a piece's bounds say of how it goes on the grid.
import type { Bounds } from '@manyhands/gizmo-core'
import type { Seat } from '@manyhands/protocol'

/** A point or a size on the ground. */
export type Flat = [x: number, z: number]

/** Only pieces with the same seat and layer take each other's place. So a banner leaves its wall, and stairs their floor. */
type Layer = 'floor' | 'standing' | 'hanging'

/** How a piece goes on a grid, in its own space. */
export interface Fit {
  seat: Seat
  layer: Layer
  module: number
  bounds: Bounds
  /** The point that goes on the middle of its cells or edges, or on its corner. */
  anchor: Flat
  /** Of the cells that it covers. An edge has no depth, and a corner has neither. */
  size: Flat
  /** How far its origin is above the grid. */
  lift: number
}

/** The reach of some bounds along one axis. */
interface Span {
  from: number
  to: number
  length: number
  middle: number
}

function spansOf({ min, max }: Bounds, unit = 1) {
  const along = (axis: 0 | 1 | 2): Span => {
    const [from, to] = [min[axis] / unit, max[axis] / unit]
    return { from, to, length: to - from, middle: (from + to) / 2 }
  }
  const [x, y, z] = [along(0), along(1), along(2)]
  const [long, short] = x.length >= z.length ? [x, z] : [z, x]
  return { x, y, z, long, short }
}

/** In modules. Artists hit their grid more nearly than this. */
const SLACK = 0.0125

const isNear = (a: number, b: number) => Math.abs(a - b) <= SLACK
const roundTo = (value: number, step: number) => Math.round(value / step) * step
const isHalves = (value: number) => Math.abs(value) > 0.25 && isNear(value, roundTo(value, 0.5))

/** The length that most of a kit's walls and floors have. A long piece counts for more, since kits have many halves. */
export function guessModule(kit: readonly Bounds[]): number | undefined {
  const votes = new Map<number, number>()
  for (const bounds of kit) {
    const metres = spansOf(bounds).long.length
    const { y, short } = spansOf(bounds, metres)
    const isWall = short.length <= 0.4 && y.length >= 0.25 && isNear(y.from, 0)
    const isFloor = isNear(short.length, 1) && y.length <= 0.3
    const isBlock = isNear(short.length, 1) && isNear(y.length, 1)
    const length = Number(metres.toPrecision(3))
    if (isWall || isFloor || isBlock) votes.set(length, (votes.get(length) ?? 0) + 1)
  }
  // A lone piece of an odd length is more likely a rug or a picture.
  const likely = [...votes].filter(([length, count]) => count > 1 || length % 0.5 === 0)
  return likely.sort(([a, ofA], [b, ofB]) => b * ofB - a * ofA || b - a)[0]?.[0]
}

function guessSeat(bounds: Bounds, module: number): Seat {
  const { x, y, z, long, short } = spansOf(bounds, module)
  const layer = layerOf(bounds, module)
  if (layer === 'hanging') return 'edge'
  if (layer === 'floor' && isHalves(x.length) && isHalves(z.length)) return 'cell'

  const isThin = short.length <= 0.4
  const startsAtOrigin = Math.min(Math.abs(long.from), Math.abs(long.to)) <= 0.1
  const isHalfWall = startsAtOrigin && (isHalves(long.from) || isHalves(long.to))
  const isWall = isHalves(long.length) && long.length > 0.75
  if (isThin && y.length >= 0.1 && isNear(y.from, 0) && (isWall || isHalfWall)) return 'edge'

  // An L or a T has an arm one way, and the other way only half its thickness.
  const isStub = (end: number) => Math.abs(end) > SLACK && Math.abs(end) < 0.2
  const isArm = (end: number) => isHalves(end) || isNear(Math.abs(end), 0.25)
  const isOneArmed = ({ from, to }: Span) => (isStub(from) && isArm(to)) || (isArm(from) && isStub(to))
  const hasArms = (span: Span) => isOneArmed(span) || (isArm(span.from) && isArm(span.to))
  const isJunction = hasArms(x) && hasArms(z) && (isOneArmed(x) || isOneArmed(z))
  const isPost = long.length < 0.6 && y.length >= Math.max(0.75, 1.5 * long.length) && isHalves(y.length)
  if ((isJunction && y.length >= 0.1) || (isPost && isNear(x.middle, 0))) return 'corner'

  const isBlock = isHalves(y.length) && [x, z].every(({ length }) => Math.abs(length / y.length - 1.05) <= 0.06)
  const isLarge = short.length >= 0.75 && (isHalves(x.length) || isHalves(z.length))
  return isBlock || isLarge ? 'cell' : 'free'
}

function layerOf(bounds: Bounds, module: number): Layer {
  const { y, short, long } = spansOf(bounds, module)
  // A banner is modelled where it hangs, on a wall that stands at the origin.
  const gap = Math.max(short.from, -short.to)
  if (y.from > SLACK && gap > SLACK && gap < 0.2 && short.length < 0.2 && isNear(long.middle, 0)) return 'hanging'
  const isSunk = y.from < -SLACK && y.from > -0.3 && !isNear(y.middle, 0)
  return isSunk || y.length <= 0.15 ? 'floor' : 'standing'
}

export function fitOf(bounds: Bounds, module: number, seat = guessSeat(bounds, module)): Fit {
  const { x, y, z, long } = spansOf(bounds, module)
  const guessed = layerOf(bounds, module)
  const layer = guessed === (seat === 'cell' ? 'floor' : 'hanging') ? guessed : 'standing'

  const tile = ({ length, middle }: Span) => ({
    size: layer === 'hanging' ? 1 : length < 0.375 ? 0.25 : roundTo(length - 0.05, 0.5) || 0.5,
    // Trim that overhangs a cell shifts the middle of the bounds, but not the origin.
    anchor: isHalves(length) ? middle : roundTo(middle, 0.25),
  })
  const line = ({ from, to, middle }: Span) => ({ size: 0, anchor: Math.max(from, -to) < 0.2 ? 0 : middle })
  const [across, along] = [x, z].map((span) => {
    const { size, anchor } = seat === 'cell' || (seat === 'edge' && span === long) ? tile(span) : line(span)
    return { size: size * module, anchor: anchor * module }
  }) as [{ size: number; anchor: number }, { size: number; anchor: number }]

  const standsOnOrigin = layer !== 'standing' || Math.abs(y.from) <= 0.1
  const lift = standsOnOrigin ? 0 : -bounds.min[1]
  return { seat, layer, module, bounds, lift, anchor: [across.anchor, along.anchor], size: [across.size, along.size] }
}

export const isSameSort = (a: Fit, b: Fit) => a.seat === b.seat && a.layer === b.layer

/** Whether one can be laid wherever the other can. */
export const areAlike = (a: Fit, b: Fit) =>
  a.seat === 'free' ? b.seat === 'free' : isSameSort(a, b) && a.size[0] === b.size[0] && a.size[1] === b.size[1]
