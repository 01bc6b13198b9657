import type { Bounds, Vec3 } from '@manyhands/gizmo-core'
import { quatOfEulerDeg, transformPoint } from '@manyhands/gizmo-core/math'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { align, distribute, drop, lineage, type Scene, topMost, transform } from '../src/index.ts'
import { overlapFromAbove, Skyline } from '../src/space/skyline.ts'
import { position, SEEDED, scenes } from './support/arbitraries.ts'
import { expectNear, GROUP, stage } from './support/stage.ts'

const HALVES = [-0.5, 0.5]
const CORNERS = HALVES.flatMap((x) => HALVES.flatMap((y) => HALVES.map((z): Vec3 => [x, y, z])))
const axes = fc.constantFrom(['x', 0] as const, ['y', 1] as const, ['z', 2] as const)
const edges = fc.constantFrom('min', 'center', 'max')
const boxes = scenes({ sheared: true, kinds: ['box'] })

/** From every corner of every box inside. */
function slowEdges(scene: Scene, id: string, axis: 0 | 1 | 2) {
  const inside = scene.all().filter((entity) => lineage(scene, entity.id).includes(id))
  const along = inside.flatMap((each) =>
    CORNERS.map((at) => transformPoint(scene.worldMatrix(each.id) ?? [], at)[axis]),
  )
  const [min, max] = [Math.min(...along), Math.max(...along)]
  return { min, max, center: (min + max) / 2 }
}

test('aligning lines up the edges with those of the whole selection, and moves along that axis alone', () => {
  fc.assert(
    fc.property(boxes, axes, edges, ({ props, selection }, [axis, at], edge) => {
      const { scene, run, originOf } = stage(props)
      const tops = topMost(scene, selection)
      fc.pre(tops.length > 1)
      const was = tops.map((id) => slowEdges(scene, id, at))
      const [min, max] = [Math.min(...was.map((each) => each.min)), Math.max(...was.map((each) => each.max))]
      const across = () => tops.flatMap((id) => originOf(id)?.toSpliced(at, 1) ?? [])
      const acrossBefore = across()

      run(align(selection, { axis, edge }))
      const line = { min, max, center: (min + max) / 2 }[edge]
      for (const id of tops) expect(slowEdges(scene, id, at)[edge]).toBeCloseTo(line, 6)
      expectNear(across(), acrossBefore)
    }),
    SEEDED,
  )
})

test('distributing spaces the edges evenly between the outermost', () => {
  fc.assert(
    fc.property(boxes, axes, edges, ({ props, ids }, [axis, at], edge) => {
      const { scene, run } = stage(props)
      const leaves = ids.filter((id) => scene.childrenOf(id).length === 0)
      fc.pre(leaves.length > 2)
      const places = () => leaves.map((id) => slowEdges(scene, id, at)[edge]).sort((a, b) => a - b)
      const [first, last] = [Math.min(...places()), Math.max(...places())]
      run(distribute(leaves, { axis, edge }))
      expectNear(
        places(),
        leaves.map((_, index) => first + ((last - first) * index) / (leaves.length - 1)),
      )
    }),
    SEEDED,
  )
})

test('gaps can be made even instead', () => {
  const { run, originOf } = stage({ a: {}, b: { position: [1, 0, 0] }, c: { position: [9, 0, 0], scale: [5, 1, 1] } })
  run(distribute(['a', 'b', 'c'], { axis: 'x', edge: 'gaps' }))
  expectNear(originOf('b'), [3.5, 0, 0])
})

test.each([
  [['a'], [0, 4, 8, 12]],
  [['b'], [-3, 1, 5, 9]],
  [['d'], [0, 4, 8, 12]],
  [
    ['b', 'c'],
    [-1, 1, 3, 5],
  ],
  [
    ['a', 'c'],
    [0, 1.5, 3, 4.5],
  ],
])('with %j fixed, the rest is spaced against it', (fixed, expected) => {
  const at = (x: number) => ({ position: [x, 0, 0] as Vec3 })
  const { run, originOf } = stage({ a: at(0), b: at(1), c: at(3), d: at(12) })
  const ids = ['a', 'b', 'c', 'd']
  run(
    distribute(
      ids.filter((id) => !fixed.includes(id)),
      { axis: 'x', edge: 'gaps', fixed },
    ),
  )
  expectNear(
    ids.map((id) => originOf(id)?.[0] ?? Number.NaN),
    expected,
  )
})

test('a model is aligned by the bounds that the caller gives, to an entity that stays', () => {
  const { run, originOf } = stage({
    wall: { position: [4, 0, 0] },
    cart: { content: { kind: 'model', asset: 'file' } },
  })
  const boundsOf = (): Bounds => ({ min: [-1, 0, 0], max: [3, 1, 1] })
  run(align('cart', { axis: 'x', edge: 'max', to: 'wall', boundsOf }))
  expectNear(originOf('cart'), [1.5, 0, 0])
})

