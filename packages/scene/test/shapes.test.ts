import type { Vec3 } from '@manyhands/gizmo-core'
import { quatOfEulerDeg, transformPoint } from '@manyhands/gizmo-core/math'
import { edgesOf, LIMITS, type Shape, turnOf, unitOutline, type Vec2 } from '@manyhands/protocol'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  addWalls,
  bringBack,
  drop,
  duplicate,
  mirror,
  outlineOf,
  remove,
  reparent,
  type Scene,
  scaleToSize,
  setOutline,
  sizeOf,
  topMost,
  transform,
  update,
} from '../src/index.ts'
import { position, SEEDED, scenes } from './support/arbitraries.ts'
import { addBox, expectNear, GROUP, stage } from './support/stage.ts'

const WALL = { shape: { size: [6, 3, 0.2] as Vec3 }, position: [0, 1.5, 0] as Vec3 }
// biome-ignore format: an outline on one line
const ELL: Shape['outline'] = [[0, 0], [4, 0], [4, 2], [2, 2], [2, 6], [0, 6]]

/** A corner of a shape's box, in the world. */
const cornerOf = (scene: Scene, id: string, corner: Vec3) =>
  transformPoint(
    scene.worldMatrix(id) ?? [],
    sizeOf(scene.get(id)?.shape).map((metres, axis) => (metres * Number(corner[axis])) / 2) as Vec3,
  )

test('update merges a shape’s fields, and recolouring leaves them', () => {
  const { scene, run } = stage({ stairs: { content: { kind: 'stairs' }, shape: { size: [2, 4, 6], steps: 20 } } })
  run([update('stairs', { shape: { hole: true } }), update('stairs', { content: { kind: 'stairs', color: '#f00' } })])
  expect(scene.get('stairs')?.shape).toEqual({ size: [2, 4, 6], steps: 20, hole: true })
  run(update('stairs', { shape: { stepHeight: 0.25, hole: false, size: undefined } }))
  expect(scene.get('stairs')?.shape).toEqual({ stepHeight: 0.25 })
})

// biome-ignore format: one case a line
test.each<[Shape, string]>([
  [{ size: [1, 0, 1] }, 'size.1: must be at least 0.001 m'],
  [{ size: [1, 1, -2] }, 'size.2: must be at least 0.001 m'],
  [{ steps: 1e9 }, 'steps: must be a whole number from 1 to 500'],
  [{ size: [1, 100, 1], stepHeight: 0.001 }, 'stairs have at most 500 steps'],
  [{ steps: 2, stepHeight: 1 }, 'give steps or stepHeight, not both'],
  [{ sides: 2 }, 'sides: must be a whole number from 3 to 128'],
  [{ outline: [[0, 0], [2, 2], [2, 0], [0, 2]] }, 'outline: must not cross or touch itself'],
  [{ outline: [[0, 0], [1, 1], [2, 2]] }, 'outline: must not cross or touch itself'],
  [{ outline: [[0, 0], [1, 0], [1, 0], [1, 1]] }, 'outline: must not cross or touch itself'],
  [{ outline: [[0, 0], [1, 0], [2, 0]] }, 'outline: must enclose an area'],
  [{ outline: [[0, 0], [1, 1]] }, 'outline: must have 3 to 256 corners'],
])('%j is refused', (shape, why) => {
  expect(stage().attempt(addBox('Bad', { shape }))).toEqual({ ok: false, code: 'invalid', message: `Invalid shape: ${why}.` })
})

test('an entity takes only so many holes, however they come', () => {
  const hole = { shape: { hole: true } }
  const { run, attempt } = stage({
    wall: WALL,
    loose: hole,
    solid: { parent: 'wall' },
    gone: { ...hole, parent: 'wall' },
  })
  run(remove('gone'))
  const [first = ''] = run(Array.from({ length: LIMITS.holes }, () => addBox('Hole', { ...hole, parent: 'wall' })))

  for (const command of [duplicate(first), reparent('loose', 'wall'), update('solid', hole), bringBack('gone')]) {
    expect(attempt(command)).toMatchObject({ code: 'limit', message: expect.stringContaining('at most 100 holes') })
  }
  expect(attempt([remove(first), update('solid', hole)]).ok).toBe(true)
})

