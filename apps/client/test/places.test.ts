import { Box3, Matrix4, Vector3 } from 'three'
import { describe, expect, test } from 'vitest'
import { cutsFor } from '../src/render/viewport/render-camera.ts'
import { exposureFor } from '../src/render/world/exposure.ts'

describe('the view is cut in depth', () => {
  test('not at all for a level seen from a working distance', () => {
    expect(cutsFor(0.1, 0.1, 1_500)).toEqual([])
  })

  test.each([
    [0.0005, 0.0005, 4_000],
    [0.08, 0.08, 4_000],
    [0.1, 30, 4_000],
    [0.1, 0.1, 6e6],
  ])('from %d m (usually %d) to %d m so that no slice spans too much', (near, usualNear, farthest) => {
    const ends = [near, ...cutsFor(near, usualNear, farthest), farthest]
    const ratios = ends.slice(1).map((end, at) => end / ends[at])
    expect(ratios.length).toBeLessThanOrEqual(3)
    expect(ratios.filter((ratio) => ratio <= 1 || ratio > 20_000)).toEqual([])
  })
})

describe('the exposure', () => {
  const light = (type, intensity?) => ({
    id: type,
    content: { kind: 'light', type, ...(intensity && { intensity }) },
    matrix: new Matrix4().setPosition(0, 5, 0),
  })
  const among =
    (...boxes) =>
    (passes) =>
      boxes
        .map(([min, max]) => ['id', new Box3(new Vector3(...min), new Vector3(...max))])
        .filter(([, box]) => passes(box))
  const FLOOR = [
    [-50, -1, -50],
    [50, 0, 50],
  ]

  test("leaves the editor's own lights as they are, at ten times their strength too", () => {
    expect(exposureFor([light('point', 200), light('spot'), light('directional', 10)], among(FLOOR))).toBe(1)
  })

  test.each([
    ['a floor', [FLOOR]],
    [
      'a floor, from inside its own shade',
      [
        FLOOR,
        [
          [-0.1, 4.9, -0.1],
          [0.1, 5.1, 0.1],
        ],
      ],
    ],
    [
      'a room, from its ceiling',
      [
        [
          [-9, 0, -9],
          [9, 5.1, 9],
        ],
      ],
    ],
  ])('brings a physical lamp over %s to 1.5 lux', (_, boxes) => {
    expect((exposureFor([light('point', 54_351)], among(...boxes)) * 54_351) / 25).toBeCloseTo(1.5)
  })

  test('goes by the strongest light, which may be the sun', () => {
    expect(exposureFor([light('point', 1_000), light('directional', 100_000)], among(FLOOR)) * 100_000).toBeCloseTo(1.5)
  })
})
