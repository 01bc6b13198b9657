import { type BranchSide, type Choices, type Direction, MAP_NAMES, valueProblem } from '@manyhands/protocol'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import * as Y from 'yjs'
import { asEdit, mergeBranch, receiverOf, Side } from '../src/branches/index.ts'
import type { PastMerge } from '../src/branches/versions.ts'
import {
  allChangesOf,
  applyToPrefab,
  bringBack,
  type Command,
  defineComponent,
  deleteComponentType,
  duplicate,
  exists,
  findProblems,
  group,
  lineage,
  makePrefab,
  NetChanges,
  NO_LOCKS,
  overwrite,
  placePrefab,
  plan,
  remove,
  reparent,
  Scene,
  setComponent,
  setProperty,
  ungroup,
  update,
} from '../src/index.ts'
import { changesToPurge, changesToRestore, inTrash } from '../src/review/index.ts'
import { addBox, GROUP } from './support/stage.ts'

const AUTHORS = { parent: { name: 'Pat', color: '#111111' }, branch: { name: 'Bea', color: '#222222' } }
const SIDES = ['parent', 'branch'] as const
const box = (id: string, more = {}) => addBox(id, { id, ...more })
const enemy = (max: number) =>
  defineComponent('enemy', { fields: { health: { type: 'int', max, default: 1 } } }, { discard: true })
const LEVEL = [
  ...['house', 'shed'].map((id) => box(id, { content: GROUP })),
  box('attic', { content: GROUP, parent: 'house', position: [0, 3, 0] }),
  box('chair', { parent: 'house' }),
  box('lamp', { parent: 'attic' }),
  box('rake', { parent: 'shed' }),
  box('crate'),
  enemy(100),
]

/** A scene and its branch, with what the server would keep of them. */
function branched(start: Command[] = LEVEL) {
  const scenes = { parent: new Scene(new Y.Doc()), branch: new Scene(new Y.Doc()) }
  const sides = { parent: new Side(), branch: new Side() }
  const merges: PastMerge[] = []
  const logs = { parent: [] as PastMerge['changes'][], branch: [] as PastMerge['changes'][] }

  function attempt(side: BranchSide, commands: Command | Command[]) {
    const planned = plan(scenes[side], [commands].flat(), NO_LOCKS)
    if (!planned.ok) return planned
    write(side, allChangesOf(planned.step))
    return planned.result
  }
  function write(side: BranchSide, changes: PastMerge['changes']) {
    scenes[side].write(changes)
    sides[side].add(changes, AUTHORS[side])
    logs[side].push(changes)
  }
  function run(side: BranchSide, commands: Command | Command[]) {
    const result = attempt(side, commands)
    if (!result.ok) throw new Error(result.message)
    return result
  }
  const rewind = (side: BranchSide, changes: PastMerge['changes']) =>
    run(side, { ...overwrite('Rewind', changes), isRewind: true })
  const look = (direction: Direction = 'merge', choices: Choices = {}, from = receiverOf(direction)) =>
    mergeBranch(scenes[from], from, { direction, choices, lineage: { sides, merges } })

  run('parent', start)
  scenes.branch.write(logs.parent.flat())
  sides.parent = new Side()

  return {
    ...scenes,
    attempt,
    run,
    look,
    purge: (side: BranchSide) => rewind(side, changesToPurge(scenes[side], inTrash(scenes[side]))),
    /** Answers whatever is asked. Gives the function that restores the receiver as it was. */
    bring(direction: Direction, choose: (key: string) => BranchSide = () => expect.unreachable('A conflict')) {
      const [choices, receiver]: [Choices, BranchSide] = [{}, receiverOf(direction)]
      let merged = look(direction)
      for (; merged.open.length > 0; merged = look(direction, choices))
        for (const key of merged.open) choices[key] = choose(key)
      const [id, since] = [`merge${merges.length}`, logs[receiver].length]
      merges.push({ id, changes: merged.carried })
      const edit = asEdit(scenes[receiver], [...merged.changes, { map: 'merges', id, after: true }], NO_LOCKS)
      if (!edit.ok) throw new Error(edit.message)
      write(receiver, edit.changes)
      return () => rewind(receiver, changesToRestore(scenes[receiver], new NetChanges(logs[receiver].slice(since))))
    },
  }
}

const namesIn = (scene: Scene) =>
  scene
    .all()
    .map(({ name }) => name)
    .sort()
