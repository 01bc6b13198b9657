import type { Vec3 } from '@manyhands/gizmo-core'
import type { Content, EntityId } from '@manyhands/protocol'
import { describe, expect, test } from 'vitest'
import {
  applyToPrefab,
  array,
  bringBack,
  copy,
  defineComponent,
  duplicate,
  editCards,
  inPrefab,
  inTurn,
  makePrefab,
  mirror,
  paste,
  placePrefab,
  remove,
  removeCards,
  reparent,
  revertToPrefab,
  setComponent,
  setProperty,
  subtrees,
  swap,
  unpack,
  update,
} from '../src/index.ts'
import { changesToPurge, inTrash } from '../src/review/index.ts'
import { addBox, expectNear, GROUP, stage } from './support/stage.ts'

const painted = (color: string): { content: Content } => ({ content: { kind: 'box', color } })

/** A prefab of a stick with a flame in it, and a bracket. Its instances are `torch`, `left` and `right`. */
function torches() {
  const set = stage({
    torch: { content: GROUP },
    stick: { parent: 'torch', position: [0, 1, 0] },
    flame: { parent: 'stick', position: [0, 1, 0], ...painted('#ff0000') },
    bracket: { parent: 'torch' },
  })
  const { scene, run } = set
  const make = (...args: Parameters<typeof makePrefab>) => scene.get(run(makePrefab(...args))[0] ?? '')?.prefab ?? ''
  const prefab = make('torch')
  run([
    placePrefab(prefab, { id: 'left', position: [-5, 0, 0] }),
    placePrefab(prefab, { id: 'right', position: [5, 0, 0] }),
  ])
  const inside = (root: EntityId) => subtrees(scene, scene.childrenOf(root))
  const partOf = (root: EntityId, name: string) => inside(root).find((id) => scene.get(id)?.name === name) ?? ''
  return {
    ...set,
    prefab,
    make,
    partOf,
    namesUnder: (root: EntityId) => inside(root).map((id) => scene.get(id)?.name),
    colorIn: (root: EntityId, name = 'flame') => (scene.get(partOf(root, name))?.content as { color?: string })?.color,
    listed: (root: EntityId) => scene.overrides(root).map((each) => (each.kind === 'changed' ? each.field : each.kind)),
    purge: () => scene.write(changesToPurge(scene, inTrash(scene))),
  }
}

