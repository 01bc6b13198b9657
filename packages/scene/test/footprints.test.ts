import type { Bounds, Mat4, Vec3 } from '@manyhands/gizmo-core'
import { quatOfEulerDeg } from '@manyhands/gizmo-core/math'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { type DropOptions, drop, type NewEntity, type Triangle } from '../src/index.ts'
import { SEEDED } from './support/arbitraries.ts'
import { GROUP, stage } from './support/stage.ts'

type Props = Record<string, Partial<NewEntity>>

const turned = (...anglesDeg: Vec3) => ({ rotation: quatOfEulerDeg(anglesDeg) })
const box = (position: Vec3, scale: Vec3, rest: Partial<NewEntity> = {}) => ({ position, scale, ...rest })
const legs = (rest?: Partial<NewEntity>): Props =>
  Object.fromEntries(
    [-0.8, 0.8].flatMap((x) =>
      [-0.3, 0.3].map((z) => [`leg${x}${z}`.replaceAll('.', ''), box([x, 0.5, z], [0.04, 1, 0.04], rest)]),
    ),
  )

/** The height of `it` once it has been dropped. Dropping it again must change nothing. */
function restingHeight(props: Props, options?: DropOptions) {
  const { run, originOf } = stage(props)
  run(drop('it', options))
  const height = originOf('it')?.[1] ?? Number.NaN
  run(drop('it', options))
  expect(originOf('it')?.[1]).toBeCloseTo(height, 6)
  return height
}

test.each<[string, Props, number]>([
  ['a table top rests on four thin legs', { ...legs(), it: box([0, 3, 0], [2, 0.1, 1]) }, 1.05],
  [
    'a roof rests on the walls inside its eaves',
    { west: box([-2, 1.5, 0], [0.2, 3, 4]), east: box([2, 1.5, 0], [0.2, 3, 4]), it: box([0, 9, 0], [6, 0.2, 6]) },
    3.1,
  ],
  [
    'a roof rests on a wall that is a single sheet',
    {
      wall: box([1, 1.5, 0], [4, 1, 3], { content: { kind: 'plane' }, ...turned(90, 0, 0) }),
      it: box([0, 9, 1], [6, 0.2, 6]),
    },
    3.1,
  ],
  [
    'a turned plank falls past a wall that is inside its bounds',
    { wall: box([1.5, 1, 1.5], [2, 2, 0.2]), it: box([0, 4, 0], [6, 0.1, 0.3], turned(0, 45, 0)) },
    0.05,
  ],
  ['a crate slides down a wall that it touches', { wall: box([1, 1, 0], [1, 2, 4]), it: { position: [0, 5, 0] } }, 0.5],
  [
    'a crate that cuts into a wall does not climb it',
    { wall: box([0.8, 2, 0], [1, 4, 4]), it: { position: [0, 2, 0] } },
    0.5,
  ],
  [
    'a crate rests on a slope by its edge',
    { ramp: box([0, 1, 0], [2, 2, 4], { content: { kind: 'ramp' } }), it: { position: [0, 5, 0] } },
    1.75,
  ],
  [
    'a crate rests on the tip of a cone',
    { cone: { content: { kind: 'cone' }, position: [0, 0.5, 0] }, it: { position: [0, 5, 0] } },
    1.5,
  ],
  [
    'a table stands over a stool, on the ground',
    {
      stool: box([0, -0.75, 0], [0.4, 2, 0.4]),
      it: { content: GROUP, position: [0, 4, 0] },
      top: box([0, 1.05, 0], [2, 0.1, 1], { parent: 'it' }),
      ...legs({ parent: 'it' }),
    },
    0,
  ],
  ['a crate falls into a cellar', { floor: box([0, -3.5, 0], [9, 1, 9]), it: { position: [0, 5, 0] } }, -2.5],
  [
    'a lamp lands on a table',
    { table: { position: [0, 0.5, 0] }, it: { content: { kind: 'light', type: 'point' }, position: [0, 3, 0] } },
    1,
  ],
])('%s', (_, props, height) => {
  expect(restingHeight(props)).toBeCloseTo(height, 6)
})

test('a model is its turned box, or the triangles that the caller has', () => {
  const props: Props = {
    tent: { content: { kind: 'model', asset: 'file' }, ...turned(0, 45, 0) },
    it: box([0, 5, 0], [0.2, 0.2, 0.2]),
  }
  const boundsOf = (): Bounds => ({ min: [-3, 0, -0.5], max: [3, 2, 0.5] })
  expect(restingHeight(props, { boundsOf })).toBeCloseTo(2.1)
  expect(restingHeight({ ...props, it: { position: [2, 5, 2] } }, { boundsOf })).toBeCloseTo(0.5)

  const sheetAt = (y: number): Triangle[] => [
    [
      [-1, y, -1],
      [1, y, -1],
      [0, y, 1],
    ],
  ]
  const { run, originOf } = stage(props)
  run(drop('it', { boundsOf, trianglesOf: (id) => sheetAt(id === 'tent' ? 0.7 : 4.9) }))
  expect(originOf('it')?.[1]).toBeCloseTo(0.8)
})

const dot = (a: number[], b: number[]) => a.reduce((sum, value, at) => sum + value * (b[at] ?? 0), 0)
const cross = ([a = 0, b = 0, c = 0]: number[], [x = 0, y = 0, z = 0]: number[]) => [
  b * z - c * y,
  c * x - a * z,
  a * y - b * x,
]

/** By the separating axis theorem, with the first box raised by `lift`. */
function intersect(first: Mat4, second: Mat4, lift: number) {
  const edgesOf = (matrix: Mat4) => [0, 4, 8].map((at) => matrix.slice(at, at + 3))
  const edges = [...edgesOf(first), ...edgesOf(second)]
  const apart = [12, 13, 14].map((at) => (first[at] ?? 0) - (second[at] ?? 0) + (at === 13 ? lift : 0))
  const separates = (axis: number[]) =>
    Math.abs(dot(apart, axis)) > edges.reduce((sum, edge) => sum + Math.abs(dot(edge, axis)) / 2, 1e-12)
  return !edges.some((a) => edges.some((b) => separates(cross(a, b))))
}

test('any box that lands on another touches it, and does not cut into it', () => {
  const triple = (min: number, max: number, unit = 1) =>
    fc.array(
      fc.integer({ min, max }).map((count) => count * unit),
      { minLength: 3, maxLength: 3 },
    ) as fc.Arbitrary<Vec3>
  const shape = fc.record({ rotation: triple(0, 359).map(quatOfEulerDeg), scale: triple(5, 30, 0.1) })
  fc.assert(
    fc.property(shape, shape, triple(-2, 2, 0.1), (upper, lower, [x, , z]) => {
      const { scene, run } = stage({ rock: { ...lower, position: [0, 9, 0] }, it: { ...upper, position: [x, 20, z] } })
      run(drop('it'))
      const [it, rock] = [scene.worldMatrix('it') ?? [], scene.worldMatrix('rock') ?? []]
      expect([intersect(it, rock, 0.002), intersect(it, rock, -0.002)]).toEqual([false, true])
    }),
    SEEDED,
  )
})
