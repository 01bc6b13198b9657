/** Faults that other editors' gizmos have shipped with. */
import { expect, test } from 'vitest'
import { buildSolid, type Vec3 } from '../src/index.ts'
import { add } from '../src/math/vec3.ts'
import { grab, handOn } from './support/hand.ts'
import { FRONT, lens } from './support/lens.ts'
import { expectNear } from './support/near.ts'
import { paint } from './support/picture.ts'
import { crate, nested, worldPoint, X, Y } from './support/things.ts'

test('setting the targets on every frame does not end the drag', () => {
  const hand = grab('move-x')
  for (let frame = 1; frame <= 30; frame++) hand.carry([frame / 10, 0, 0]).gizmo.setTargets(hand.targets)
  expect(hand.gizmo.isDragging).toBe(true)
  expectNear(hand.release().moved(), [3, 0, 0])
})

test('picking works far from the world origin', () => {
  const at: Vec3 = [2e6, -5e4, 7e6]
  const hand = handOn({ camera: lens({ eye: add(at, [0, 0, 8]), lookAt: at }), targets: [crate({ at })] })
  expect([hand.pickAt([690, 400]), hand.pickAt([600, 310])]).toEqual(['move-x', 'move-y'])
})

test('a drag goes with the pointer, not against it', () => {
  expect(grab('move-x', { camera: FRONT }).movePx(50, 0).moved()[0]).toBeGreaterThan(0)
  expect(
    grab('move-x', { camera: lens({ eye: [0, 0, -8] }) })
      .movePx(50, 0)
      .moved()[0],
  ).toBeLessThan(0)
})

test('up the screen is up', () => {
  for (const clip of ['webgl', 'webgpu', 'vulkan'] as const) {
    expect(
      grab('move-y', { camera: lens({ clip }) })
        .movePx(0, -50)
        .moved()[1],
    ).toBeGreaterThan(0)
  }
})

test('an arm picks no further out than it is drawn', () => {
  const hand = handOn({ camera: FRONT })
  expect([707, 720, 1100].map((x) => hand.pickAt([x, 400]))).toEqual(['move-x', null, null])
})

test('rings have area, and show', () => {
  const hand = handOn({ mode: 'rotate' })
  const painted = paint(buildSolid(hand.gizmo), hand.camera)
  for (const ring of ['rotate-x', 'rotate-y', 'rotate-z', 'rotate-view']) {
    expect(painted.filter(({ handle }) => handle === ring).length).toBeGreaterThan(500)
  }
})

test('scale does not follow the distance to the camera', () => {
  const factors = [0.2, 8, 2000].map((z) => grab('scale-x', { camera: lens({ eye: [0, 0, z] }) }).movePx(45, 0).amount)
  expectNear(factors, [1.25, 1.25, 1.25])
})

test('a child of a (2, 2, 1)-scaled parent moves as far as the pointer, not twice as far', () => {
  const hand = grab('move-x', { targets: [crate({ parent: nested({ scale: [2, 2, 1] }) })] }).carry(X)
  expectNear(hand.moved(), X)
  expectNear(hand.target().pose.position, [0.5, 0, 0])
})

test('a mirrored parent does not reverse a turn', () => {
  const hand = grab('rotate-y', { targets: [crate({ parent: nested({ scale: [-1, 1, 1] }) })] }).circle(Y, 90)
  expectNear(worldPoint(hand.target(), [0, 0, 1]), X)
})

test('a press beside the middle of an arm does not make it jump', () => {
  const hand = handOn()
  const [x, y] = hand.pixelOf('move-z')
  expect(hand.pressAt([x + 4, y + 5], 'move-z').movePx(0, 0).last.delta).toEqual({})
})
