import { add, update } from '@manyhands/scene'
import { setComponent } from '@manyhands/sdk'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { addFigure } from '../../apps/client/src/features/walking/figure.ts'
import { Walk } from '../../apps/client/src/features/walking/walk.ts'
import { worldBounds } from '../../apps/client/src/render/world/bounds.ts'
import { Renderables } from '../../apps/client/src/render/world/renderables.ts'
import { World } from '../../apps/client/src/render/world/world.ts'
import { openStudio } from '../support/studio.ts'

const STILL = { forward: 0, right: 0, turnRight: 0, runs: false, jumps: false }
const RADIUS = 0.3

const turnAbout = (axis, rad) => [
  ...axis.map((part) => (part / Math.hypot(...axis)) * Math.sin(rad / 2)),
  Math.cos(rad / 2),
]

/** A floor of 40 m whose top is at 0. Walks begin at the origin, and go down -Z at 4 m a second. */
async function level(player = {}) {
  const room = await (await openStudio()).join('Designer')
  const world = new World(room, new Renderables(room.scene, undefined))
  function put(position, scale, more = {}) {
    const result = room.run(add({ content: { kind: 'box' }, position, scale, ...more }))
    if (!result.ok) throw new Error(result.message)
    return result.ids[0]
  }
  put([0, -0.5, 0], [40, 1, 40])
  room.run(setComponent({ scene: true }, 'playerBody', player))
  const start = (feet = [0, 0, 0], headingRad = 0) => new Walk(world, feet, headingRad)
  /** A slab that rises ahead, from 1 m off. */
  function slope(angleDeg) {
    const rad = (angleDeg * Math.PI) / 180
    const [sin, cos] = [Math.sin(rad), Math.cos(rad)]
    return put([0, 10 * sin - cos / 2, -1 - 10 * cos - sin / 2], [6, 1, 20], { rotation: turnAbout([1, 0, 0], rad) })
  }
  return { room, world, put, start, slope }
}

function go(walk, seconds, intent = { forward: 1 }, fps = 60) {
  for (let frame = 0; frame < seconds * fps; frame++) walk.advance({ ...STILL, ...intent }, 1 / fps)
  return walk.body.feet.toArray()
}

const near = (...values) => values.map((value) => expect.closeTo(value, 2))

test.each([10, 60, 240])('the thinnest wall stops a runner at %d frames a second, who slides along it', async (fps) => {
  const { put, start } = await level({ speed: 20 })
  put([0, 1.5, -3], [40, 3, 0.001])
  expect(go(start(), 1, { forward: 1, runs: true }, fps)).toEqual(near(0, 0, RADIUS - 3))
  expect(go(start(), 0.5, { forward: 1, right: 1 }, fps)).toEqual(near(10 * Math.SQRT1_2, 0, RADIUS - 3))
})

test.each([
  [0.3, 0.3, true],
  [0.3, 0.31, false],
  [0, 0.02, false],
])('with a step of %d m, a riser of %d m is climbed: %s', async (step, riser, isClimbed) => {
  const { put, start } = await level({ step })
  for (let stair = 1; stair <= 8; stair++) put([0, (stair * riser) / 2, -6 - stair * 0.25], [2, stair * riser, 10])
  const walk = start()
  expect(go(walk, 2)).toEqual(isClimbed ? near(0, 8 * riser, -8) : near(0, 0, RADIUS - 1.25))
  for (let frame = 0; frame < 120; frame++) {
    go(walk, 1 / 60, { forward: -1 })
    expect(walk.body.isGrounded).toBe(true)
  }
})

test.each([0, 0.5])(
  'a slope is walked up to the set angle, and slid down past it, with a step of %d m',
  async (step) => {
    const { room, slope, start } = await level({ step })
    const gentle = slope(45)
    const [, y, z] = go(start(), 2)
    expect([z, y > 6.9]).toEqual([...near(-8), true])

    room.run(update(gentle, { hidden: true }))
    slope(48)
    expect(go(start(), 2)[1]).toBeCloseTo(0)
    expect(go(start(), 2, { forward: 1, jumps: true })[1]).toBeLessThan(1.01)
    expect(go(start([0, 6, -5]), 3, {})[1]).toBeCloseTo(0)
  },
)

test.each([
  [0.61, 1.8, true],
  [0.55, 1.8, false],
  [0.61, 1.75, false],
])('a doorway %d m wide and %d m high is passed: %s', async (width, height, isPassed) => {
  const { put, start } = await level()
  for (const side of [-1, 1]) put([side * (2 + width / 2), 1.5, -3], [4, 3, 0.2])
  put([0, height + 0.5, -3], [width, 1, 0.2])
  expect(go(start([0.1, 0, 0]), 2)[2] < -3).toBe(isPassed)
})

test.each([
  [0.95, true],
  [1.1, false],
])('a jump of 1 m gets onto a ledge of %d m: %s', async (ledge, isReached) => {
  const { put, start } = await level()
  put([0, ledge / 2, -11], [4, ledge, 20])
  const walk = start()
  go(walk, 0.5)
  go(walk, 1 / 60, { forward: 1, jumps: true })
  expect(go(walk, 1.5)[1]).toBeCloseTo(isReached ? ledge : 0)
})

