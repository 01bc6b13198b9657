import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { buildLines, buildSolid, HANDLES, type Mode, type Pixel } from '../src/index.ts'
import { add } from '../src/math/vec3.ts'
import { handOn } from './support/hand.ts'
import { FRONT, lens } from './support/lens.ts'
import { gapPx, paint, pointsOf } from './support/picture.ts'
import { anyOffsetPx, anyScene, anySpace, forAll, type Scene } from './support/random.ts'

const MODES: Mode[] = ['move', 'rotate', 'scale', 'all', 'bounds']
const anyMode = fc.constantFrom(...MODES)

function idle({ camera, target }: Scene, mode: Mode, space: 'world' | 'local' | 'parent' | 'view' = 'world') {
  return handOn({ camera: lens(camera), targets: [target], mode, space })
}

describe('what is drawn is what is picked', () => {
  test.each(MODES)('every pixel of %s picks the handle painted on top', (mode) => {
    let pixelsChecked = 0
    forAll(
      { scene: anyScene(), space: anySpace },
      ({ scene, space }) => {
        const hand = idle(scene, mode, space)
        const painted = paint(buildSolid(hand.gizmo), hand.camera)
        expect(painted.filter(({ pixel, handle }) => hand.pickAt(pixel) !== handle)).toEqual([])
        pixelsChecked += painted.length
      },
      25,
    )
    expect(pixelsChecked).toBeGreaterThan(10_000)
  })

  test('nothing picks more than 20 px from where it is drawn, even for a finger', () => {
    const offsets = fc.array(anyOffsetPx(170), { minLength: 60, maxLength: 60 })
    forAll(
      { scene: anyScene(), mode: anyMode, offsets },
      ({ scene, mode, offsets }) => {
        const hand = idle(scene, mode)
        const solids = buildSolid(hand.gizmo)
        const painted = new Map(solids.map((solid) => [solid.handle, paint([solid], hand.camera)]))
        const [x, y] = hand.camera.pixelOf(scene.at)
        for (const pixel of offsets.map(([dx, dy]): Pixel => [x + dx, y + dy])) {
          const handle = hand.gizmo.pick(hand.rayAt(pixel), { pointerType: 'touch' })
          if (!handle || handle === 'rotate-free') continue
          // The tip of a cone is too thin to cover a whole pixel.
          const corners = pointsOf(solids.find((solid) => solid.handle === handle)?.positions ?? []).map(
            hand.camera.pixelOf,
          )
          const drawn = [...corners, ...(painted.get(handle) ?? []).map((each) => each.pixel)]
          expect(Math.min(...drawn.map((each) => gapPx(each, pixel)))).toBeLessThanOrEqual(20)
        }
      },
      30,
    )
  })

  test('every line of buildLines lies on something that picks', () => {
    forAll(
      { scene: anyScene(), mode: anyMode },
      ({ scene, mode }) => {
        const hand = idle(scene, mode)
        hand.gizmo.configure({ pickRadiusPx: 1.5 })
        const ends = buildLines(hand.gizmo).flatMap(({ handle, positions }) => (handle ? pointsOf(positions) : []))
        expect(ends.filter((end) => !hand.pickAt(hand.camera.pixelOf(end)))).toEqual([])
      },
      30,
    )
  })

  test('handlePoint picks its handle, and is null for one that is not drawn', () => {
    forAll(
      { scene: anyScene(), mode: anyMode, space: anySpace },
      ({ scene, mode, space }) => {
        const hand = idle(scene, mode, space)
        const drawn = buildSolid(hand.gizmo).map(({ handle }) => handle)
        for (const handle of HANDLES.filter((each) => hand.gizmo.handlePoint(each))) {
          expect(drawn).toContain(handle)
          expect(hand.pickAt(hand.pixelOf(handle))).toBe(handle)
        }
      },
      60,
    )
  })
})

test.each([
  ['move', 7],
  ['rotate', 5],
  ['scale', 7],
  ['all', 15],
  ['bounds', 6],
] as const)('from a corner, %s offers all %i of its handles', (mode, count) => {
  const { gizmo } = handOn({ mode })
  expect(HANDLES.filter((handle) => gizmo.handlePoint(handle))).toHaveLength(count)
})

test('the centre picks from every side', () => {
  forAll(
    { scene: anyScene() },
    ({ scene }) => {
      const centre = lens(scene.camera).pixelOf(scene.at)
      expect(idle(scene, 'move').pickAt(centre)).toBe('move-view')
      expect(idle(scene, 'scale').pickAt(centre)).toBe('scale-uniform')
    },
    50,
  )
})

test('a plane wins over the arm that runs behind it', () => {
  const hand = handOn({ camera: lens({ eye: [-5, -5, 7] }) })
  const arm = paint(
    buildSolid(hand.gizmo).filter(({ handle }) => handle === 'move-z'),
    hand.camera,
  )
  expect(new Set(arm.map(({ pixel }) => hand.pickAt(pixel)))).toEqual(new Set(['move-z', 'move-xy']))
})

test('an arm seen end-on and a plane seen edge-on are neither drawn nor picked', () => {
  const { gizmo } = handOn({ camera: lens({ eye: [0.3, 0.3, 8] }) })
  const shown = ['move-view', 'move-x', 'move-xy', 'move-y']
  expect(
    buildSolid(gizmo)
      .map(({ handle }) => handle)
      .sort(),
  ).toEqual(shown)
  expect(HANDLES.filter((handle) => gizmo.handlePoint(handle)).sort()).toEqual(shown)
})

test('a finger picks from further away than a mouse or a pen', () => {
  const hand = handOn({ camera: FRONT })
  const below = hand.rayAt([660, 416])
  expect(['mouse', 'pen', 'touch'].map((pointerType) => hand.gizmo.pick(below, { pointerType }))).toEqual([
    null,
    null,
    'move-x',
  ])
  expect(hand.gizmo.begin(below, { pointerType: 'touch' })).toBe('move-x')
})

test('the margin of a ring wins over the trackball', () => {
  const hand = handOn({ camera: FRONT, mode: 'rotate' })
  expect(hand.pickAt([660, 340])).toBe('rotate-z')
  expect(hand.pickAt([640, 360])).toBe('rotate-free')
})

test('a ray need not start at the camera', () => {
  const { gizmo } = handOn({ camera: FRONT })
  const origin = add(gizmo.handlePoint('move-x') ?? [0, 0, 0], [0, 2, 2])
  expect(gizmo.pick({ origin, direction: [0, -1, -1] })).toBe('move-x')
})

test('the gizmo is the same size at any distance, field of view, zoom and place', () => {
  forAll(
    { scene: anyScene(), sizePx: fc.constantFrom(60, 90, 140) },
    ({ scene, sizePx }) => {
      const hand = idle(scene, 'rotate', 'view')
      hand.gizmo.configure({ sizePx })
      expect(gapPx(hand.pixelOf('rotate-z'), hand.camera.pixelOf(scene.at))).toBeCloseTo(sizePx, 3)
    },
    60,
  )
})
