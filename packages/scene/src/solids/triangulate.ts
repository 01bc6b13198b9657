import { edgesOf, turnOf, type Vec2 } from '@manyhands/protocol'

/** In the unit square, a smaller turn is rounding. */
const STRAIGHT = 1e-14

/** The same outline, turning from the first axis towards the second. */
export function counterClockwise(outline: Vec2[]): Vec2[] {
  const turn = edgesOf(outline).reduce((sum, [from, to]) => sum + turnOf([0, 0], from, to), 0)
  return turn < 0 ? outline.toReversed() : outline
}

/**
 * Indices of a counter-clockwise outline's corners, three by three, by clipping ears. A corner on a straight edge is
 * kept, since the face beside it has that corner too, and the mesh would not be closed without it.
 */
export function triangulate(outline: readonly Vec2[]): number[] {
  const left = outline.map((at, index) => ({ at, index }))
  type Corner = (typeof left)[number]
  const around = (tip: number) => [-1, 0, 1].map((by) => left.at((tip + by) % left.length)) as [Corner, Corner, Corner]
  const isEar = (tip: number) => {
    const [{ at: a }, { at: b }, { at: c }] = around(tip)
    const isInside = ({ at }: Corner) =>
      at !== a && at !== b && at !== c && Math.min(turnOf(a, b, at), turnOf(b, c, at), turnOf(c, a, at)) > -STRAIGHT
    return turnOf(a, b, c) > STRAIGHT && !left.some(isInside)
  }

  const triangles: number[] = []
  for (let tip = 0; left.length >= 3; tip = (tip + 1) % left.length) {
    for (let tried = 0; tried < left.length && !isEar(tip); tried++) tip = (tip + 1) % left.length
    triangles.push(...around(tip).map(({ index }) => index))
    left.splice(tip, 1)
  }
  return triangles
}