describe('overrides', () => {
  test('are listed with both values, and an apply reaches every instance in one undo step', () => {
    const { scene, run, undo, redo, colorIn } = torches()
    run([update('flame', painted('#00ff00')), update('torch', { position: [0, 9, 0], name: 'Mine' })])
    expect(scene.overrides('torch')).toEqual([
      { kind: 'changed', id: 'flame', field: 'contents.color', value: '#00ff00', prefabValue: '#ff0000' },
    ])
    const before = scene.all()
    run(applyToPrefab('torch'))
    expect(['left', 'right'].map((root) => colorIn(root))).toEqual(['#00ff00', '#00ff00'])
    expect(scene.get('left')).toMatchObject({ name: 'torch', position: [-5, 0, 0] })
    expect(scene.overrides('torch')).toEqual([])

    const after = scene.all()
    undo()
    expect(scene.all()).toEqual(before)
    redo()
    expect(scene.all()).toEqual(after)
  })

  test('last through a time when the prefab equals them, and through a part’s new name and parent', () => {
    const { scene, run, partOf, colorIn } = torches()
    run(update(partOf('left', 'flame'), painted('#0000ff')))
    run([update('flame', painted('#0000ff')), applyToPrefab('torch')])
    run([
      update('flame', { ...painted('#ffffff'), name: 'fire' }),
      reparent('flame', 'bracket'),
      applyToPrefab('torch'),
    ])
    expect([colorIn('left', 'fire'), colorIn('right', 'fire')]).toEqual(['#0000ff', '#ffffff'])
    expect(scene.get(partOf('left', 'fire'))?.parent).toBe(partOf('left', 'bracket'))
  })

  test('go in, or are given up, one at a time', () => {
    const { scene, run, undo, colorIn, listed, namesUnder } = torches()
    run([
      update('flame', { ...painted('#00ff00'), hidden: true }),
      addBox('soot', { parent: 'stick' }),
      remove('bracket'),
    ])
    expect(listed('torch')).toEqual(['contents.color', 'hidden', 'added', 'removed'])
    const [color, , soot, bracket] = scene.overrides('torch').map((override) => ({ only: [override] }))
    run([applyToPrefab('torch', soot), revertToPrefab('torch', color), revertToPrefab('torch', bracket)])
    expect([listed('torch'), colorIn('torch')]).toEqual([['hidden'], '#ff0000'])
    expect(namesUnder('left')).toEqual(['stick', 'flame', 'soot', 'bracket'])
    expect(namesUnder('torch')).toEqual(namesUnder('left'))
    undo()
    expect([listed('torch'), colorIn('torch')]).toEqual([['contents.color', 'hidden', 'added', 'removed'], '#00ff00'])
    run(revertToPrefab('torch'))
    expect([listed('torch'), namesUnder('torch')]).toEqual([[], ['stick', 'flame', 'bracket']])
  })

  test('a deleted part stays deleted once the trash is emptied, until that is reverted', () => {
    const { run, partOf, namesUnder, purge } = torches()
    run(remove(partOf('left', 'stick')))
    purge()
    run([addBox('soot', { parent: 'torch' }), applyToPrefab('torch')])
    expect(namesUnder('left')).toEqual(['bracket', 'soot'])
    run(revertToPrefab('left'))
    expect(namesUnder('left')).toEqual(['stick', 'flame', 'bracket', 'soot'])
  })

  test('what is inside a part stays where it is when the part goes, and an undo brings back its overrides', () => {
    const { scene, run, rival, undo, partOf, colorIn, namesUnder, originOf } = torches()
    rival([
      addBox('moth', { id: 'moth', parent: partOf('left', 'flame') }),
      update(partOf('left', 'flame'), painted('#0000ff')),
    ])
    run([remove('stick'), applyToPrefab('torch')])
    expect(namesUnder('left')).toEqual(['bracket', 'moth'])
    expectNear(originOf('moth'), [-5, 2, 0])
    undo()
    expect([colorIn('left'), scene.get('moth')?.parent]).toEqual(['#0000ff', 'left'])
  })

  test('a reference goes to the instance’s own part, and one to the level stays an override', () => {
    const { scene, run, partOf, listed } = torches()
    run([
      addBox('door', { id: 'door' }),
      defineComponent('lever', { fields: { lights: { type: 'entity' }, opens: { type: 'entity' } } }),
    ])
    run([setComponent('torch', 'lever', { lights: 'flame', opens: 'door' }), applyToPrefab('torch')])
    expect(scene.get('left')?.components).toEqual({ lever: { lights: partOf('left', 'flame'), opens: null } })
    expect(scene.get('torch')?.components).toEqual({ lever: { lights: 'flame', opens: 'door' } })
    expect(listed('torch')).toEqual(['components.lever.opens'])
  })

  test('what a step sets on an instance that it places is an override', () => {
    const { run, prefab, listed } = torches()
    run([placePrefab(prefab, { id: 'new' }), setComponent('new', 'editorOnly', {})])
    expect(listed('new')).toEqual(['components.editorOnly'])
  })
})