const byId = (scene: Scene) => Object.fromEntries(scene.all().map((entity) => [entity.id, entity]))

describe('a conflict', () => {
  test('over one field names both values and their authors, and takes each choice by itself', () => {
    const { parent, run, look, bring } = branched()
    run('parent', update('crate', { position: [1, 0, 0], scale: [2, 2, 2], name: 'Box' }))
    run('branch', update('crate', { position: [5, 0, 0], scale: [3, 3, 3] }))

    const [position] = look().plan.conflicts
    expect(look().plan.conflicts.map(({ message }) => message)).toEqual([
      'Both sides changed the position of “Box”. In the parent: 1, 0, 0 (Pat). In the branch: 5, 0, 0 (Bea).',
      'Both sides changed the scale of “Box”. In the parent: 2, 2, 2 (Pat). In the branch: 3, 3, 3 (Bea).',
    ])
    bring('merge', (key) => (key === position?.key ? 'branch' : 'parent'))
    expect(parent.get('crate')).toMatchObject({ position: [5, 0, 0], scale: [2, 2, 2], name: 'Box' })
  })

  test('keeps its key until one of its values changes', () => {
    const { run, look } = branched()
    for (const [at, side] of SIDES.entries()) run(side, update('crate', { position: [at + 1, 0, 0] }))
    const { open } = look()
    run('parent', update('crate', { scale: [2, 2, 2] }))
    expect(look().open).toEqual(open)
    run('parent', update('crate', { position: [9, 0, 0] }))
    expect(look('merge', { [open[0] ?? '']: 'branch' }).open).toHaveLength(1)
  })

  describe.each(SIDES)('where the %s deletes a group', (deleter) => {
    const worker = deleter === 'parent' ? 'branch' : 'parent'
    function contested(isPurged: boolean) {
      const pair = branched()
      pair.run(deleter, remove('house'))
      if (isPurged) pair.purge(deleter)
      pair.run(worker, [
        update('lamp', { name: 'lantern' }),
        box('rug', { parent: 'house' }),
        reparent('crate', 'attic'),
      ])
      expect(pair.look().plan.conflicts).toMatchObject([
        { [deleter]: { text: 'deleted “house”', by: [AUTHORS[deleter]] } },
      ])
      return pair
    }

    test.each([false, true])('the work inside brings all of it back (purged: %s)', (isPurged) => {
      const { parent, bring } = contested(isPurged)
      bring('merge', () => worker)
      expect(namesIn(parent)).toEqual(['attic', 'chair', 'crate', 'house', 'lantern', 'rake', 'rug', 'shed'])
      expect(parent.get('crate')?.parent).toBe('attic')
    })

    test.each([false, true])('the deletion takes that work, but not what was moved in (purged: %s)', (isPurged) => {
      const { parent, bring } = contested(isPurged)
      bring('merge', () => deleter)
      expect(namesIn(parent)).toEqual(['crate', 'rake', 'shed'])
      expect(parent.get('crate')?.position).toEqual([0, 0, 0])
    })
  })

  test.each(SIDES)('of reparents that would make a cycle ends as the %s has them', (winner) => {
    const pair = branched()
    pair.run('parent', reparent('house', 'shed'))
    pair.run('branch', reparent('shed', 'attic'))
    const wanted = byId(pair[winner])
    expect(pair.look().plan.conflicts).toMatchObject([{ branch: { text: '“shed” inside “attic”' } }])
    pair.bring('merge', () => winner)
    expect(byId(pair.parent)).toEqual(wanted)
  })

  test.each(SIDES.flatMap((narrower) => SIDES.map((winner) => [narrower, winner] as const)))(
    'between a type that the %s narrowed and a value that no longer fits ends as the %s has them',
    (narrower, winner) => {
      const { parent, run, bring } = branched([...LEVEL, setComponent('crate', 'enemy', { health: 5 })])
      run(narrower, enemy(10))
      run(narrower === 'parent' ? 'branch' : 'parent', setComponent('crate', 'enemy', { health: 50 }))
      bring('merge', () => winner)
      expect(parent.get('crate')?.components).toEqual({ enemy: { health: winner === narrower ? 5 : 50 } })
      expect(parent.componentTypes().enemy?.fields?.health?.max).toBe(winner === narrower ? 10 : 100)
    },
  )
})

