import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { Gizmo, HANDLES, type LogEntry, type Snap } from '../src/index.ts'
import { add } from '../src/math/vec3.ts'
import { composeMatrix } from '../src/math.ts'
import { grab, grabIn, handOn } from './support/hand.ts'
import { FRONT, lens } from './support/lens.ts'
import { expectNear } from './support/near.ts'
import { anyOffsetPx, anyScene, anySpace, forAll, oneOf } from './support/random.ts'
import { crate, pose, X } from './support/things.ts'

const anyDrag = { scene: anyScene(), handle: oneOf(...HANDLES), space: anySpace }

test('a press without motion changes nothing, on any handle and with any snap', () => {
  const snap = fc.constantFrom<Snap | null>(null, { move: 0.7, rotateDeg: 7, scale: 0.3 }, { move: 1, moveTo: 'grid' })
  forAll(
    { ...anyDrag, snap },
    ({ scene, handle, space, snap }) => {
      const hand = grabIn(scene, handle, { space, snap }).movePx(0, 0)
      expect(hand.last.delta).toEqual({})
      expect(hand.amount).toBe(/^(scale|bounds)/.test(handle) ? 1 : 0)
      expect(hand.release().target().pose).toEqual(scene.target.pose)
    },
    300,
  )
})

test('the result does not depend on the way there', () => {
  forAll(
    { ...anyDrag, way: fc.array(anyOffsetPx(300)), goal: anyOffsetPx(10) },
    ({ scene, handle, space, way, goal }) => {
      const direct = grabIn(scene, handle, { space }).movePx(...goal)
      // Where the goal means nothing to a handle, it holds whatever came before.
      fc.pre(Object.keys(direct.last.delta).length > 0)
      const wandering = grabIn(scene, handle, { space })
      for (const by of [...way, goal]) wandering.movePx(...by)
      expectNear(composeMatrix(wandering.target().pose), composeMatrix(direct.target().pose), 1e-9)
    },
  )
})

test('cancel restores exactly', () => {
  forAll({ ...anyDrag, by: anyOffsetPx(200) }, ({ scene, handle, space, by }) => {
    expect(
      grabIn(scene, handle, { space })
        .movePx(...by)
        .cancel()
        .target().pose,
    ).toEqual(scene.target.pose)
  })
})

test('cancel restores a pose that the host has been overwriting in place', () => {
  const target = crate()
  const { gizmo } = grab('move-x', { targets: [target] })
  target.pose.position.fill(5)
  gizmo.update(null)?.poses.get('crate')?.scale.fill(5)
  expect(gizmo.cancel()?.get('crate')).toEqual(pose())
})

test('an idle gizmo has nothing to update, end or cancel', () => {
  const hand = grab('move-x').release()
  expect([hand.gizmo.update(hand.rayAt([0, 0])), hand.gizmo.end(), hand.gizmo.cancel()]).toEqual([null, null, null])
  expect(hand.gizmo.begin(hand.rayAt([0, 0]))).toBeNull()
  expect(hand.gizmo.isDragging).toBe(false)
})

test('a second press changes nothing', () => {
  const hand = grab('move-x').carry(X)
  expect(hand.gizmo.begin(hand.rayAt(hand.pointer))).toBeNull()
  expectNear(hand.carry([2, 0, 0]).moved(), [2, 0, 0])
})

test('mid-drag, a new mode, space, speed or selection waits, and a new snap does not', () => {
  const hand = grab('scale-x', { camera: FRONT })
  const { gizmo } = hand
  gizmo.configure({ mode: 'move', space: 'view', scaleSpeed: 9, sizePx: 30, snap: { scale: 0.5 } })
  gizmo.setTargets([crate({ id: 'barrel', at: [2, 0, 0] })])
  gizmo.update(hand.rayAt([hand.pressedAt[0] + 100, 400]))
  expect(gizmo.end()).toEqual(new Map([['crate', pose({ scale: [1.5, 1, 1] })]]))
  expect(gizmo.handlePoint('move-view')).toEqual([2, 0, 0])
})

