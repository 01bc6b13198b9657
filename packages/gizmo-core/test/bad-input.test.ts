import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  applyDelta,
  buildLines,
  buildSolid,
  type Delta,
  type GizmoOptions,
  HANDLES,
  type Mode,
  type Ray,
  screenToRay,
  type View,
  worldToScreen,
} from '../src/index.ts'
import { isFinitePose } from '../src/math/pose.ts'
import { IDENTITY } from '../src/math.ts'
import { grab, grabIn, handOn } from './support/hand.ts'
import { FRONT, lens } from './support/lens.ts'
import { expectNear } from './support/near.ts'
import { anyScene, forAll, oneOf } from './support/random.ts'
import { crate, nested, pose, turnDeg, X, Y } from './support/things.ts'

const NAN = Number.NaN
const BAD_RAYS: Ray[] = [
  { origin: [4, 3, 6], direction: [0, 0, 0] },
  { origin: [NAN, 3, 6], direction: [-4, -3, -6] },
  { origin: [4, 3, 6], direction: [-Infinity, -3, -6] },
  { origin: [4, 3, 6], direction: [4, 3, 6] },
]
const BAD_VIEWS: View[] = [
  { ...FRONT.view, width: 0, height: 0 },
  { ...FRONT.view, width: NAN },
  { ...FRONT.view, height: Infinity },
  { ...FRONT.view, viewMatrix: IDENTITY.with(5, NAN) },
  { ...FRONT.view, projectionMatrix: IDENTITY.map(() => 0) },
  { ...FRONT.view, projectionMatrix: [] },
]

test.each(BAD_RAYS)('the ray %j picks nothing, and leaves a drag as it was', (ray) => {
  expect(handOn().gizmo.begin(ray)).toBeNull()
  const hand = grab('move-x').carry(X)
  expect(hand.gizmo.update(ray)).toEqual(hand.last)
})

test.each(BAD_VIEWS)('unusable view %# shows nothing, and a drag waits it out', (view) => {
  expect(() => screenToRay(view, 0, 0)).toThrow(/A view needs an area/)
  expect(worldToScreen(view, X)).toBeNull()
  const hand = grab('move-x').carry(X)
  hand.gizmo.setView(view)
  expect(buildSolid(hand.gizmo)).toEqual([])
  expectNear(hand.carry([2, 0, 0]).moved(), X)
  expectNear(hand.carry([2, 0, 0]).moved(), [2, 0, 0])
})

test('with the camera on the pivot, or facing away, there is no gizmo', () => {
  for (const camera of [lens({ eye: [0, 0, 0], lookAt: X }), lens({ eye: X, lookAt: [2, 0, 0] })]) {
    const hand = handOn({ camera, mode: 'all' })
    expect([buildSolid(hand.gizmo), hand.pickAt([600, 400])]).toEqual([[], null])
  }
})

test('through a very wide lens, an arm that would reach behind the eye is left out', () => {
  const { gizmo } = handOn({ camera: lens({ eye: [2, 0, 6], fovDeg: 160 }) })
  expect([gizmo.handlePoint('move-z'), gizmo.handlePoint('move-x')]).toEqual([null, expect.any(Array)])
})

test('a child of a flattened parent keeps its pose while the others move', () => {
  const stuck = crate({ id: 'stuck', parent: nested({ scale: [1, 0, 1] }) })
  for (const handle of ['move-x', 'rotate-y', 'scale-x'] as const) {
    const hand = grab(handle, { targets: [crate(), stuck], space: 'local' }).type('2')
    expect(hand.target(1).pose).toEqual(stuck.pose)
    expect(hand.target(0).pose).not.toEqual(pose())
  }
})

test('a target that is not finite is left out', () => {
  const targets = [crate({ at: X }), crate({ id: 'lost', at: [NAN, 0, 0] })]
  expect(handOn({ targets }).gizmo.handlePoint('move-view')).toEqual(X)
  expect(applyDelta(targets, { scale: [2, 2, 2] })).toEqual(
    new Map([['crate', pose({ position: X, scale: [2, 2, 2] })]]),
  )
})

test.each<Delta>([
  { translation: [NAN, 0, 0], rotation: turnDeg(Y, 10) },
  { rotation: [0, Infinity, 0, 1] },
  { rotation: [0, 0, 0, 0] },
  { scale: [2, 2, 2], pivot: [NAN, 0, 0] },
  { scale: [1e308, 1, 1] },
  { field: 'rotation', axis: 0, offset: Infinity },
])('the delta %j changes nothing', (delta) => {
  const target = crate({ scale: [5, 5, 5] })
  expect(applyDelta([target], delta).get('crate')).toEqual(target.pose)
})

test.each<[GizmoOptions, RegExp]>([
  [{ mode: 'translate' as Mode }, /mode must be one of move, rotate, scale, all, bounds, not translate/],
  [{ pivot: [0, NAN, 0] }, /pivot must be a finite point/],
  [{ sizePx: 0 }, /sizePx must be a number above 0/],
  [{ scaleSpeed: NAN }, /scaleSpeed/],
  [{ opacity: 2 }, /opacity/],
  [{ pickRadiusPx: -1 }, /pickRadiusPx/],
  [{ proportions: { armLength: Infinity } }, /armLength/],
  [{ colors: { x: [NAN, 0, 0] } }, /x colour/],
])('configure refuses %j, and keeps what it had', (options, message) => {
  const hand = handOn()
  expect(() => hand.gizmo.configure({ visible: false, ...options })).toThrow(message)
  expectNear(hand.press('move-x').carry(X).moved(), X)
})

test('no run of rays, snap steps and keys yields a pose or a vertex that is not finite', () => {
  const anyNumber = fc.oneof(fc.double(), fc.constantFrom(0, 1, -1, NAN, Infinity, 1e-320, 1e300))
  const vector = fc.tuple(anyNumber, anyNumber, anyNumber)
  const event = fc.record({
    ray: fc.record({ origin: vector, direction: vector }),
    pixel: fc.tuple(anyNumber, anyNumber),
    step: anyNumber,
    key: fc.constantFrom(...'xyz09-.', 'Backspace'),
    shiftKey: fc.boolean(),
  })
  forAll(
    { scene: anyScene(), handle: oneOf(...HANDLES), events: fc.array(event, { minLength: 3, maxLength: 6 }) },
    ({ scene, handle, events }) => {
      const hand = grabIn(scene, handle)
      const { gizmo } = hand
      for (const { ray, pixel, step, key, shiftKey } of events) {
        gizmo.configure({ snap: { move: step, rotateDeg: step, scale: step } })
        for (const update of [gizmo.update(ray, { shiftKey }), gizmo.update(hand.rayAt(pixel)), gizmo.pressKey(key)]) {
          expect([...(update?.poses.values() ?? [])].every(isFinitePose)).toBe(true)
          expect(Math.abs(update?.amount ?? 0)).toBeLessThan(Infinity)
        }
        expect(
          [...buildSolid(gizmo), ...buildLines(gizmo)].every(({ positions }) => positions.every(Number.isFinite)),
        ).toBe(true)
      }
    },
  )
})
