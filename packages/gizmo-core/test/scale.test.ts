import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { buildSolid, HANDLES, type Target } from '../src/index.ts'
import { lerp, perAxis, subtract, times } from '../src/math/vec3.ts'
import { faceSide, ROLES } from '../src/roles.ts'
import { grab, grabIn, handOn } from './support/hand.ts'
import { FRONT } from './support/lens.ts'
import { expectNear } from './support/near.ts'
import { gapPx } from './support/picture.ts'
import { anyScene, between, forAll, oneOf } from './support/random.ts'
import { crate, ORIGIN, turnDeg, worldPoint, X, Z } from './support/things.ts'

describe('scale', () => {
  test('is 1 + scaleSpeed × travel in gizmo units, on the own axes alone, for any camera and parent', () => {
    const handle = oneOf('scale-x', 'scale-y', 'scale-z', 'scale-xy', 'scale-yz', 'scale-xz')
    forAll(
      { scene: anyScene(), handle, px: between(-400, 400), scaleSpeed: between(0.1, 3) },
      ({ scene, handle, px, scaleSpeed }) => {
        const hand = grabIn(scene, handle, { space: 'local', scaleSpeed })
        const [centre, pressed] = [hand.camera.pixelOf(scene.at), hand.pressedAt]
        const share = px / gapPx(centre, pressed)
        hand.movePx((pressed[0] - centre[0]) * share, (pressed[1] - centre[1]) * share)
        // A plane that is partly covered is gripped off its diagonal, so only an arm's travel is known here.
        if (ROLES[handle].form === 'axis')
          expect(hand.amount).toBeCloseTo(Math.max(0.01, 1 + (scaleSpeed * px) / 90), 4)
        const start = scene.target.pose
        const scale = perAxis(
          (axis) => start.scale[axis] * (handle.slice(6).includes('xyz'.charAt(axis)) ? hand.amount : 1),
        )
        expect(hand.target().pose).toEqual({ ...start, scale })
      },
    )
  })

  test('a plane grows along its diagonal', () => {
    const hand = grab('scale-xy', { camera: FRONT }).movePx(90 / Math.SQRT2, -90 / Math.SQRT2)
    expectNear(hand.target().pose.scale, [1.5, 1.5, 1])
  })

  test('the centre grows right or up, wherever it was pressed', () => {
    for (const x of [594, 600, 605]) {
      const hand = handOn({ mode: 'scale' }).pressAt([x, 400], 'scale-uniform')
      expectNear([hand.movePx(90, 0).amount, hand.movePx(0, -90).amount, hand.movePx(-90, 0).amount], [1.5, 1.5, 0.5])
    }
  })

  test('an axis at 0 can be dragged out of, but not below', () => {
    const hand = grab('scale-x', { camera: FRONT, targets: [crate({ scale: [0, 0, 2] })] })
    expectNear(hand.movePx(90, 0).target().pose.scale, [0.5, 0, 2])
    expect(hand.movePx(-90, 0).target().pose.scale).toEqual([0, 0, 2])
  })

  test('along a world axis, a turned target keeps its rotation and shares the factor between its axes', () => {
    const rotation = turnDeg(Z, 45)
    const { pose } = grab('scale-x', { targets: [crate({ rotation })] })
      .type('3')
      .target()
    expect(pose.rotation).toEqual(rotation)
    expectNear(pose.scale, [2, 2, 1])
  })

  test('about individual origins in local space, each target grows along its own axis and stays put', () => {
    const targets = [crate({ id: 'a', rotation: turnDeg(Z, 45) }), crate({ id: 'b', at: X })]
    const hand = grab('scale-x', { targets, space: 'local', pivot: 'individual' }).type('2')
    expect(hand.targets.map(({ pose }) => pose)).toEqual(targets.map(({ pose }) => ({ ...pose, scale: [2, 1, 1] })))
  })
})

describe('bounds', () => {
  test('the held face follows the pointer and the opposite one stays put, under any parent', () => {
    const handle = oneOf(...HANDLES.filter((each) => each.startsWith('bounds')))
    forAll({ scene: anyScene(), handle, factor: between(0.2, 1.5) }, ({ scene, handle, factor }) => {
      const outward = perAxis((axis) => (axis === ROLES[handle].axis ? faceSide(handle) / 2 : 0))
      const faces = (target: Target) => [worldPoint(target, outward), worldPoint(target, times(outward, -1))] as const
      const [held, opposite] = faces(scene.target)
      const wanted = lerp(opposite, held, factor)
      const hand = grabIn(scene, handle)
      fc.pre(gapPx(hand.pressedAt, hand.camera.pixelOf(held)) < 1e-3 && hand.camera.depthOf(wanted) > 0.1)
      hand.carry(subtract(wanted, held))
      expect(hand.amount).toBeCloseTo(factor, 5)
      expectNear(faces(hand.target()).flat(), [...wanted, ...opposite], 1e-4)
    })
  })

  test('a box that is off its origin resizes about its own far face', () => {
    const pillar: Target = { ...crate(), bounds: { min: [-0.5, 0, -0.5], max: [0.5, 2, 0.5] } }
    const { pose } = grab('bounds-max-y', { targets: [pillar] })
      .carry([0, 1, 0])
      .target()
    expectNear([...pose.position, ...pose.scale], [...ORIGIN, 1, 1.5, 1])
  })

  test('a target that has a size is resized in metres, typed or snapped', () => {
    const wall: Target = { ...crate(), bounds: { min: [-3, -1, -1], max: [3, 1, 1] }, hasSize: true }
    const typed = grab('bounds-max-x', { targets: [wall] }).type('9')
    expect(typed.last.delta).toMatchObject({ scale: [1.5, 1, 1], resize: true })
    expect(typed.gizmo.readout?.text).toBe('9 m')
    const snapped = grab('bounds-max-x', { targets: [wall], snap: { enabled: true, move: 0.5 } }).carry([0.6, 0, 0])
    expect(snapped.gizmo.readout?.text).toBe('6.50 m')
  })

  test('several targets resize as one box', () => {
    const hand = grab('bounds-max-x', { targets: [crate({ id: 'a' }), crate({ id: 'b', at: X })] }).carry([2, 0, 0])
    expectNear(worldPoint(hand.target(0), [-0.5, 0, 0]), [-0.5, 0, 0])
    expectNear(worldPoint(hand.target(1), [0.5, 0, 0]), [3.5, 0, 0])
  })

  test('a flat side has no handles, and a target without bounds has none at all', () => {
    const rug: Target = { ...crate(), bounds: { min: [-1, 0, -1], max: [1, 1e-12, 1] } }
    const { gizmo } = handOn({ mode: 'bounds', targets: [rug] })
    expect(HANDLES.filter((handle) => gizmo.handlePoint(handle)).map((handle) => handle.at(-1))).toEqual([...'xzxz'])
    gizmo.setTargets([{ ...rug, bounds: undefined }])
    expect(buildSolid(gizmo)).toEqual([])
  })
})
