import { describe, expect, test } from 'vitest'
import type { Ray, Snap, SnapSource, Vec3 } from '../src/index.ts'
import { addScaled, dot, subtract, times } from '../src/math/vec3.ts'
import { grab, grabIn } from './support/hand.ts'
import { FRONT, unit } from './support/lens.ts'
import { expectNear } from './support/near.ts'
import { anyScene, between, forAll } from './support/random.ts'
import { crate, nested, ORIGIN, turnDeg, worldPoint, X, Y, Z } from './support/things.ts'

const OFF_GRID = [crate({ at: [0.4, 0.3, 0.2] })]

describe('steps', () => {
  test('are world units from the grab, under any parent', () => {
    forAll({ scene: anyScene(), steps: between(-3.4, 3.4) }, ({ scene, steps }) => {
      const hand = grabIn(scene, 'move-x')
      const move = 30 * hand.camera.metresPerPx(scene.at)
      hand.gizmo.configure({ snap: { move } })
      expectNear(hand.carry(times(X, steps * move)).moved(), times(X, Math.round(steps) * move))
    })
  })

  test('on the grid, only the dragged axes land on it', () => {
    const hand = grab('move-xz', { targets: OFF_GRID, snap: { move: 1, moveTo: 'grid' } })
    expectNear(hand.carry([1.3, 0, -1.1]).target().pose.position, [2, 0.3, -1])
  })

  test.each(['world', 'local'])('a ball that slides over the grid stays on the ground, in %s space', (space) => {
    const ball = crate({ at: [0.4, 0.2, 0.2], scale: [0.4, 0.4, 0.4], rotation: turnDeg(Z, 30) })
    const hand = grab('move-view', { space, camera: FRONT, targets: [ball], snap: { move: 1, moveTo: 'grid' } })
    expectNear(hand.carry([1.3, -0.1, 0]).target().pose.position, [2, 0.2, 0])
    expectNear(hand.carry([1.3, 0.8, 0]).target().pose.position, [2, 1.2, 0])
  })

  test('a click does not jump to the grid', () => {
    const hand = grab('move-x', { targets: OFF_GRID, snap: { move: 1, moveTo: 'grid' } })
    expect(hand.movePx(1, 0).last.delta).toEqual({})
  })

  test('an angle counts from the grab', () => {
    const hand = grab('rotate-y', { snap: { rotateDeg: 15 }, targets: [crate({ rotation: turnDeg(Y, 4) })] })
    expect(hand.circle(Y, 50).amount).toBe(45)
    expectNear(hand.target().pose.rotation, turnDeg(Y, 49))
  })

  test('a factor is rounded, which keeps proportions', () => {
    const hand = grab('scale-uniform', { snap: { scale: 0.5 }, targets: [crate({ scale: [1, 0.3, -4] })] })
    expectNear(hand.movePx(100, 0).target().pose.scale, [1.5, 0.45, -6])
  })

  test('a tenth adds up without a tail of digits', () => {
    expect(
      grab('move-x', { snap: { move: 0.1 } })
        .carry([0.31, 0, 0])
        .target().pose.position,
    ).toEqual([0.3, 0, 0])
  })
})

describe('Ctrl', () => {
  test.each<[Snap | null, number, number]>([
    [{ move: 0.5 }, 1.5, 1.4],
    [{ move: 0.5, enabled: false }, 1.4, 1.5],
    [null, 1.4, 1],
    [{ move: 0 }, 1.4, 1],
  ])('with the snap %j, turns %d into %d and back, with the pointer still', (snap, plain, inverted) => {
    const hand = grab('move-x', { snap }).carry([1.4, 0, 0])
    expectNear([hand.amount, hand.hold({ ctrlKey: true }).amount, hand.hold({}).amount], [plain, inverted, plain])
  })
})

