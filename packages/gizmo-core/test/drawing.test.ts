import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import {
  buildLines,
  buildSolid,
  type Color,
  type Gizmo,
  HANDLES,
  type Handle,
  type Mode,
  readoutOf,
  type Solid,
} from '../src/index.ts'
import { grab, grabIn, handOn } from './support/hand.ts'
import { FRONT, lens } from './support/lens.ts'
import { expectNear } from './support/near.ts'
import { area, gapPx, paint, pointsOf, trianglesOf } from './support/picture.ts'
import { anyOffsetPx, anyScene, forAll, oneOf } from './support/random.ts'
import { X, Y, Z } from './support/things.ts'

const PURPLE: Color = [0.6, 0, 1]

const solidOf = (gizmo: Gizmo, handle: Handle) => buildSolid(gizmo).find((solid) => solid.handle === handle) as Solid
const alphasOf = ({ colors }: Solid) => new Set(colors.filter((_, i) => i % 4 === 3))
const guidesOf = (solids: Solid[]) =>
  solids.filter(({ handle }) => !handle).flatMap(({ positions }) => pointsOf(positions))

test('idle or mid-drag, solids are finite, in range, and wound anticlockwise to the eye', () => {
  const runs = { scene: anyScene(), handle: oneOf(...HANDLES), by: anyOffsetPx(300), ctrlKey: fc.boolean() }
  forAll(
    runs,
    ({ scene, handle, by, ctrlKey }) => {
      const hand = grabIn(scene, handle)
        .movePx(...by)
        .hold({ ctrlKey })
      expect(
        buildLines(hand.gizmo)
          .flatMap(({ positions }) => positions)
          .every(Number.isFinite),
      ).toBe(true)
      for (const solid of [...buildSolid(hand.gizmo), ...buildSolid(hand.cancel().gizmo)]) {
        expect(solid.colors.length / 4).toBe(solid.positions.length / 3)
        expect(solid.colors.every((channel) => channel >= 0 && channel <= 1)).toBe(true)
        expect(trianglesOf(solid, hand.camera).every((corners) => area(...corners) < 1e-3)).toBe(true)
      }
    },
    60,
  )
})

describe('at rest', () => {
  test('X is red, Y is green and Z is blue, and solids are shaded', () => {
    const { gizmo } = handOn()
    for (const [channel, handle] of (['move-x', 'move-y', 'move-z'] as const).entries()) {
      const rgb = solidOf(gizmo, handle).colors.slice(0, 3)
      expect(rgb.indexOf(Math.max(...rgb))).toBe(channel)
      expect(new Set(solidOf(gizmo, handle).colors.filter((_, i) => i % 4 === channel)).size).toBeGreaterThan(4)
    }
  })

  test('the hovered handle lights up, and the cursor says so', () => {
    const hand = handOn()
    const { gizmo } = hand
    const idle = solidOf(gizmo, 'move-xy')
    expect(gizmo.hover(hand.rayAt(hand.pixelOf('move-xy')))).toBe('move-xy')
    expect([alphasOf(idle), alphasOf(solidOf(gizmo, 'move-xy'))]).toEqual([new Set([0.22, 1]), new Set([0.45, 1])])
    expect(gizmo.cursor).toBe('grab')
    gizmo.hover(null)
    expect([solidOf(gizmo, 'move-xy'), gizmo.cursor]).toEqual([idle, 'auto'])
    expect(hand.press('move-x').gizmo.cursor).toBe('grabbing')
  })

  test('a hover does not outlive its handle', () => {
    const hand = handOn()
    hand.gizmo.hover(hand.rayAt(hand.pixelOf('move-x')))
    hand.gizmo.setTargets([])
    expect([hand.gizmo.handle, hand.gizmo.cursor]).toEqual([null, 'auto'])
  })

  test('opacity fades it, proportions reshape it, and hiding it stops picking too', () => {
    const hand = handOn({ camera: FRONT, opacity: 0.5, proportions: { armLength: 2 } })
    expect(alphasOf(solidOf(hand.gizmo, 'move-x'))).toEqual(new Set([0.5]))
    expect(hand.pickAt([779, 400])).toBe('move-x')
    hand.gizmo.configure({ visible: false })
    expect([buildSolid(hand.gizmo), buildLines(hand.gizmo), hand.pickAt([779, 400])]).toEqual([[], [], null])
  })

  test('the debug areas are the pixels that pick', () => {
    const hand = handOn({ debug: true })
    const areas = buildSolid(hand.gizmo).flatMap((solid): Solid[] =>
      solid.handle ? [] : [{ ...solid, handle: 'move-x' }],
    )
    const painted = paint(areas, hand.camera)
    expect(painted.filter(({ pixel }) => !hand.pickAt(pixel))).toEqual([])
    let picking = 0
    for (let x = 450; x < 750; x++) for (let y = 250; y < 550; y++) if (hand.pickAt([x, y])) picking++
    expect(painted.length / picking).toBeGreaterThan(0.98)
  })

  test.each<Mode>(['move', 'rotate', 'scale', 'all', 'bounds'])(
    'buildLines has the same handles as buildSolid in %s',
    (mode) => {
      const { gizmo } = handOn({ mode })
      expect(buildLines(gizmo).map(({ handle }) => handle)).toEqual(buildSolid(gizmo).map(({ handle }) => handle))
    },
  )

  test('a thick line is thin ones a pixel apart', () => {
    const { gizmo } = handOn({ camera: FRONT, proportions: { shaftRadius: 1.5 / 90 } })
    const ends = pointsOf(buildLines(gizmo).find(({ handle }) => handle === 'move-x')?.positions ?? []).map(
      FRONT.pixelOf,
    )
    expectNear(
      ends.filter(([x]) => x < 620).map(([, y]) => y),
      [399, 400, 401],
    )
  })
})

