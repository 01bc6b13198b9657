import { SHAPE_KINDS } from '@manyhands/protocol'
import { shapeGeometry } from '@manyhands/scene'
import { expect, test } from 'vitest'

const VOLUMES = {
  box: 1,
  sphere: Math.PI / 6,
  cylinder: Math.PI / 4,
  cone: Math.PI / 12,
  plane: 0,
  ramp: 0.5,
  stairs: 0.6,
}

const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
const minus = (a, b) => a.map((value, axis) => value - b[axis])
const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]

test.each(SHAPE_KINDS)('the %s has its volume, and faces outwards', (kind) => {
  const { positions, normals, indices } = shapeGeometry(kind)
  let [volume, inwards] = [0, 0]
  for (let at = 0; at < indices.length; at += 3) {
    const corners = (array) =>
      [...indices.subarray(at, at + 3)].map((index) => array.subarray(3 * index, 3 * index + 3))
    const [a, b, c] = corners(positions)
    const facing = cross(minus(b, a), minus(c, a))
    volume += dot(a, facing) / 6
    if (corners(normals).some((normal) => dot(normal, facing) < 0.95 * Math.hypot(...facing))) inwards++
  }

  expect(volume).toBeCloseTo(VOLUMES[kind], 1.5)
  expect(inwards).toBe(0)
  expect([Math.min(...positions), Math.max(...positions)]).toEqual([-0.5, 0.5])
})
