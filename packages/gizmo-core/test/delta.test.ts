import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import {
  applyDelta,
  type Delta,
  HANDLES,
  type Pivot,
  type Pose,
  type Target,
  type TransformDelta,
  type Vec3,
} from '../src/index.ts'
import { add, times } from '../src/math/vec3.ts'
import { composeMatrix, eulerDegOfQuat, multiplyMatrices, quatOfEulerDeg, transformPoint } from '../src/math.ts'
import { grabIn } from './support/hand.ts'
import { expectNear } from './support/near.ts'
import {
  anyEvenParent,
  anyOffsetPx,
  anyParent,
  anyPose,
  anyRotation,
  anyScene,
  anySpace,
  anyVec3,
  forAll,
  oneOf,
} from './support/random.ts'
import { crate, nested, pose, turnDeg, worldPoint, X, Y, Z } from './support/things.ts'

const anyTarget = (parents = anyParent) => fc.record({ id: fc.constant('crate'), parentWorld: parents, pose: anyPose })
const after = (target: Target, delta: Delta): Target => ({
  ...target,
  pose: applyDelta([target], delta).get(target.id) as Pose,
})
const worldOf = ({ parentWorld, pose }: Target) => multiplyMatrices(parentWorld, composeMatrix(pose))

describe('a world delta', () => {
  test('scales, then turns, then moves each origin exactly, under any parent', () => {
    const parts = { translation: anyVec3(5), rotation: anyRotation, pivot: anyVec3(5), axes: anyRotation }
    forAll({ target: anyTarget(), scale: anyVec3(3), ...parts }, ({ target, ...delta }) => {
      const { translation, rotation, scale, pivot, axes } = delta
      const expected = nested(
        { position: add(pivot, translation), rotation },
        { rotation: axes, scale },
        { rotation: [axes[0], axes[1], axes[2], -axes[3]] },
        { position: times(pivot, -1) },
      )
      expectNear(worldPoint(after(target, delta)), transformPoint(expected, worldPoint(target)))
    })
  })

  test('turns the whole target exactly where that needs no shear, mirrors included', () => {
    forAll({ target: anyTarget(anyEvenParent), rotation: anyRotation }, ({ target, rotation }) => {
      const turned = after(target, { rotation, pivot: [0, 0, 0] })
      expectNear(worldOf(turned), multiplyMatrices(nested({ rotation }), worldOf(target)))
    })
  })

  test('leaves what it does not touch bit for bit', () => {
    forAll(
      { target: anyTarget(), translation: anyVec3(5), rotation: anyRotation },
      ({ target, translation, rotation }) => {
        const start = target.pose
        expect(after(target, {}).pose).toEqual(start)
        expect(after(target, { translation: [0, 0, 0], rotation: [0, 0, 0, 1], scale: [1, 1, 1] }).pose).toEqual(start)
        expect(after(target, { translation }).pose).toEqual({ ...start, position: expect.anything() })
        expect(after(target, { rotation, pivot: 'individual' }).pose).toEqual({ ...start, rotation: expect.anything() })
        expect(after(target, { scale: [2, 1, 3], pivot: 'individual' }).pose).toEqual({
          ...start,
          scale: expect.anything(),
        })
      },
    )
  })

  test('is about the mean of the origins unless it names a pivot', () => {
    const pair = [crate({ id: 'a', at: [1, 0, 0] }), crate({ id: 'b', at: [3, 0, 0] })]
    expect([...applyDelta(pair, { scale: [3, 3, 3] }).values()].map(({ position }) => position[0])).toEqual([-1, 5])
  })

  test('gives each of several parents its own answer', () => {
    const parents = [nested({ position: [5, 0, 0] }), nested({ position: [0, 7, 0] }), nested({ scale: [2, 2, 2] })]
    const targets = parents.map((parent, i) => crate({ id: `${i}`, at: X, parent }))
    const poses = applyDelta(targets, { rotation: turnDeg(Z, 90), pivot: [0, 0, 0] })
    for (const target of targets) expectNear(worldPoint({ ...target, pose: poses.get(target.id) as Pose }), Y)
  })

  test('scales whichever own axis lies along the world axis', () => {
    expect(after(crate({ rotation: turnDeg(Z, 90) }), { scale: [3, 1, 1] }).pose.scale).toEqual([1, 3, 1])
  })

  test('mirrors a turned target exactly', () => {
    const target = crate({ at: [2, 0, 0], rotation: turnDeg(Z, 45) })
    const scale: Vec3 = [-1, 1, 1]
    expectNear(
      worldOf(after(target, { scale, pivot: [0, 0, 0] })),
      multiplyMatrices(nested({ scale }), worldOf(target)),
    )
  })

  test('never shares arrays with the targets', () => {
    const target = crate()
    after(target, {}).pose.scale.fill(9)
    expect(target.pose).toEqual(pose())
  })
})

describe('a field delta', () => {
  test('adds to one local number', () => {
    const target = crate({ parent: nested({ scale: [5, 5, 5] }) })
    expect(after(target, { field: 'position', axis: 1, offset: 2 }).pose).toEqual(pose({ position: [0, 2, 0] }))
    expect(after(target, { field: 'scale', axis: 2, offset: 0.5 }).pose).toEqual(pose({ scale: [1, 1, 1.5] }))
  })

  test('adds degrees to one Euler angle', () => {
    const target = crate({ rotation: quatOfEulerDeg([10, 20, 30]) })
    expectNear(eulerDegOfQuat(after(target, { field: 'rotation', axis: 2, offset: 15 }).pose.rotation), [10, 20, 45])
    expect(after(target, { field: 'rotation', axis: 2, offset: 0 }).pose).toEqual(target.pose)
  })

  test.each([0, 85, 90, 120, 180, -120])('turns on the same way from a heading of %d°', (headingDeg) => {
    const target = crate({ rotation: quatOfEulerDeg([0, headingDeg, 0]) })
    const { rotation } = after(target, { field: 'rotation', axis: 1, offset: 15 }).pose
    expectNear(eulerDegOfQuat(rotation), eulerDegOfQuat(quatOfEulerDeg([0, headingDeg + 15, 0])))
  })
})

test("a watcher gets the holder's poses from the delta of any drag, and nearly so through float32", () => {
  const pivots = fc.constantFrom<Pivot>('median', 'bounds', 'active', 'individual')
  const drags = { handle: oneOf(...HANDLES), space: anySpace, pivot: pivots, by: anyOffsetPx(80) }
  const squeeze = <T extends number[] | undefined>(part: T) => part?.map(Math.fround) as T
  forAll(
    { scene: anyScene(), otherParent: anyParent, isAlone: fc.boolean(), ...drags },
    (run) => {
      const other = crate({ id: 'other', at: add(run.scene.at, [0.02, 0.01, 0]), parent: run.otherParent })
      const targets = run.isAlone ? [run.scene.target] : [other, run.scene.target]
      const { delta, poses } = grabIn(run.scene, run.handle, { targets, space: run.space, pivot: run.pivot }).movePx(
        ...run.by,
      ).last
      expect(applyDelta(targets, delta)).toEqual(poses)

      const { translation, rotation, scale } = delta
      const sent: TransformDelta = {
        ...delta,
        translation: squeeze(translation),
        rotation: squeeze(rotation),
        scale: squeeze(scale),
      }
      for (const [id, seen] of applyDelta(targets, sent))
        expectNear(composeMatrix(seen), composeMatrix(poses.get(id) as Pose), 1e-3)
    },
    300,
  )
})