test('what is added to a group that the other side ungrouped stays where it is, and nobody is asked', () => {
  const { parent, run, bring } = branched()
  run('parent', ungroup('attic'))
  run('branch', box('trunk', { parent: 'attic' }))
  bring('merge')
  expect(parent.get('trunk')).toMatchObject({ parent: 'house', position: [0, 3, 0] })
})

test.each(SIDES)(
  'a prefab that the %s changes reaches the other side’s instances, but not their overrides',
  (changer) => {
    const { parent, run, bring } = branched()
    const { prefab = '' } = run('parent', makePrefab('shed'))
    const [doomed = '', marked = ''] = [1, 2].map(() => run('parent', placePrefab(prefab)).ids[0])
    bring('update')
    const other = changer === 'parent' ? 'branch' : 'parent'
    run(changer, [update('rake', { position: [1, 1, 1] }), box('hoe', { parent: 'shed' })])
    run(changer, applyToPrefab('shed'))
    run(other, [remove(doomed), update(parent.childrenOf(marked)[0] ?? '', { position: [7, 7, 7] })])
    const [fresh = ''] = run(other, placePrefab(prefab)).ids

    bring('merge')

    const inside = (root: string) =>
      parent.childrenOf(root).map((id) => [parent.get(id)?.name, parent.get(id)?.position[0]])
    expect(inside(fresh)).toEqual([
      ['rake', 1],
      ['hoe', 0],
    ])
    expect(inside(marked)).toEqual([
      ['rake', 7],
      ['hoe', 0],
    ])
    expect(namesIn(parent).filter((name) => name === 'hoe')).toHaveLength(3)
  },
)

test.each(SIDES)('edits to a group that the %s has made a prefab of become its overrides', (maker) => {
  const { parent, run, bring } = branched()
  const { prefab = '' } = run(maker, makePrefab('house'))
  run(maker === 'parent' ? 'branch' : 'parent', [update('lamp', { position: [4, 0, 0] }), remove('chair')])
  bring('merge')
  expect([parent.get('lamp')?.position, parent.get('chair')]).toEqual([[4, 0, 0], undefined])
  expect(parent.childrenOf(run('parent', placePrefab(prefab)).ids[0] ?? '')).toHaveLength(2)
})

test('a merge that is taken back can be made again, and an update in between leaves the branch its work', () => {
  const { parent, branch, run, bring, look } = branched()
  run('branch', [box('tower', { content: GROUP }), box('bell', { parent: 'tower' }), remove('rake')])
  const [before, work] = [byId(parent), byId(branch)]
  const takeBack = bring('merge')
  bring('update')
  takeBack()
  expect(byId(parent)).toEqual(before)

  bring('update')
  expect(byId(branch)).toEqual(work)
  bring('merge')
  expect(byId(parent)).toEqual(work)
  run('parent', remove('bell'))
  expect(look().changes).toEqual([])
})