describe('members', () => {
  test('one that is copied, or moved out, is a plain entity', () => {
    const { scene, run, undo, listed } = torches()
    const [twin = ''] = run(duplicate('bracket'))
    run(reparent('stick', null))
    expect([twin, 'stick', 'flame'].map((id) => scene.get(id)?.prefabLink)).toEqual([undefined, undefined, undefined])
    expect(listed('torch')).toEqual(['added', 'removed'])
    undo()
    expect(listed('torch')).toEqual(['added'])
  })

  test('copies of a root are instances, with its overrides', () => {
    const { scene, run, prefab, colorIn } = torches()
    run(update('flame', painted('#00ff00')))
    const [first = ''] = run(array('torch', { counts: [3, 1, 1], step: [1, 0, 0] }))
    expect(scene.instances(prefab)).toHaveLength(5)
    run([update(subtrees(scene, ['left'])[2] ?? '', painted('#000000')), applyToPrefab('left')])
    expect([colorIn(first), colorIn('right')]).toEqual(['#00ff00', '#000000'])
  })

  test('an instance from the trash or from an old clipboard is current', () => {
    const { scene, run, colorIn, namesUnder, listed, originOf } = torches()
    const copied = copy(scene, 'right', 'stage')
    run(remove('left'))
    run([
      update('flame', painted('#00ff00')),
      remove('bracket'),
      addBox('soot', { parent: 'torch' }),
      applyToPrefab('torch'),
    ])
    const [pasted = ''] = run(paste(copied.ok ? copied.text : ''))
    run(bringBack('left'))
    for (const root of ['left', pasted]) {
      expect([colorIn(root), namesUnder(root), listed(root)]).toEqual(['#00ff00', ['stick', 'flame', 'soot'], []])
    }
    expectNear(originOf(pasted), [5, 0, 0])
  })
})

test('an instance is swapped for another prefab, and keeps its id, its pose, its data and what was put in it', () => {
  const { scene, run, undo, make, partOf, namesUnder, listed, originOf } = torches()
  run([addBox('lamp', { id: 'lamp', content: GROUP }), addBox('bulb', { parent: 'lamp' })])
  const lamp = make('lamp')
  run([setProperty('left', 'lit', true), addBox('moth', { id: 'moth', parent: partOf('left', 'flame') })])
  const before = scene.all()
  run(swap('left', lamp))
  expect(scene.get('left')).toMatchObject({
    name: 'lamp',
    prefab: lamp,
    position: [-5, 0, 0],
    properties: { lit: true },
  })
  expect([namesUnder('left'), listed('left')]).toEqual([
    ['bulb', 'moth'],
    ['properties.lit', 'added'],
  ])
  expectNear(originOf('moth'), [-5, 2, 0])
  undo()
  expect(scene.all()).toEqual(before)
})

