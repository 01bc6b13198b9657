import fc from 'fast-check'
import { expect, test } from 'vitest'
import { group, lineage, reparent, ungroup } from '../src/index.ts'
import { SEEDED, scenes } from './support/arbitraries.ts'
import { expectNear, GROUP, stage } from './support/stage.ts'

const row = () => stage({ a: {}, b: {}, c: {}, d: {} })

test('entities go before a sibling, in the order that they were listed in', () => {
  const { run, namesIn, history } = row()
  run(reparent(['d', 'b'], null, { before: 'a' }))
  expect(namesIn(null)).toEqual(['b', 'd', 'a', 'c'])
  expect(history.next('undo')).toBe('Rearrange')
})

test('putting an entity where it is writes nothing, and reordering writes only its own order', () => {
  const { plan } = row()
  for (const before of ['b', 'c', undefined]) {
    expect(plan(reparent('b', null, { before }))).toMatchObject({ step: { changes: [] } })
  }
  expect(plan(reparent('b', null, { before: 'd' }))).toMatchObject({ step: { changes: [{ map: 'orders', id: 'b' }] } })
})

test('reordering does as a splice would, whatever orders the siblings have', () => {
  const order = fc.constantFrom('', 'a0', 'a0', 'a1', 'a10', 'a0V', '0', '7', 'Zz', 'b', 'z'.repeat(1_024))
  const siblings = fc.array(fc.record({ order, moves: fc.boolean() }), { minLength: 1, maxLength: 8 })
  fc.assert(
    fc.property(siblings, fc.nat(), (drawn, pick) => {
      const { scene, run, undo } = stage(Object.fromEntries(drawn.map((_, at) => [`e${at}`, {}])))
      for (const [at, { order }] of drawn.entries()) scene.doc.getMap('orders').set(`e${at}`, order)
      const was = scene.childrenOf(null)
      const moved = was.filter((_, at) => at === 0 || drawn[at]?.moves)
      const expected = was.filter((id) => !moved.includes(id))
      const at = pick % (expected.length + 1)

      run(reparent(moved, null, { before: expected[at] ?? null }))
      expect(scene.childrenOf(null)).toEqual(expected.toSpliced(at, 0, ...moved))
      undo()
      expect(scene.childrenOf(null)).toEqual(was)
    }),
    { ...SEEDED, numRuns: 500 },
  )
})

test('orders stay short however often one gap is split', () => {
  const { scene, run, namesIn } = row()
  for (let turn = 0; turn < 1_000; turn++)
    run(turn % 2 ? reparent('b', null, { before: 'c' }) : reparent('c', null, { before: 'b' }))
  expect(namesIn(null)).toEqual(['a', 'b', 'c', 'd'])
  expect(Math.max(...['b', 'c'].map((id) => scene.value('orders', id)?.length ?? 0))).toBeLessThan(70)
})

test('a reparent that cannot be made says why', () => {
  const { attempt } = stage({ table: {}, cup: { parent: 'table' }, flat: { scale: [1, 0, 1] } })
  expect(attempt(reparent(['flat', 'table'], 'cup'))).toMatchObject({ message: '“table” cannot go inside itself.' })
  expect(attempt(reparent('cup', 'flat'))).toMatchObject({ message: expect.stringContaining('scaled to 0') })
  expect(attempt(reparent('flat', null, { before: 'cup' }))).toMatchObject({ code: 'invalid' })
  expect(attempt(reparent('flat', 'nowhere'))).toMatchObject({ code: 'not-found' })
})

test('a group sits at the centre of its members’ bounds, in the place of the first', () => {
  const { scene, run, namesIn } = stage({
    a: {},
    b: { position: [2, 0, 0], scale: [3, 1, 1] },
    c: {},
    d: { position: [6, 2, 0] },
  })
  const [made = ''] = run(group(['d', 'b']))
  expect(scene.get(made)?.position).toEqual([3.5, 1, 0])
  expect(namesIn(made)).toEqual(['b', 'd'])
  run(group('c'))
  expect(namesIn(null)).toEqual(['a', 'Group', 'Group 2'])
})

test('a group goes under the nearest common parent', () => {
  const { scene, run, namesIn } = stage({
    room: {},
    table: { parent: 'room' },
    cup: { parent: 'table' },
    chair: { parent: 'room' },
    cushion: { parent: 'chair' },
  })
  const [made = ''] = run(group(['cushion', 'cup', 'chair'], { name: 'Breakfast' }))
  expect(scene.get(made)?.parent).toBe('room')
  expect(namesIn(made)).toEqual(['cup', 'chair'])
  expect(namesIn('chair')).toEqual(['cushion'])
})

test('ungrouping puts the members in the group’s place, and keeps a hidden group’s out of sight', () => {
  const { scene, run, attempt, namesIn } = stage({
    a: {},
    set: { content: GROUP, hidden: true },
    b: { parent: 'set' },
    c: { parent: 'set' },
    d: {},
  })
  expect(attempt(ungroup('a'))).toMatchObject({ message: 'Only a group can be ungrouped.' })
  expect(run(ungroup(['a', 'set']))).toEqual(['b', 'c'])
  expect(namesIn(null)).toEqual(['a', 'b', 'c', 'd'])
  expect(scene.get('b')?.hidden).toBe(true)
})

test('grouping, ungrouping and reparenting move nothing, under turned, scaled and mirrored parents', () => {
  fc.assert(
    fc.property(scenes(), fc.nat(), ({ props, ids, selection }, pick) => {
      const { scene, run } = stage(props)
      const worlds = ids.map((id) => scene.worldMatrix(id))
      const expectUnmoved = () => {
        for (const [at, id] of ids.entries()) expectNear(scene.worldMatrix(id), worlds[at])
      }
      const made = run(group(selection))
      expectUnmoved()
      run(ungroup(made))
      expectUnmoved()
      const outside = ids.filter((id) => !lineage(scene, id).some((each) => selection.includes(each)))
      run(reparent(selection, outside[pick % outside.length] ?? null))
      expectUnmoved()
    }),
    SEEDED,
  )
})

test('grouping siblings keeps their rotations and scales to the bit, under a sheared parent too', () => {
  fc.assert(
    fc.property(scenes({ sheared: true }), ({ props, selection: [first = ''] }) => {
      const { scene, run } = stage(props)
      const [world, was] = [scene.worldMatrix(first), scene.get(first)]
      run(group(scene.childrenOf(was?.parent ?? null)))
      expect(scene.get(first)).toMatchObject({ rotation: was?.rotation, scale: was?.scale })
      expectNear(scene.worldMatrix(first), world)
    }),
    SEEDED,
  )
})