describe('whatever each side does', () => {
  type Pair = ReturnType<typeof branched>
  const DEEDS: ((a: string, b: string, n: number, scene: Scene) => Command | Command[])[] = [
    (a, _, n) => update(a, { position: [n, 0, 1] }),
    (a, _, n) => update(a, { name: `name ${n}` }),
    (a, _, n) => update(a, { shape: { size: [n + 1, 1, 1], hole: n % 2 === 0 } }),
    (a, _, n) => setProperty(a, `p${n % 2}`, n),
    (a, _, n) => setComponent(a, 'enemy', { health: 20 * n }),
    (_a, _b, n) => (n === 0 ? deleteComponentType('enemy', { discard: true }) : enemy(20 * n)),
    (a) => addBox('new', { parent: a }),
    (a) => remove(a),
    (a, b) => reparent(a, b),
    (a, b) => reparent(a, b),
    (a) => reparent(a, null),
    (a, b) => group([a, b]),
    (a) => ungroup(a),
    (a) => duplicate(a),
    (a) => makePrefab(a),
    (a) => applyToPrefab(a),
    (_a, _b, n, scene) => bringBack(inTrash(scene).slice(n % 2, 2)),
  ]
  const deed = fc.record({ what: fc.nat(DEEDS.length), a: fc.nat(30), b: fc.nat(30), n: fc.nat(4) })
  const deeds = fc.array(deed, { maxLength: 8, size: 'max' })
  type Deeds = typeof deeds extends fc.Arbitrary<infer Value> ? Value : never
  const round = fc.record({
    parent: deeds,
    branch: deeds,
    direction: fc.constantFrom<Direction>('merge', 'update'),
    choices: fc.infiniteStream(fc.constantFrom(...SIDES)),
  })
  const holds = <T>(arbitrary: fc.Arbitrary<T>, check: (value: T) => void) =>
    fc.assert(fc.property(arbitrary, check), { seed: 23, numRuns: Number(process.env.RUNS ?? 150) })

  function work(pair: Pair, side: BranchSide, all: Deeds) {
    for (const { what, a, b, n } of all) {
      const ids = pair[side].all().map(({ id }) => id)
      const command = DEEDS[what]?.(ids[a % ids.length] ?? '', ids[b % ids.length] ?? '', n, pair[side])
      if (command) pair.attempt(side, command)
      else pair.purge(side)
    }
  }

  function expectValid(scene: Scene) {
    for (const map of MAP_NAMES)
      for (const id of scene.ids(map)) expect(valueProblem(map, id, scene.value(map, id))).toBeUndefined()
    expect(scene.invalidSlots()).toEqual([])
    for (const id of scene.ids('placements')) {
      expect(lineage(scene, id).length).toBeLessThan(100)
      expect(lineage(scene, id).filter((each) => !exists(scene, each))).toEqual([])
    }
  }

  test('merging an unchanged branch changes nothing, and updating it makes it as its parent is', () =>
    holds(deeds, (all) => {
      const pair = branched()
      work(pair, 'parent', all)
      expect(pair.look()).toMatchObject({ changes: [], carried: [], open: [] })
      pair.bring('update')
      expect(pair.branch.all()).toEqual(pair.parent.all())
    }))

  test('edits to different fields all survive', () => {
    const edits = ['house', 'chair', 'crate'].flatMap((id) => [
      update(id, { position: [1, 2, 3] }),
      update(id, { scale: [4, 5, 6] }),
      update(id, { name: `${id}!` }),
      update(id, { hidden: true }),
      setProperty(id, 'a', 1),
      setProperty(id, 'b', 2),
      setComponent(id, 'enemy', { health: 9 }),
    ])
    holds(fc.array(fc.constantFrom(...SIDES), { minLength: edits.length, maxLength: edits.length }), (owners) => {
      const [pair, alone] = [branched(), branched([...LEVEL, ...edits])]
      for (const [at, edit] of edits.entries()) pair.run(owners[at] ?? 'parent', edit)
      pair.bring('merge')
      expect(pair.parent.all()).toEqual(alone.parent.all())
    })
  })

  test('any choices give a valid scene, and merging twice equals merging once', () =>
    holds(fc.array(round, { minLength: 1, maxLength: 3 }), (rounds) => {
      const pair = branched()
      for (const { direction, choices, ...all } of rounds) {
        for (const side of SIDES) work(pair, side, all[side])
        const misfits = (side: BranchSide) => findProblems(pair[side]).filter(({ code }) => code === 'invalid-value')
        const wasFitting = SIDES.flatMap(misfits).length === 0
        const seen = SIDES.map((side) => pair.look(direction, {}, side).plan)
        expect(seen[0]).toEqual(seen[1])

        pair.bring(direction, () => choices.next().value)

        expectValid(pair[receiverOf(direction)])
        if (wasFitting) expect(misfits(receiverOf(direction))).toEqual([])
        expect(pair.look(direction)).toMatchObject({ changes: [], carried: [], open: [] })
      }
    }))

  test('a merge and then an update leave the two alike, with nothing more to ask', () =>
    holds(round, ({ choices, ...all }) => {
      const pair = branched()
      for (const side of SIDES) work(pair, side, all[side])
      pair.bring('merge', () => choices.next().value)
      pair.bring('update')
      expect(byId(pair.branch)).toEqual(byId(pair.parent))
    }))

  test('a merge that is taken back and made again ends as it did the first time', () =>
    holds(fc.tuple(round, fc.constantFrom(...SIDES)), ([all, winner]) => {
      const pair = branched()
      for (const side of SIDES) work(pair, side, all[side])
      const takeBack = pair.bring('merge', () => winner)
      const merged = byId(pair.parent)
      takeBack()
      pair.bring('merge', () => winner)
      expect(byId(pair.parent)).toEqual(merged)
    }))
})
