import type { Pixel } from '../types.ts'

/** Twice the signed area of a triangle. */
const turn = (a: Pixel, b: Pixel, c: Pixel) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])

/** The convex hull, by Andrew's monotone chain. Every corner turns the positive way. */
export function convexOutline(pixels: Pixel[]): Pixel[] {
  const sorted = pixels.toSorted((a, b) => a[0] - b[0] || a[1] - b[1])
  return [...halfOutline(sorted), ...halfOutline(sorted.toReversed())]
}

function halfOutline(sorted: Pixel[]): Pixel[] {
  const chain: Pixel[] = []
  for (const pixel of sorted) {
    while (chain.length > 1 && turn(chain.at(-2) as Pixel, chain.at(-1) as Pixel, pixel) <= 0) chain.pop()
    chain.push(pixel)
  }
  // The other half starts with this one's last corner.
  return chain.slice(0, -1)
}

/** In pixels, and 0 inside. */
export function distanceToOutline(outline: Pixel[], pixel: Pixel): number {
  let nearest = Infinity
  let isInside = outline.length > 2
  let from = outline[outline.length - 1] as Pixel
  for (const to of outline) {
    // The nearest point is on an edge that has the pixel on its outer side.
    if (turn(from, to, pixel) <= 0) {
      isInside = false
      nearest = Math.min(nearest, squaredDistanceToEdge(from, to, pixel))
    }
    from = to
  }
  return isInside ? 0 : Math.sqrt(nearest)
}

function squaredDistanceToEdge(from: Pixel, to: Pixel, pixel: Pixel): number {
  const edgeX = to[0] - from[0]
  const edgeY = to[1] - from[1]
  const x = pixel[0] - from[0]
  const y = pixel[1] - from[1]
  const share = Math.min(1, Math.max(0, (x * edgeX + y * edgeY) / (edgeX * edgeX + edgeY * edgeY) || 0))
  return (x - share * edgeX) ** 2 + (y - share * edgeY) ** 2
}
