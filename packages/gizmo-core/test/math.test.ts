import { describe, expect, test } from 'vitest'
import type { Mat4 } from '../src/index.ts'
import { isFinitePose } from '../src/math/pose.ts'
import { multiplyQuats } from '../src/math/quat.ts'
import { timesEach } from '../src/math/vec3.ts'
import {
  composeMatrix,
  eulerDegOfQuat,
  IDENTITY,
  invertMatrix,
  multiplyMatrices,
  nearestPose,
  normalizeQuat,
  quatOfEulerDeg,
} from '../src/math.ts'
import { expectNear } from './support/near.ts'
import { anyParent, anyPose, anyRotation, anyVec3, forAll } from './support/random.ts'
import { nested, pose, turnDeg, Y, Z } from './support/things.ts'

const gap = (a: Mat4, b: Mat4) => Math.hypot(...a.map((value, i) => value - (b[i] ?? 0)))

describe('invertMatrix', () => {
  test('undoes any world matrix', () => {
    forAll({ matrix: anyParent }, ({ matrix }) =>
      expectNear(multiplyMatrices(matrix, invertMatrix(matrix) ?? []), IDENTITY),
    )
  })

  test('tells a flat matrix from a small one', () => {
    expect(invertMatrix(nested({ scale: [1, 0, 1] }, { rotation: turnDeg([1, 2, 3], 40) }))).toBeUndefined()
    expect(invertMatrix(IDENTITY.with(12, Number.NaN))).toBeUndefined()
    expect(invertMatrix(nested({ scale: [1e-9, 1e-9, 1e-9] }))?.[0]).toBeCloseTo(1e9, 3)
  })
})

describe('nearestPose', () => {
  test('gives back a pose without shear, and its signs when it is told them', () => {
    forAll({ start: anyPose }, ({ start }) => {
      const matrix = composeMatrix(start)
      expectNear(composeMatrix(nearestPose(matrix)), matrix)
      expectNear(nearestPose(matrix, start).scale, start.scale)
    })
  })

  test('is exact with one, two or three axes at 0', () => {
    forAll({ start: anyPose }, ({ start }) => {
      for (const mask of [
        [1, 0, 1],
        [0, 0, 1],
        [0, 0, 0],
      ] as const) {
        const matrix = composeMatrix({ ...start, scale: timesEach(start.scale, [...mask]) })
        const found = nearestPose(matrix)
        expectNear(composeMatrix(found), matrix)
        expect(Math.hypot(...found.rotation)).toBeCloseTo(1, 12)
      }
    })
  })

  test('under shear, no small turn comes nearer', () => {
    forAll({ matrix: anyParent, nudgeDeg: anyVec3(2) }, ({ matrix, nudgeDeg }) => {
      const found = nearestPose(matrix)
      const nudged = { ...found, rotation: multiplyQuats(quatOfEulerDeg(nudgeDeg), found.rotation) }
      expect(gap(composeMatrix(found), matrix)).toBeLessThanOrEqual(gap(composeMatrix(nudged), matrix) + 1e-9)
    })
  })

  test('a mirror changes one sign, on the axis that needs no turn', () => {
    expect(nearestPose(nested({ scale: [1, -2, 1] }))).toEqual(pose({ scale: [1, -2, 1] }))
  })

  test('is finite for a matrix that is not', () => {
    for (const bad of [Number.NaN, Infinity, 1e300])
      expect(isFinitePose(nearestPose(IDENTITY.map(() => bad)))).toBe(true)
  })
})

test('Euler angles name the same rotation, at gimbal lock too', () => {
  const expectRoundTrip = (rotation: ReturnType<typeof turnDeg>) =>
    expectNear(nested({ rotation: quatOfEulerDeg(eulerDegOfQuat(rotation)) }), nested({ rotation }))
  forAll({ rotation: anyRotation }, ({ rotation }) => expectRoundTrip(rotation))
  expectRoundTrip(multiplyQuats(turnDeg(Y, 90), turnDeg(Z, 25)))
  expectRoundTrip(multiplyQuats(turnDeg(Y, -90), turnDeg(Z, 25)))
})

test('a quaternion with no length normalises to no turn', () => {
  expect(normalizeQuat([0, 0, 0, 0])).toEqual([0, 0, 0, 1])
  expect(normalizeQuat([0, 3, 0, 4])).toEqual([0, 0.6, 0, 0.8])
})
