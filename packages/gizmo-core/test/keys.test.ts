import { describe, expect, test } from 'vitest'
import { HANDLES } from '../src/index.ts'
import { grab, grabIn, handOn } from './support/hand.ts'
import { FRONT } from './support/lens.ts'
import { expectNear } from './support/near.ts'
import { anyOffsetPx, anyScene, forAll, oneOf } from './support/random.ts'
import { crate, turnDeg, worldPoint, X, Y, Z } from './support/things.ts'

describe('Shift', () => {
  test('never makes any handle jump, going down or coming up', () => {
    const runs = { scene: anyScene(), handle: oneOf(...HANDLES), first: anyOffsetPx(60), second: anyOffsetPx(60) }
    forAll(runs, ({ scene, handle, first, second }) => {
      const hand = grabIn(scene, handle)
      const before = hand.movePx(...first).last
      expect(hand.hold({ shiftKey: true }).movePx(...first).last).toEqual(before)
      const slowed = hand.movePx(...second).last
      expect(hand.hold({}).movePx(...second).last).toEqual(slowed)
    })
  })

  test('slows the drag tenfold while it is down', () => {
    const hand = grab('move-x').carry(X)
    expect(hand.hold({ shiftKey: true }).carry([2, 0, 0]).amount).toBeCloseTo(1.1)
    expect(hand.hold({}).carry([3, 0, 0]).amount).toBeCloseTo(2.1)
  })

  test('makes two laps of a ring 72°', () => {
    expect(grab('rotate-y').hold({ shiftKey: true }).circle(Y, 720).amount).toBeCloseTo(72)
  })

  test('counts from the press when it is already down', () => {
    const hand = handOn({ mode: 'scale' })
    hand.gizmo.begin(hand.rayAt([600, 400]), { shiftKey: true })
    expect(hand.moveTo([690, 400]).amount).toBeCloseTo(1.05)
  })
})

