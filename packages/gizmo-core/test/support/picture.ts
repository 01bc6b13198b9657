import type { Handle, Pixel, Solid, Vec3 } from '../../src/index.ts'
import type { Lens } from './lens.ts'

export function pointsOf(positions: number[]): Vec3[] {
  return Array.from({ length: positions.length / 3 }, (_, i) => positions.slice(3 * i, 3 * i + 3) as Vec3)
}

export const gapPx = (a: Pixel, b: Pixel) => Math.hypot(a[0] - b[0], a[1] - b[1])

/** Positive when the corners run clockwise on screen. */
export const area = (a: Pixel, b: Pixel, c: Pixel) =>
  ((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])) / 2

export function trianglesOf({ positions, indices }: Solid, camera: Lens): [Pixel, Pixel, Pixel][] {
  const pixels = pointsOf(positions).map(camera.pixelOf)
  return pointsOf(indices).map((corners) => corners.map((index) => pixels[index]) as [Pixel, Pixel, Pixel])
}

/** The handles' triangles painted in order, the slow and obvious way: each whole pixel with its topmost handle. */
export function paint(solids: Solid[], camera: Lens): { pixel: Pixel; handle: Handle }[] {
  const painted = new Map<number, { pixel: Pixel; handle: Handle }>()
  for (const solid of solids) {
    const { handle } = solid
    // The trackball's interior gives way to the margins of the rings.
    if (!handle || handle === 'rotate-free') continue
    for (const [a, b, c] of trianglesOf(solid, camera)) {
      for (let x = Math.ceil(Math.min(a[0], b[0], c[0])); x <= Math.max(a[0], b[0], c[0]); x++) {
        for (let y = Math.ceil(Math.min(a[1], b[1], c[1])); y <= Math.max(a[1], b[1], c[1]); y++) {
          const pixel: Pixel = [x, y]
          const isInside = area(a, b, pixel) <= 0 && area(b, c, pixel) <= 0 && area(c, a, pixel) <= 0
          if (isInside && area(a, b, c) < 0) painted.set(x * 100_000 + y, { pixel, handle })
        }
      }
    }
  }
  return [...painted.values()]
}