test('a resize changes the size, and what is inside neither stretches nor moves', () => {
  const { scene, run, undo } = stage({ wall: WALL, door: { parent: 'wall', position: [1, -0.5, 0] } })
  const door = scene.worldMatrix('door')
  run(transform('wall', { scale: [1.5, 1, 1], pivot: [-3, 0, 0], axes: 'local', resize: true }))

  expect(scene.get('wall')).toMatchObject({ shape: { size: [9, 3, 0.2] }, scale: [1, 1, 1], position: [1.5, 1.5, 0] })
  expectNear(scene.worldMatrix('door'), door)
  undo()
  expect(scene.get('wall')).toMatchObject(WALL)
  expectNear(scene.worldMatrix('door'), door)
})

test('nobody else can resize what is held', () => {
  const { attempt, hold } = stage({ wall: WALL })
  hold('wall')
  expect(attempt(update('wall', { shape: { size: [1, 1, 1] } }))).toMatchObject({ code: 'locked' })
})

test('turning scale into size leaves every shape as it looked', () => {
  fc.assert(
    fc.property(scenes({ kinds: ['box'] }), ({ props, ids, selection }) => {
      const { scene, run } = stage(props)
      const before = ids.map((id) => cornerOf(scene, id, [1, 1, 1]))
      run(scaleToSize(selection))
      for (const id of selection) expectNear(scene.get(id)?.scale.map(Math.abs), [1, 1, 1])
      for (const [at, id] of ids.entries()) expectNear(cornerOf(scene, id, [1, 1, 1]), before[at])
    }),
    SEEDED,
  )
})

test('a mirror puts every corner at its image, and makes no scale negative', () => {
  const normals = position.filter((normal) => normal.some(Boolean))
  fc.assert(
    fc.property(scenes(), normals, position, fc.boolean(), ({ props, selection }, normal, point, copy) => {
      const { scene, run } = stage(props)
      const imageOf = (at: Vec3) => {
        const along = at.reduce((sum, value, axis) => sum + (value - Number(point[axis])) * Number(normal[axis]), 0)
        return at.map((value, axis) => value - (2 * along * Number(normal[axis])) / Math.hypot(...normal) ** 2)
      }
      const family = (id: string): string[] => [id, ...scene.childrenOf(id).flatMap(family)]
      const originals = topMost(scene, selection).flatMap(family)
      const before = originals.map((id) => ({ corner: cornerOf(scene, id, [1, 1, 1]), scale: scene.get(id)?.scale }))

      const images = run(mirror(selection, { normal, point, copy })).flatMap(family)

      expect(images.some((id) => originals.includes(id))).toBe(!copy)
      for (const [at, { corner, scale }] of before.entries()) {
        expectNear(cornerOf(scene, images[at] ?? '', [-1, 1, 1]), imageOf(corner))
        expectNear(scene.get(images[at] ?? '')?.scale, scale)
      }
    }),
    SEEDED,
  )
})

test('a mirror turns a prism’s outline over, and a model by its scale', () => {
  const { scene, run, attempt } = stage({
    all: { content: GROUP },
    floor: { parent: 'all', content: { kind: 'prism' }, shape: { outline: ELL } },
    chair: { parent: 'all', content: { kind: 'model', asset: 'chair' }, position: [1, 0, 0] },
  })
  run(mirror('all', { normal: [1, 0, 0], point: [0, 0, 0] }))
  expect(scene.get('floor')?.shape?.outline?.[2]).toEqual([-4, 2])
  expect(scene.get('chair')).toMatchObject({ position: [-1, 0, 0], scale: [-1, 1, 1] })
  expect(attempt(mirror('all', { normal: [0, 0, 0] }))).toMatchObject({ code: 'invalid' })
})