describe('nesting', () => {
  function gates() {
    const set = torches()
    set.run(update(set.partOf('right', 'flame'), painted('#0000ff')))
    const gate = set.make(['left', 'right'], { name: 'Gate' })
    const [first = ''] = set.scene.instances(gate)
    set.run(placePrefab(gate, { id: 'second' }))
    const colors = (root: EntityId) => set.scene.childrenOf(root).map((torch) => set.colorIn(torch))
    return { ...set, gate, first, colors }
  }

  test('an inner prefab reaches through the outer, which keeps its overrides', () => {
    const { scene, run, make, colors, first, listed } = gates()
    const wall = make([first, 'second'], { name: 'Wall' })
    run(placePrefab(wall, { id: 'far' }))
    run([update('flame', painted('#00ff00')), applyToPrefab('torch')])
    expect(scene.childrenOf('far').flatMap(colors)).toEqual(['#00ff00', '#0000ff', '#00ff00', '#0000ff'])
    expect(listed('far')).toEqual([])
  })

  test('unpacking leaves the inner instances, with the overrides of both levels', () => {
    const { scene, run, prefab, first, partOf, listed, colorIn } = gates()
    run([remove(partOf('right', 'bracket')), update(partOf('left', 'stick'), { hidden: true })])
    run(unpack(first))
    expect(scene.get(first)?.prefab).toBeUndefined()
    expect(scene.instances(prefab)).toEqual(['torch', 'left', 'right'])
    expect([listed('left'), listed('right'), colorIn('right')]).toEqual([
      ['hidden'],
      ['contents.color', 'removed'],
      '#0000ff',
    ])
  })

  test('a part that the outer prefab goes without stays out', () => {
    const { scene, run, first, partOf, namesUnder } = gates()
    run([remove(partOf('left', 'stick')), applyToPrefab(first)])
    run([addBox('soot', { parent: 'torch' }), applyToPrefab('torch')])
    expect(namesUnder(scene.childrenOf('second')[0] ?? '')).toEqual(['bracket', 'soot'])
  })

  test('a prefab that would contain itself is refused', () => {
    const { run, attempt, gate, prefab } = gates()
    run(placePrefab(gate, { parent: 'torch' }))
    expect(attempt(applyToPrefab('torch'))).toMatchObject({
      code: 'cycle',
      message: 'A prefab cannot contain itself: “torch” would contain “Gate”, which contains “torch”.',
    })
    expect(attempt(inPrefab('torch', placePrefab(prefab)))).toMatchObject({ code: 'cycle' })
  })

  test('an inner instance opens its own prefab', () => {
    const { run, first, partOf, colors, colorIn, listed, namesUnder } = gates()
    run(
      inPrefab(
        'left',
        inTurn('Edit', [
          update(partOf('left', 'flame'), painted('#00ff00')),
          addBox('soot'),
          remove(partOf('left', 'bracket')),
        ]),
      ),
    )
    expect([colorIn('torch'), ...colors('second')]).toEqual(['#00ff00', '#00ff00', '#0000ff'])
    for (const root of ['torch', 'left', 'right']) expect(namesUnder(root)).toEqual(['stick', 'flame', 'soot'])
    expect(listed(first)).toEqual([])
    run(unpack(first))
    expect(listed('left')).toEqual([])
  })
})

test('an edit in place is the prefab’s, and the instance keeps its older overrides', () => {
  const { scene, run, undo, partOf, listed, namesUnder, originOf } = torches()
  run(update('flame', painted('#00ff00')))
  const before = scene.all()
  run(
    inPrefab(
      'torch',
      inTurn('Edit', [
        update('flame', { position: [0, 3, 0] }),
        remove('bracket'),
        addBox('soot'),
        update('torch', { position: [1, 0, 0] }),
      ]),
    ),
  )
  expect([listed('torch'), namesUnder('left')]).toEqual([['contents.color'], ['stick', 'flame', 'soot']])
  expectNear(originOf(partOf('left', 'flame')), [-5, 4, 0])
  undo()
  expect(scene.all()).toEqual(before)
})

test('a light is a part like any other', () => {
  const { scene, run, make, partOf } = torches()
  run([addBox('post', { id: 'post' }), addBox('glow', { id: 'glow', content: { kind: 'light', type: 'point' } })])
  run(placePrefab(make(['post', 'glow']), { id: 'far' }))
  const root = scene.get('glow')?.parent ?? ''
  run([update('glow', { content: { kind: 'light', type: 'point', color: '#ff8800' } }), applyToPrefab(root)])
  expect(scene.get(partOf('far', 'glow'))?.content).toMatchObject({ kind: 'light', color: '#ff8800' })
})

test('a prefab is renamed, and keeps its instances', () => {
  const { scene, run, undo, prefab } = torches()
  run(editCards([{ map: 'prefabs', id: prefab }], { name: 'Brazier' }))
  expect([scene.prefabs(), scene.instances(prefab).length]).toEqual([[{ id: prefab, name: 'Brazier' }], 3])
  undo()
  expect(scene.prefabs()).toEqual([{ id: prefab, name: 'torch' }])
})

test('a prefab is deleted only once nothing is an instance of it, and its parts go with it', () => {
  const { scene, run, attempt, prefab, purge } = torches()
  const deletion = removeCards([{ map: 'prefabs', id: prefab }])
  expect(attempt(deletion)).toMatchObject({ code: 'conflict' })
  run([unpack(['torch', 'left']), remove('right'), deletion])
  expect(scene.prefabs()).toEqual([])
  purge()
  expect([...scene.ids('prefabs'), ...scene.ids('prefabParts')]).toEqual([])
})