test('a ceiling ends a jump, and leaves no room on a step under it', async () => {
  const { put, start } = await level()
  put([0, 2.5, 0], [20, 1, 20])
  put([0, 0.15, -7], [20, 0.3, 10])
  const walk = start()
  const heights = Array.from({ length: 60 }, () => go(walk, 1 / 60, { jumps: true })[1])
  expect(Math.max(...heights)).toBeCloseTo(0.2)
  go(walk, 1, {})
  const [, y, z] = go(walk, 2)
  expect([y, z > -2]).toEqual([...near(0), true])
})

test('triggers, what is editor only and figures stop nobody, and a collider stands in for its mesh', async () => {
  const { room, world, put, start } = await level({ height: 2 })
  for (const components of [{ trigger: {} }, { editorOnly: {} }, { collider: { shape: 'none' } }]) {
    put([0, 1, -2], [4, 2, 1], { components })
  }
  const { ids } = room.run(addFigure([0, 0, -4], 0))
  expect(worldBounds(world, ids).max.y).toBeCloseTo(2)
  expect(go(start(), 2)).toEqual(near(0, 0, -8))

  const stairs = put([0, 0.75, -12], [4, 1.5, 4], { content: { kind: 'stairs' } })
  const highest = (shape) => {
    room.run(setComponent([stairs], 'collider', { shape }))
    const walk = start([0, 0, -8])
    return Math.max(...Array.from({ length: 120 }, () => go(walk, 1 / 60)[1]))
  }
  expect(['mesh', 'convex', 'box'].map(highest)).toEqual(near(1.5, 1.5, 0))
})

test('a wall that is being dragged stops a walker where it is now, and pushes one who stands', async () => {
  const { room, put, start } = await level()
  const grab = room.grab([put([0, 1.5, -10], [8, 3, 0.2])])
  grab.move({ translation: [0, 0, 7] })
  const walk = start()
  expect(go(walk, 2)).toEqual(near(0, 0, RADIUS - 2.9))
  for (let z = 7; z <= 9; z += 0.125) {
    grab.move({ translation: [0, 0, z] })
    go(walk, 1 / 60, {})
  }
  expect(walk.body.feet.z).toBeCloseTo(RADIUS - 0.9)
})

test('whoever is put inside a solid, or between two, can walk out', async () => {
  const { put, start } = await level()
  put([0, 2, 0], [4, 4, 4])
  expect(go(start(), 1)[2]).toBeLessThan(-3)
  for (const side of [-1, 1]) put([10 + side * 0.6, 2, 0], [1, 4, 4])
  expect(go(start([10, 0, 0]), 1)[2]).toBeLessThan(-3)
})

test('walking off the level is noticed, but not a long fall within it, nor a walk that began on the grid', async () => {
  const { put, start } = await level()
  const off = start([0, 0, -19])
  go(off, 1)
  expect(off.isLost).toBe(false)
  go(off, 1)
  expect(off.isLost).toBe(true)

  const onGrid = start([0, 0, 24])
  expect([go(onGrid, 12), onGrid.isLost]).toEqual([near(0, 0, -24), false])

  put([0, -100, -25], [40, 1, 40])
  const down = start([0, 0, -19])
  go(down, 2)
  expect(down.isLost).toBe(false)
  expect(go(down, 4, {})[1]).toBeCloseTo(-99.5)
})

test('no run of keys gets out of a closed room, whatever lies about in it', async () => {
  const { put, start } = await level()
  for (const side of [-1, 1]) {
    put([side * 4, 3, 0], [0.05, 6, 9])
    put([0, 3, side * 4], [9, 6, -0.05])
  }
  put([0, 4, 0], [9, 0.05, 9])
  const between = (min, max) => fc.integer({ min: min * 10, max: max * 10 }).map((tenths) => tenths / 10)
  const kind = fc.constantFrom('box', 'ramp', 'stairs', 'sphere', 'cone')
  const clutter = fc.tuple(kind, between(-3.5, 3.5), between(-3.5, 3.5), between(0.3, 2), between(0, 6), between(0, 1))
  for (const [kind, x, z, size, turn, tilt] of fc.sample(clutter, { seed: 1, numRuns: 10, unbiased: true })) {
    const rotation = turnAbout([tilt, 1, 0], turn)
    put([x, size / 3, z], [size, size, size], { content: { kind }, rotation })
  }

  const walk = start([0, 2.1, 0])
  const sign = fc.constantFrom(-1, 0, 1)
  const keys = fc.record({
    forward: fc.constantFrom(1, 1, 0),
    right: sign,
    turnRight: sign,
    runs: fc.boolean(),
    jumps: fc.boolean(),
  })
  const visited = new Set()
  for (const intent of fc.sample(keys, { seed: 2, numRuns: 200, unbiased: true })) {
    const [x, y, z] = go(walk, 0.4, intent, 20)
    expect(Math.max(Math.abs(x), Math.abs(z))).toBeLessThan(3.9)
    expect([y > -0.001, y < 4 - 1.8]).toEqual([true, true])
    visited.add(`${Math.floor(x / 2)} ${Math.floor(z / 2)}`)
  }
  expect(visited.size).toBeGreaterThan(10)
})