test('moving a prism’s corner moves nothing else', () => {
  const { scene, run, attempt } = stage({
    floor: { content: { kind: 'prism' }, shape: { size: [2, 0.2, 2] }, rotation: quatOfEulerDeg([0, 90, 0]) },
    table: { parent: 'floor', position: [0.5, 1, 0] },
  })
  const [corner, table] = [cornerOf(scene, 'floor', [-1, 1, -1]), scene.worldMatrix('table')]
  // biome-ignore format: an outline on one line
  run(setOutline('floor', [[-1, -1], [1, -1], [5, 3], [-1, 1]]))

  expect(scene.get('floor')?.shape?.size).toEqual([6, 0.2, 4])
  expectNear(cornerOf(scene, 'floor', [-1, 1, -1]), corner)
  expectNear(scene.worldMatrix('table'), table)
  expect(attempt(setOutline('table', ELL))).toMatchObject({ message: 'Only a prism has an outline.' })
})

test('things land by their size, and not on a hole', () => {
  const { run, originOf } = stage({
    wall: WALL,
    hole: { parent: 'wall', shape: { hole: true, size: [1, 9, 1] } },
    slab: { shape: { size: [2, 0.5, 2] }, position: [0, 20, 0] },
  })
  run(drop(['slab', 'wall']))
  expectNear(originOf('wall'), [0, 1.5, 0])
  expectNear(originOf('slab'), [0, 3.25, 0])
})

test('walls meet at their corners, with no gap and no overlap', () => {
  const corner = fc.tuple(fc.integer({ min: -3, max: 3 }), fc.integer({ min: -3, max: 3 }))
  const runs = fc.uniqueArray(corner, { minLength: 3, maxLength: 6, selector: String })
  fc.assert(
    fc.property(runs, fc.boolean(), (points, closed) => {
      const { scene, attempt } = stage()
      const result = attempt(addWalls({ points, closed, height: 3, thickness: 0.2 }))
      fc.pre(result.ok)
      const footprints = scene.childrenOf(result.ids[0] ?? '').map((id) =>
        unitOutline(outlineOf(scene.get(id)?.shape ?? {})).map(([x, z]): Vec2 => {
          const [worldX, , worldZ] = cornerOf(scene, id, [2 * x, 0, 2 * z])
          return [worldX, worldZ]
        }),
      )
      const holding = (point: Vec2) =>
        footprints.filter((corners) => edgesOf(corners).every(([from, to]) => turnOf(from, to, point) > 0)).length

      const joints = closed ? points : points.slice(1, -1)
      const lines = edgesOf(points).slice(0, closed ? undefined : -1)
      for (const joint of joints) {
        // Leave out a corner that some other wall runs past.
        const near = lines.filter(([from, to]) => distanceTo(joint, from, to) < 0.3)
        const around = [0.1, 1.1, 2.1, 3.1, 4.1, 5.1].map(
          (rad): Vec2 => [joint[0] + 0.09 * Math.cos(rad), joint[1] + 0.09 * Math.sin(rad)],
        )
        if (near.length === 2) expect(around.map(holding)).toEqual([1, 1, 1, 1, 1, 1])
      }
    }),
    SEEDED,
  )
})

function distanceTo([x, z]: Vec2, from: Vec2, to: Vec2) {
  const [runX, runZ] = [to[0] - from[0], to[1] - from[1]]
  const share = Math.min(1, Math.max(0, ((x - from[0]) * runX + (z - from[1]) * runZ) / (runX ** 2 + runZ ** 2)))
  return Math.hypot(x - from[0] - share * runX, z - from[1] - share * runZ)
}

// biome-ignore format: one run a line
test.each<[Vec2[]]>([
  [[[0, -1], [1, 0], [-2, -3]]],
  [[[0, 0], [0, 0], [1, 0]]],
  [[[0, 0], [1, 0], [0, 0.01]]],
])('walls through %j are refused', (points) => {
  expect(stage().attempt(addWalls({ points, height: 3, thickness: 0.2 }))).toMatchObject({
    message: 'A wall is too short, or a corner too sharp, for that thickness.',
  })
})