describe('surfaces', () => {
  const slope = unit([1, 2, 0])
  const planeThrough = (point: Vec3, normal: Vec3): SnapSource => ({
    surfaceAt({ origin, direction }: Ray) {
      const distance = dot(subtract(point, origin), normal) / dot(direction, normal)
      return distance > 0 ? { point: addScaled(origin, direction, distance), normal } : null
    },
  })
  const onFloor = { snap: { moveTo: 'surface' }, snapSource: planeThrough([0, -2, 0], Y) } as const

  test('the target comes to rest on the surface under the pointer', () => {
    const hand = grab('move-view', onFloor).carry([1, -2, 1])
    expectNear(hand.target().pose.position, [1, -1.5, 1])
    expect(Object.keys(hand.last.delta)).toEqual(['translation'])
  })

  test('a tilted ball rests by its shape, and not by the corner of its box', () => {
    const ball = {
      ...crate({ parent: nested({ scale: [2, 2, 2] }), rotation: turnDeg(unit([1, 0, 1]), 50) }),
      reachAlong: (direction) => 0.5 * Math.hypot(...direction),
    }
    expectNear(
      worldPoint(
        grab('move-view', { ...onFloor, targets: [ball] })
          .carry([1, -2, 1])
          .target(),
      ),
      [1, -1, 1],
    )
  })

  test('a placed pivot is itself what lands', () => {
    const hand = grab('move-view', { ...onFloor, pivot: [0, 0.5, 0] }).carry([1, -2.5, 1])
    expectNear(hand.target().pose.position, [1, -2.5, 1])
  })

  test('aligned, the target stands on its base along the normal', () => {
    const targets = [crate({ parent: nested({ scale: [-2, 2, 2] }), rotation: turnDeg(Z, 70) })]
    const snap: Snap = { moveTo: 'surface', alignToNormal: true }
    const hand = grab('move-view', { targets, snap, snapSource: planeThrough([0, -2, 0], slope) }).carry([0, -2, 1])
    expectNear(worldPoint(hand.target(), [0, -0.5, 0]), [0, -2, 1])
    expectNear(worldPoint(hand.target(), [0, 0.5, 0]), addScaled([0, -2, 1], slope, 2))
  })

  test('an arm keeps to its axis', () => {
    const hand = grab('move-y', onFloor)
    expectNear(hand.moveTo(hand.camera.pixelOf([1, -2, 1])).moved(), [0, -1.5, 0])
  })

  test('over the sky, or with Ctrl, the drag is free', () => {
    const hand = grab('move-view', { ...onFloor, camera: FRONT })
    expectNear(hand.carry(Y).moved(), Y)
    expectNear(hand.carry([0, -1, 0]).hold({ ctrlKey: true }).moved(), [0, -1, 0])
  })

  test('a click does not drop the target', () => {
    expect(grab('move-view', onFloor).movePx(0, 1).moved()[1]).toBeGreaterThan(-0.02)
  })

  test('a hit that is not finite counts as none', () => {
    const snapSource: SnapSource = { surfaceAt: () => ({ point: [Number.NaN, 0, 0], normal: Y }) }
    expectNear(
      grab('move-view', { ...onFloor, snapSource, camera: FRONT })
        .carry(X)
        .moved(),
      X,
    )
  })
})

test("the target's vertex lands on the other's", () => {
  const snapSource: SnapSource = { vertexNear: (_, among) => (among === 'targets' ? [0.5, -0.5, 0.5] : [3, 1, -2]) }
  const hand = grab('move-view', { snap: { moveTo: 'vertex' }, snapSource })
  expectNear(hand.movePx(0, 0).moved(), ORIGIN)
  expectNear(worldPoint(hand.movePx(100, 0).target(), [0.5, -0.5, 0.5]), [3, 1, -2])
})

describe("a wall's face", () => {
  const wall = (rotation?) => [crate({ at: [0.15, 0, 0], scale: [3.3, 1, 0.2], rotation })]
  const endsOf = (hand) => [-0.5, 0.5].map((x) => worldPoint(hand.target(), [x, 0, 0])[0])
  const onGrid = { move: 0.5, scale: 0.1, moveTo: 'grid' }

  test('lands on the grid, on either side, and never passes the other face', () => {
    const hand = grab('bounds-max-x', { targets: wall(), snap: onGrid })
    expect(hand.movePx(1, 0).last.delta).toEqual({})
    expectNear(endsOf(hand.carry([0.8, 0, 0])), [-1.5, 2.5])
    expectNear(endsOf(hand.hold({ ctrlKey: true })), [-1.5, 2.6])
    expectNear(endsOf(hand.hold({}).carry([-5, 0, 0])), [-1.5, -1])
    expectNear(endsOf(grab('bounds-min-x', { targets: wall(), snap: onGrid }).carry([-0.6, 0, 0])), [-2, 1.8])
  })

  test('lands on a line of the grid when the wall is turned', () => {
    const hand = grab('bounds-max-x', { targets: wall(turnDeg(Y, 30)), snap: onGrid })
    expect(endsOf(hand.carry([0.866, 0, -0.5]))[1]).toBeCloseTo(2.5, 9)
  })

  test.each(['vertex', 'surface'])('comes level with a %s, unless that is behind the other face', (moveTo) => {
    const endsWith = (point) => {
      const snapSource = { vertexNear: () => point, surfaceAt: () => ({ point, normal: Y }) }
      return endsOf(grab('bounds-max-x', { targets: wall(), snap: { moveTo }, snapSource }).carry([0.8, 0, 0]))
    }
    expectNear(endsWith([2.77, 5, -1]), [-1.5, 2.77])
    expectNear(endsWith([-4, 0, 0]), [-1.5, 2.6])
  })
})