test('a camera that follows the target does not make it run away', () => {
  const hand = grab('move-x').carry(X)
  for (let frame = 0; frame < 10; frame++) {
    hand.camera = lens({ eye: add([4, 3, 6], hand.moved()), lookAt: hand.moved() })
    hand.gizmo.setView(hand.camera.view)
    hand.moveTo(hand.pointer)
  }
  expectNear(hand.moved(), X)
})

test('a drag carries on when the camera turns its back on the target', () => {
  const hand = grab('move-x').carry(X)
  const goal = hand.camera.pixelOf(add(hand.grabbed, [2, 0, 0]))
  hand.camera = lens({ lookAt: [8, 6, 12] })
  hand.gizmo.setView(hand.camera.view)
  expectNear(hand.moveTo(goal).moved(), [2, 0, 0])
})

test('after a drag the gizmo stands where it was left, if the host has not said otherwise', () => {
  const { gizmo } = grab('move-x')
  gizmo.pressKey('2')
  gizmo.end()
  expect(gizmo.handlePoint('move-view')).toEqual([2, 0, 0])
})

test('picking follows a resize', () => {
  const hand = handOn()
  hand.camera = lens({ width: 400, height: 300 })
  hand.gizmo.setView(hand.camera.view)
  expect([hand.pickAt([200, 150]), hand.pickAt([600, 400])]).toEqual(['move-view', null])
})

test('an equal view does not have the targets looked at again', () => {
  const { gizmo, camera } = handOn()
  const look = vi.fn(pose)
  gizmo.setTargets([Object.defineProperty(crate(), 'pose', { get: look })])
  const point = gizmo.handlePoint('move-x')
  look.mockClear()

  gizmo.setView(structuredClone(camera.view))
  expect(gizmo.handlePoint('move-x')).toEqual(point)
  expect(look).not.toHaveBeenCalled()
})

test('an option that is left out or undefined stays as it was, and one that is given is copied', () => {
  const snap = { move: 1 }
  const hand = handOn({ snap })
  snap.move = 5
  hand.gizmo.configure({ mode: undefined, snap: undefined, proportions: { armLength: undefined } })
  expect(hand.press('move-x').carry([1.2, 0, 0]).amount).toBe(1)
})

test('the log hears of each event with its ray, handle and amount', () => {
  const entries: LogEntry[] = []
  const hand = handOn({ log: (entry) => entries.push(entry), snap: { move: 1 } })
  const ray = hand.rayAt(hand.pixelOf('move-x'))
  hand.gizmo.hover(ray)
  hand.press('move-x').carry(X).release()
  expect(entries).toEqual([
    { event: 'hover', ray, handle: 'move-x', amount: null },
    { event: 'begin', ray, handle: 'move-x', amount: 0 },
    { event: 'update', ray: hand.rayAt(hand.pointer), handle: 'move-x', amount: 1 },
    { event: 'end', ray: null, handle: 'move-x', amount: 1 },
  ])
})

test('a new gizmo, with no view or targets, picks nothing', () => {
  const gizmo = new Gizmo()
  expect([gizmo.begin({ origin: [0, 0, 5], direction: [0, 0, -1] }), gizmo.handlePoint('move-x')]).toEqual([null, null])
})

test.each([1, 50])(
  'an update of %i targets keeps its own poses, even if they are first read after the drag',
  (count) => {
    const targets = Array.from({ length: count }, (_, at) => crate({ id: `crate ${at}` }))
    const hand = grab('move-x', { targets, snap: { move: 1 } })
    // Not `hand.carry`, which reads the poses at once.
    const carryTo = (x: number) => hand.gizmo.update(hand.rayAt(hand.camera.pixelOf(add(hand.grabbed, [x, 0, 0]))))
    const updates = [carryTo(1), carryTo(2)]
    hand.gizmo.end()
    for (const [at, update] of updates.entries()) {
      expect({ ...update }.poses).toEqual(new Map(targets.map(({ id }) => [id, pose({ position: [at + 1, 0, 0] })])))
    }
  },
)