describe('a typed amount', () => {
  test.each([
    [[...'2.5'], 2.5],
    [[...'2,5'], 2.5],
    [[...'-.5'], -0.5],
    [[...'3-'], -3],
    [[...'-3-'], 3],
    [[...'50cm'], 0.5],
    [[...'50CM'], 0.5],
    [[...'1/2'], 0.5],
    [[...'3-1'], 2],
    [[...'(1+2)*2'], 6],
    [[...'1m 25cm'], 1.25],
    [[...'12', 'Backspace', '5'], 15],
  ])('%j is %d, whatever the pointer and the snap say', (keys, metres) => {
    const hand = grab('move-x', { snap: { move: 10 } })
      .type(...keys)
      .movePx(70, 0)
      .release()
    expect(hand.moved()).toEqual([metres, 0, 0])
  })

  test('is degrees for a ring and a factor for scale', () => {
    expectNear(
      grab('rotate-z')
        .type(...'-90')
        .target().pose.rotation,
      turnDeg(Z, -90),
    )
    expect(
      grab('scale-uniform')
        .type(...'2,5')
        .target().pose.scale,
    ).toEqual([2.5, 2.5, 2.5])
    expect(grab('rotate-y').type(...'360/8').amount).toBe(45)
    expect(grab('scale-y').type(...'150%').amount).toBe(1.5)
  })

  test('mirrors when it is a negative factor, though a dragged factor stops at 0.01', () => {
    expectNear(
      grab('scale-x')
        .type(...'-1')
        .target().pose.scale,
      [-1, 1, 1],
    )
    expectNear(
      grab('scale-uniform')
        .type(...'-2')
        .target().pose.scale,
      [-2, -2, -2],
    )
    const turned = grab('scale-x', { targets: [crate({ rotation: turnDeg(Y, 30) })] }).type(...'-1')
    const [x, y, z] = worldPoint(turned.start[0], [1, 2, 3])
    expectNear(worldPoint(turned.target(), [1, 2, 3]), [-x, y, z])
    expect(grab('scale-uniform').movePx(-500, 0).amount).toBe(0.01)
  })

  test.each([
    ['2m', 2],
    ['50cm', 0.5],
    ['+=1m', 7],
    ['2', 12],
    ['50%', 3],
  ])('on the face of a 6 m wall, %s makes it %d m long', (text, metres) => {
    const hand = grab('bounds-max-x', { targets: [crate({ scale: [6, 1, 1] })] }).type(...text)
    expectNear([worldPoint(hand.target(), [-0.5, 0, 0])[0], hand.target().pose.scale[0]], [-3, metres])
  })

  test.each([
    ['scale-y', '0', 'flatten'],
    ['bounds-max-x', '0m', 'flatten'],
    ['scale-x', '2m', 'not a unit here'],
    ['move-x', '1.2.3', 'not one number'],
    ['move-x', '1,234', 'could be'],
    ['move-x', '1/', 'missing'],
    ['rotate-y', '1/0', 'divided by zero'],
    ['scale-x', '9'.repeat(400), 'too large'],
  ])('on %s, %s is refused with a reason, and nothing changes', (handle, text, reason) => {
    const hand = grab(handle)
      .movePx(40, 10)
      .type(...text)
    expect(hand.gizmo.readout.problem).toContain(reason)
    expect(hand.release().target().pose).toEqual(hand.start[0].pose)
  })

  test('shows as typed, with one unit', () => {
    const shown = (handle, text) => grab(handle).type(...text).gizmo.readout.text
    expect([shown('move-x', '1/2'), shown('move-x', '50cm'), shown('scale-x', '150%')]).toEqual([
      'X 1/2 m',
      'X 50cm',
      '150%',
    ])
  })

  test('on a plane, runs the way that the pointer went', () => {
    expectNear(grab('move-xz').carry([0.3, 0, -0.4]).type('5').moved(), [3, 0, -4])
  })

  test('gives way to the pointer until it has a digit, and once it is erased', () => {
    const hand = grab('move-x').carry(X)
    expectNear([hand.type('-').amount, hand.type('4').amount, hand.type('Backspace', 'Backspace').amount], [1, -4, 1])
  })

  test('is gone by the next drag', () => {
    expect(grab('move-x').type('7').cancel().press('move-x').carry(X).amount).toBeCloseTo(1)
  })
})

describe('X, Y and Z', () => {
  test('change the constraint, and the same key again goes back', () => {
    const hand = grab('move-view', { camera: FRONT }).carry([2, 1, 0])
    expectNear(hand.type('x').moved(), [2, 0, 0])
    expectNear(hand.type('Y').moved(), Y)
    expect(hand.last.cue.handle).toBe('move-y')
    expectNear(hand.type('y').moved(), [2, 1, 0])
  })

  test('with Shift, choose the plane across the axis', () => {
    expect(grab('move-x').gizmo.pressKey('Y', { shiftKey: true })?.cue.handle).toBe('move-xz')
    expect(grab('rotate-x').gizmo.pressKey('Y', { shiftKey: true })?.cue.handle).toBe('rotate-y')
  })

  test('keep a typed amount, even on an axis that is seen end-on', () => {
    expect(grab('move-x', { camera: FRONT }).type('2', 'z').movePx(50, 50).moved()).toEqual([0, 0, 2])
    expect(grab('scale-uniform').type('3', 'y').target().pose.scale).toEqual([1, 3, 1])
  })

  test('constrain a trackball that was grabbed dead centre', () => {
    const hand = handOn({ mode: 'rotate' }).pressAt([600, 400], 'rotate-free')
    expect(hand.type('y').movePx(90, 0).amount).toBeCloseTo(180 / Math.PI)
  })
})

test('other keys, and any key when idle, are left to the host', () => {
  const { gizmo } = grab('move-x')
  expect(['Enter', 'Escape', 'w', 'F5', ''].map((key) => gizmo.pressKey(key))).toEqual(Array(5).fill(null))
  expect(grab('bounds-max-x').gizmo.pressKey('y')).toBeNull()
  expect(handOn().gizmo.pressKey('1')).toBeNull()
})
