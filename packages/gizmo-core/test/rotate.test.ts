import fc from 'fast-check'
import { expect, test } from 'vitest'
import type { Pivot, Vec3 } from '../src/index.ts'
import { fromBasis } from '../src/math/basis.ts'
import { basisOfQuat } from '../src/math/quat.ts'
import { add, dot, subtract } from '../src/math/vec3.ts'
import { ROLES } from '../src/roles.ts'
import { grab, grabIn, handOn } from './support/hand.ts'
import { FRONT, lens } from './support/lens.ts'
import { expectNear } from './support/near.ts'
import { anyEvenParent, anyOffsetPx, anyScene, anySpace, between, forAll, oneOf } from './support/random.ts'
import { crate, turnDeg, worldPoint, X, Y, Z } from './support/things.ts'

test('following a ring turns the target by as much, right-handed and past 360°, under mirrored parents too', () => {
  const handle = oneOf('rotate-x', 'rotate-y', 'rotate-z', 'rotate-view')
  const runs = { scene: anyScene(anyEvenParent), handle, space: anySpace, degrees: between(-800, 800) }
  forAll(runs, ({ scene, handle, space, degrees }) => {
    const hand = grabIn(scene, handle, { space }).movePx(0, 0)
    const axis = basisOfQuat(hand.last.cue.axes)[ROLES[handle].axis]
    fc.pre(Math.abs(dot(axis, hand.camera.toEye(scene.at))) > 0.15)
    expect(hand.circle(axis, degrees).amount).toBeCloseTo(degrees, 4)
    const corner: Vec3 = [1, 2, 3]
    const turned = fromBasis(basisOfQuat(turnDeg(axis, degrees)), subtract(worldPoint(scene.target, corner), scene.at))
    expectNear(worldPoint(hand.target(), corner), add(scene.at, turned), 1e-4)
  })
})

test('a turn changes neither local scale nor position, under any parent', () => {
  const handle = oneOf('rotate-x', 'rotate-y', 'rotate-z', 'rotate-view', 'rotate-free')
  forAll({ scene: anyScene(), handle, by: anyOffsetPx(200) }, ({ scene, handle, by }) => {
    const { pose } = grabIn(scene, handle)
      .movePx(...by)
      .target()
    expect(pose).toEqual({ ...scene.target.pose, rotation: expect.anything() })
    expect(Math.hypot(...pose.rotation)).toBeCloseTo(1, 12)
  })
})

test('the near side of an edge-on ring follows the pointer, a radian for each radius at any zoom', () => {
  for (const camera of [FRONT, lens({ eye: [0, 0, 900] }), lens({ eye: [0, 0, 8], orthoHeight: 0.1 })]) {
    const hand = handOn({ mode: 'rotate', camera }).pressAt([640, 400], 'rotate-y').movePx(90, 0)
    expect(hand.amount).toBeCloseTo(180 / Math.PI)
    expect(worldPoint(hand.target(), Z)[0]).toBeGreaterThan(0)
  }
})

test("a wide circle of the pointer keeps turning one way, though it crosses the ring's horizon", () => {
  const hand = grab('rotate-y', { camera: lens({ eye: [0, 1.5, 6] }) })
  const amounts = Array.from({ length: 37 }, (_, i) => {
    const angleRad = (i * Math.PI) / 18
    return hand.moveTo([600 + 380 * Math.sin(angleRad), 400 + 380 * Math.cos(angleRad)]).amount
  })
  expect(amounts).toEqual(amounts.toSorted((a, b) => a - b))
  expect(Math.max(...amounts) - Math.min(...amounts)).toBeCloseTo(360)
})

test('over the very centre, a ring holds its angle', () => {
  const hand = grab('rotate-z', { camera: FRONT }).circle(Z, 40)
  expect(hand.moveTo([600.5, 400]).amount).toBeCloseTo(40)
})

test('the trackball rolls its near side after the pointer', () => {
  const quarterPx = 45 * Math.PI
  const hand = grab('rotate-free', { camera: FRONT })
  expectNear(worldPoint(hand.movePx(quarterPx, 0).target(), Z), X)
  expectNear(worldPoint(hand.movePx(0, -quarterPx).target(), Z), Y)
  expect(hand.amount).toBeCloseTo(90)
})

test.each<[Pivot, number, number]>([
  ['median', 2, 0],
  ['bounds', 3, 1],
  ['active', 4, 2],
  ['individual', 0, 2],
  [[-1, 0, 0], -2, -4],
])('half a turn about the pivot %j takes crates at 0 and 2 to %d and %d', (pivot, first, second) => {
  const targets = [crate({ id: 'small' }), crate({ id: 'large', at: [2, 0, 0], scale: [3, 3, 3] })]
  const hand = grab('rotate-y', { targets, pivot }).type(...'180')
  expectNear(hand.target(0).pose.position, [first, 0, 0])
  expectNear(hand.target(1).pose.position, [second, 0, 0])
  expectNear(hand.target(0).pose.rotation, turnDeg(Y, 180))
})