describe('mid-drag', () => {
  test('the other handles hide, and the held one travels with the target along a guide line', () => {
    const hand = grab('move-x', { camera: FRONT }).carry(X)
    const solids = buildSolid(hand.gizmo)
    expect(solids.flatMap(({ handle }) => handle ?? [])).toEqual(['move-x'])
    expectNear(hand.pixelOf('move-x'), hand.pointer)
    const xs = guidesOf(solids).map((point) => FRONT.pixelOf(point)[0])
    expectNear([Math.min(...xs), Math.max(...xs)], [0, 1200])
  })

  test('the swept angle runs from the grabbed spoke to the pointer', () => {
    const hand = handOn({ mode: 'rotate', camera: FRONT })
      .pressAt([600 + 54, 400 - 72], 'rotate-z')
      .moveTo([600 - 72, 400 - 54])
    const wedge = buildSolid(hand.gizmo).find((solid) => alphasOf(solid).has(0.26)) as Solid
    const rim = pointsOf(wedge.positions).filter(([x, y]) => Math.hypot(x, y) > 0.1)
    const anglesRad = rim.map(([x, y]) => Math.atan2(y, x))
    expectNear([Math.min(...anglesRad), Math.max(...anglesRad)], [Math.atan2(72, 54), Math.atan2(54, -72)])
  })

  test('ticks mark the snap steps, only while snapping', () => {
    const hand = grab('move-x', { camera: FRONT, snap: { move: 0.5 } }).carry(X)
    const hasTickAt = (x: number) => {
      const [tickX] = FRONT.pixelOf([x, 0, 0])
      return guidesOf(buildSolid(hand.gizmo)).some((point) => gapPx(FRONT.pixelOf(point), [tickX, 395]) < 1)
    }
    expect([2, 2.25, 2.5].map(hasTickAt)).toEqual([true, false, true])
    hand.hold({ ctrlKey: true })
    expect(hasTickAt(2)).toBe(false)
  })

  test('the readout gives the amount in its unit, or as it is being typed', () => {
    const hands = [
      grab('move-x').carry([2.5, 0, 0]),
      grab('move-y').carry([0, -0.012, 0]),
      grab('move-z').carry([0, 0, -1e-5]),
      grab('move-xz').carry([0.3, 0, 0.4]),
      grab('rotate-y').circle(Y, 45),
      grab('rotate-z').circle(Z, -372.5),
      grab('scale-uniform').movePx(90, 0),
      grab('move-x').type(...'-2,'),
    ]
    const texts = ['X +2.50 m', 'Y -0.012 m', 'Z +0.00 m', 'XZ 0.50 m', '45°', '-372.5°', '×1.5', 'X -2, m']
    expect(hands.map(({ gizmo }) => gizmo.readout?.text)).toEqual(texts)
    expectNear(hands[0]?.gizmo.readout?.anchor, [2.5, 0, 0])
    expect(handOn().gizmo.readout).toBeNull()
  })
})

describe('a watcher', () => {
  test('with the same view sees the same handle and readout as the holder', () => {
    forAll(
      { scene: anyScene(), handle: oneOf(...HANDLES), by: anyOffsetPx(60) },
      ({ scene, handle, by }) => {
        const hand = grabIn(scene, handle).movePx(...by)
        const { cue, delta, amount } = hand.last
        const shapes = (solids: Solid[]) => solids.filter((solid) => solid.handle).map(({ positions }) => positions)
        const watched = buildSolid({ view: hand.camera.view, cue, delta, amount, color: PURPLE })
        expect(shapes(watched)).toEqual(shapes(buildSolid(hand.gizmo)))
        expect(readoutOf({ cue, delta, amount })).toEqual(hand.gizmo.readout)
      },
      60,
    )
  })

  test("from elsewhere sees it at the usual size, all in the holder's colour", () => {
    const { cue, delta, amount } = grab('rotate-z').circle(Z, 30).last
    const far = lens({ eye: [0, 0, -300] })
    const lines = buildLines({ view: far.view, cue, delta, amount, color: PURPLE })
    const ring = pointsOf(lines.find(({ handle }) => handle === 'rotate-z')?.positions ?? [])
    expect(Math.max(...ring.map((point) => gapPx(far.pixelOf(point), [600, 400])))).toBeCloseTo(91.5, 1)
    expect(new Set(lines.map(({ color }) => color.slice(0, 3).join()))).toEqual(new Set([PURPLE.join()]))
  })
})