test('undoing the making of a prefab keeps it for a colleague’s instance', () => {
  const { scene, run, rival, undo } = stage({ crate: {} })
  run(makePrefab('crate'))
  rival(placePrefab(scene.get('crate')?.prefab ?? '', { id: 'theirs' }))
  undo()
  expect(scene.get('crate')?.prefab).toBeUndefined()
  expect(scene.prefabs()).toEqual([{ id: scene.get('theirs')?.prefab, name: 'crate' }])
})

test('a mirrored instance has no overrides, and goes on following its prefab', () => {
  const { run, partOf, listed, originOf } = torches()
  run(update('bracket', { position: [1, 0, 0] }))
  run(applyToPrefab('torch'))
  run(mirror('right', { normal: [1, 0, 0], point: [0, 0, 0] }))
  expect(listed('right')).toEqual([])
  expectNear(originOf(partOf('right', 'bracket')), [-6, 0, 0])
  run(update('bracket', { position: [2, 0, 0] }))
  run(applyToPrefab('torch'))
  expectNear(originOf(partOf('right', 'bracket')), [-7, 0, 0])
})

test('so does a mirrored instance inside another', () => {
  const { scene, run, make, partOf, originOf } = torches()
  run(update('bracket', { position: [1, 0, 0] }))
  run(applyToPrefab('torch'))
  make(['left', 'right'])
  run(mirror('right', { normal: [1, 0, 0], point: [0, 0, 0] }))
  run(update('bracket', { position: [2, 0, 0] }))
  run(applyToPrefab('torch'))
  expect(scene.get('right')?.scale).toEqual([-1, 1, 1])
  expectNear(originOf(partOf('right', 'bracket')), [-7, 0, 0])
})

describe('a prefab of a hole in a wall', () => {
  const hole = (x: number) => ({ parent: 'wall', shape: { hole: true as const }, position: [x, 0, 0] as Vec3 })
  const wall = () => stage({ wall: {}, frame: { parent: 'wall', position: [1, 1, 0] }, door: hole(1), hatch: hole(3) })

  test('has the hole as its root, so that every instance cuts the wall that it is in', () => {
    const { scene, run, namesIn, originOf } = wall()
    expect(run(makePrefab(['frame', 'door']))).toEqual(['door'])
    expect([namesIn('wall'), namesIn('door')]).toEqual([['door', 'hatch'], ['frame']])
    expectNear(originOf('frame'), [1, 1, 0])
    run(placePrefab(scene.get('door')?.prefab ?? '', { id: 'second', parent: 'wall' }))
    expect([scene.get('second')?.shape?.hole, namesIn('second')]).toEqual([true, ['frame']])
  })

  test('does so beside the wall in a group too, unless the wall goes along', () => {
    const room = () =>
      stage({
        room: { content: GROUP },
        wall: { parent: 'room' },
        floor: { parent: 'room', position: [0, -1, 0] },
        door: { ...hole(0), parent: 'room' },
        sign: { parent: 'room', position: [0, 2, 0] },
      })
    expect(room().run(makePrefab(['sign', 'door']))).toEqual(['door'])
    const { run, namesIn } = room()
    expect(namesIn(run(makePrefab(['wall', 'door']))[0] ?? '')).toEqual(['wall', 'door'])
  })

  test('is refused where it would close an opening', () => {
    const { run, attempt } = wall()
    expect(attempt(makePrefab(['door', 'hatch']))).toMatchObject({ message: expect.stringMatching(/stop cutting/) })
    run(makePrefab('door'))
    expect(attempt(makePrefab(['door', 'frame']))).toMatchObject({ message: expect.stringMatching(/stop cutting/) })
  })
})
