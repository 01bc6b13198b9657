import { LIMITS } from './limits.ts'

export type Vec2 = [number, number]

/** Twice a triangle's area: positive if its corners turn from the first axis towards the second. */
export const turnOf = (a: Vec2, b: Vec2, c: Vec2) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])

export const edgesOf = <Corner>(corners: readonly Corner[]) =>
  corners.map((from, at) => [from, corners[(at + 1) % corners.length] as Corner] as const)

/** The rectangle around an outline. */
export function extentOf(corners: readonly Vec2[]): { middle: Vec2; size: Vec2 } {
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)]
  const [left, right, low, high] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)]
  return { middle: [(left + right) / 2, (low + high) / 2], size: [right - left, high - low] }
}

/** The same outline, stretched to fill the square from -0.5 to 0.5. */
export function unitOutline(corners: readonly Vec2[]): Vec2[] {
  const { middle, size } = extentOf(corners)
  return corners.map(([x, y]) => [(x - middle[0]) / size[0], (y - middle[1]) / size[1]])
}

/** In the unit square. Any nearer, and 32-bit floats could not tell a corner from an edge. */
const TOUCHING = 1e-6

/** Why some corners are not the outline of one solid, if they are not. */
export function outlineProblem(corners: readonly Vec2[]): string | undefined {
  if (corners.length < 3 || corners.length > LIMITS.corners) return `must have 3 to ${LIMITS.corners} corners`
  if (extentOf(corners).size.some((metres) => metres < LIMITS.leastSize)) return 'must enclose an area'
  const edges = edgesOf(unitOutline(corners))
  for (const [a, b] of edges) {
    for (const [c, d] of edges) {
      const crosses = isAstride(a, b, c, d) && isAstride(c, d, a, b)
      if (crosses || (c !== a && c !== b && isOnEdge(c, a, b))) return 'must not cross or touch itself'
    }
  }
  return undefined
}

const isAstride = (a: Vec2, b: Vec2, c: Vec2, d: Vec2) => {
  const [one, other] = [turnOf(a, b, c), turnOf(a, b, d)]
  return one * other < 0 && Math.min(Math.abs(one), Math.abs(other)) > TOUCHING ** 2
}

function isOnEdge([x, y]: Vec2, [fromX, fromY]: Vec2, [toX, toY]: Vec2) {
  const [runX, runY] = [toX - fromX, toY - fromY]
  const share = Math.max(0, Math.min(1, ((x - fromX) * runX + (y - fromY) * runY) / (runX ** 2 + runY ** 2) || 0))
  return (x - fromX - share * runX) ** 2 + (y - fromY - share * runY) ** 2 < TOUCHING ** 2
}