test('what cannot be arranged says why', () => {
  const { attempt } = stage({ a: { position: [3, 0, 0] }, flat: { scale: [0, 1, 1] }, b: { parent: 'flat' } })
  const refusals = [
    align('a', { axis: 'x' }),
    distribute(['a', 'flat', 'b'], { axis: 'x' }),
    align(['a', 'b'], { axis: 'up' as never }),
    align(['a', 'b'], { axis: 'x', edge: 'gaps' as never }),
    align(['a', 'b'], { axis: 'x' }),
    transform('b', { translation: [1, 0, 0] }),
    transform('a', { rotation: [0, 0, 0, 0] }),
  ].map(attempt)
  const reasons = ['at least two', 'at least three', 'axis', 'edge', 'scaled to 0', 'scaled to 0', 'Invalid move']
  expect(refusals).toMatchObject(
    reasons.map((reason) => ({ code: 'invalid', message: expect.stringContaining(reason) })),
  )
})

test('a nudge moves each selected entity once, in the world', () => {
  fc.assert(
    fc.property(boxes, position, ({ props, ids, selection }, translation) => {
      const { scene, run, originOf } = stage(props)
      const carried = (id: string) => lineage(scene, id).some((each) => selection.includes(each))
      const expected = ids.flatMap((id) =>
        translation.map((by, at) => (originOf(id)?.[at] ?? 0) + (carried(id) ? by : 0)),
      )
      run(transform(selection, { translation }))
      expectNear(
        ids.flatMap((id) => originOf(id) ?? []),
        expected,
      )
    }),
    SEEDED,
  )
})

test('a turn is about the middle of the selection', () => {
  const { run, originOf, history } = stage({ a: { position: [1, 0, 0] }, b: { position: [3, 0, 0] } })
  run(transform(['a', 'b'], { rotation: quatOfEulerDeg([0, 90, 0]) }))
  expectNear(originOf('b'), [2, 0, -1])
  expect(history.next('undo')).toBe('Rotate')
})

const kitchen = () =>
  stage({
    table: { content: GROUP },
    top: { parent: 'table', position: [0, 0.95, 0], scale: [2, 0.1, 2] },
    ghost: { position: [0, 2, 0], hidden: true },
    ceiling: { position: [0, 9, 0], scale: [9, 1, 9] },
    cup: { position: [0.5, 4, 0], scale: [0.2, 0.2, 0.2] },
    lid: { position: [0.5, 5, 0], scale: [0.2, 0.1, 0.2] },
    stool: { position: [0, 0.1, 0], scale: [0.5, 0.5, 0.5] },
    beside: { position: [1.5, 3, 0] },
  })

test('each thing drops on what is below it: the table, the thing dropped before, or the ground', () => {
  const { run, plan, originOf } = kitchen()
  const ids = ['lid', 'cup', 'stool', 'beside']
  run(drop(ids))
  expectNear(
    ids.map((id) => originOf(id)?.[1] ?? Number.NaN),
    [1.25, 1.1, 0.25, 0.5],
  )
  expect(plan(drop(ids))).toMatchObject({ step: { changes: [] } })
})

test('a thing falls through a trigger', () => {
  const { run, originOf } = stage({
    zone: { position: [0, 2, 0], components: { trigger: {} } },
    crate: { position: [0, 5, 0] },
  })
  run(drop('crate'))
  expectNear(originOf('crate'), [0, 0.5, 0])
})

test('a probe takes the place of the others’ bounds', () => {
  const { run, originOf } = kitchen()
  const ignored = new Set<string>()
  const probe = ([x]: Vec3, falling: ReadonlySet<string>) => {
    for (const id of falling) ignored.add(id)
    return x > 0.9 ? -2 : undefined
  }
  run(drop('table', { probe }))
  expectNear(originOf('top'), [0, -1.95, 0])
  expect([...ignored]).toEqual(['table', 'top'])
})

test.each([
  ['sphere', [45, 0, 0], 0.5],
  ['cylinder', [90, 0, 0], 0.5],
  ['cone', [135, 0, 0], Math.SQRT1_2 / 2],
  ['ramp', [135, 0, 0], 0],
  ['plane', [0, 30, 0], 0],
  ['box', [45, 0, 0], Math.SQRT1_2],
] as const)('a %s turned by %j touches the ground', (kind, anglesDeg, height) => {
  const { run, originOf } = stage({
    it: { content: { kind }, position: [0, 5, 0], rotation: quatOfEulerDeg([...anglesDeg]) },
  })
  run(drop('it'))
  expectNear(originOf('it'), [0, height, 0])
})

test('the skyline finds what trying every box finds', () => {
  const box = fc.tuple(position, position).map(([min, size]): Bounds => {
    return { min, max: [min[0] + Math.abs(size[0]), min[1] + Math.abs(size[1]), min[2] + Math.abs(size[2])] }
  })
  fc.assert(
    fc.property(fc.array(box, { maxLength: 60, size: 'max' }), box, (all, footprint) => {
      const items = all.map((box) => ({ box }))
      const skyline = new Skyline(items)
      for (const item of items) skyline.setTop(item, item.box.max[1])
      const expected = items.filter(({ box }) => overlapFromAbove(box, footprint) && box.max[1] > 3)
      expect(new Set(skyline.under(footprint, () => 3))).toEqual(new Set(expected))
    }),
    SEEDED,
  )
})
