import fc from 'fast-check'
import { expect, test } from 'vitest'
import type { Vec3 } from '../src/index.ts'
import { basisOfQuat } from '../src/math/quat.ts'
import { add, addScaled, cross, dot, length, subtract, times } from '../src/math/vec3.ts'
import { ROLES } from '../src/roles.ts'
import { grab, grabIn } from './support/hand.ts'
import { lens } from './support/lens.ts'
import { expectNear } from './support/near.ts'
import { gapPx } from './support/picture.ts'
import { anyOffsetPx, anyScene, anySpace, between, forAll, oneOf } from './support/random.ts'
import { crate, nested, turnDeg, X, Y, Z } from './support/things.ts'

const ARMS = oneOf('move-x', 'move-y', 'move-z')

test('the grabbed point of an arm stays under the pointer, and the target keeps to the axis', () => {
  forAll(
    { scene: anyScene(), handle: ARMS, space: anySpace, px: between(-150, 150) },
    ({ scene, handle, space, px }) => {
      const hand = grabIn(scene, handle, { space }).movePx(0, 0)
      const metres = px * hand.camera.metresPerPx(scene.at)
      const translation = times(basisOfQuat(hand.last.cue.axes)[ROLES[handle].axis], metres)
      expectNear(hand.carry(translation).moved(), translation)
      expect(hand.amount).toBeCloseTo(metres, 6)
    },
  )
})

test('the grabbed point of a plane or the centre stays under the pointer', () => {
  const handle = oneOf('move-xy', 'move-yz', 'move-xz', 'move-view')
  forAll({ scene: anyScene(), handle, space: anySpace, by: anyOffsetPx(20) }, ({ scene, handle, space, by }) => {
    const hand = grabIn(scene, handle, { space }).movePx(...by)
    const normal = handle === 'move-view' ? hand.camera.back : basisOfQuat(hand.last.cue.axes)[ROLES[handle].axis]
    expectNear(hand.camera.pixelOf(add(hand.grabbed, hand.moved())), hand.pointer, 1e-3)
    expect(dot(hand.moved(), normal)).toBeCloseTo(0, 6)
  })
})

test('motion across an arm does not move along it', () => {
  forAll({ scene: anyScene(), handle: ARMS, acrossPx: between(-400, 400) }, ({ scene, handle, acrossPx }) => {
    const hand = grabIn(scene, handle)
    const [centre, pressed] = [hand.camera.pixelOf(scene.at), hand.pressedAt]
    const share = acrossPx / gapPx(centre, pressed)
    hand.movePx((centre[1] - pressed[1]) * share, (pressed[0] - centre[0]) * share)
    expect(length(hand.moved()) / hand.camera.metresPerPx(scene.at)).toBeLessThan(0.01)
  })
})

test('wherever the pointer goes, the target stays between the near and far planes', () => {
  const handle = oneOf('move-x', 'move-y', 'move-z', 'move-xy', 'move-yz', 'move-xz', 'move-view')
  forAll(
    { scene: anyScene(), handle, path: fc.array(anyOffsetPx(4000), { minLength: 5 }) },
    ({ scene, handle, path }) => {
      const hand = grabIn(scene, handle)
      for (const by of path) {
        const depth = hand.camera.depthOf(add(scene.at, hand.movePx(...by).moved()))
        expect(depth).toBeGreaterThan(0)
        expect(depth).toBeLessThanOrEqual(hand.camera.far)
      }
    },
  )
})

test.each(['move-z', 'move-xz'] as const)('past the horizon %s holds, and picks up again on the way back', (handle) => {
  const hand = grab(handle, { camera: lens({ eye: [0, 2, 6] }) }).carry([0, 0, -100])
  const [x, horizonY] = hand.camera.pixelOf([0, 0, -1e15])
  for (const abovePx of [0, 1, 200]) expectNear(hand.moveTo([x, horizonY - abovePx]).moved(), [0, 0, -100])
  expectNear(hand.carry([0, 0, -3]).moved(), [0, 0, -3])
})

test('each space has its own X', () => {
  const targets = [crate({ parent: nested({ rotation: turnDeg(Y, 90) }), rotation: turnDeg(Z, 90) })]
  const expected = { world: X, parent: times(Z, -1), local: Y, view: lens().right }
  for (const space of ['world', 'parent', 'local', 'view'] as const) {
    expectNear(grab('move-x', { targets, space }).type('1').moved(), expected[space])
  }
})

test('under a mirrored parent, local arms lie along the own axes and do not flip as the target turns', () => {
  const parent = nested({ scale: [1, -1, 1] })
  let previous: Vec3 = X
  for (let degrees = 0; degrees <= 360; degrees += 20) {
    const targets = [crate({ parent, rotation: turnDeg(Z, degrees) })]
    const along = grab('move-x', { targets, space: 'local' }).type('1').moved()
    const angleRad = (degrees * Math.PI) / 180
    expectNear(cross(along, subtract(times(X, Math.cos(angleRad)), times(Y, Math.sin(angleRad)))), [0, 0, 0])
    expect(dot(along, previous)).toBeGreaterThan(0.9)
    previous = along
  }
})

test('one drag moves every target alike, whatever its parent', () => {
  const sheared = nested({ scale: [3, -1, 1] }, { rotation: turnDeg([1, 1, 1], 50) })
  const hand = grab('move-xz', { targets: [crate({ id: 'a', at: X }), crate({ id: 'b', at: Z, parent: sheared })] })
  const translation = addScaled(X, Z, -2)
  hand.carry(translation).release()
  expectNear(hand.moved(0), translation)
  expectNear(hand.moved(1), translation)
})
