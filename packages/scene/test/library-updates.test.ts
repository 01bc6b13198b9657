import { expect, test } from 'vitest'
import {
  applyToPrefab,
  type Command,
  defineComponent,
  LibraryIndex,
  makePrefab,
  offeredBy,
  placePrefab,
  remove,
  reparent,
  setComponent,
  subtrees,
  takeUpdate,
  update,
  updatesFrom,
  withBorrowed,
} from '../src/index.ts'
import { addBox, expectNear, GROUP, stage } from './support/stage.ts'

const paint = (id: string, color: string) => update(id, { content: { kind: 'box', color } })

/** A kit's prefab of a stick with a flame in it, and a bracket. A level has placed it as `here`. */
function borrowedTorch() {
  const kit = stage({
    torch: { content: GROUP },
    stick: { parent: 'torch', position: [0, 1, 0] },
    flame: { parent: 'stick', position: [0, 1, 0], content: { kind: 'box', color: '#ff0000' } },
    bracket: { parent: 'torch' },
  })
  kit.run(makePrefab('torch'))
  const prefab = kit.scene.get('torch').prefab
  const library = () => ({ scene: 'kit', resources: offeredBy(kit.scene) })
  const [level, index] = [stage(), new LibraryIndex(library())]
  level.run(withBorrowed(index.borrowed(index.items[0]), placePrefab(prefab, { id: 'here' })))
  const inside = () => subtrees(level.scene, level.scene.childrenOf('here')).map((id) => level.scene.get(id))
  const updates = () => updatesFrom(level.scene, library())
  return {
    level,
    updates,
    part: (name: string) => inside().find((each) => each.name === name),
    names: () => inside().map(({ name }) => name),
    inKit: (...commands: Command[]) => kit.run([...commands, applyToPrefab('torch')]),
    inLevel: (...commands: Command[]) => level.run([...commands, applyToPrefab('here')]),
    /** Gives the fields that the update listed. */
    take() {
      const taken = updates()
      level.run(taken.map(takeUpdate))
      expect([taken.length, updates(), level.scene.overrides('here')]).toEqual([1, [], []])
      return taken[0].fields
    },
  }
}

test('an update takes only the fields of a part that the library has changed, time after time', () => {
  const { level, part, inKit, inLevel, take } = borrowedTorch()
  const { id } = part('flame')
  level.run(defineComponent('heat', { fields: { degrees: { type: 'int' } } }))
  inLevel(paint(id, '#0000ff'), setComponent(id, 'heat', { degrees: 900 }))
  for (const height of [2, 3]) {
    inKit(update('flame', { position: [0, height, 0] }))
    expect(take()).toEqual([])
    expect(part('flame')).toMatchObject({
      position: [0, height, 0],
      content: { color: '#0000ff' },
      components: { heat: { degrees: 900 } },
    })
  }
})

test('where both changed a field of a part, the update says so, and the library wins', () => {
  const { part, inKit, inLevel, take } = borrowedTorch()
  inLevel(paint(part('flame').id, '#0000ff'), paint(part('stick').id, '#111111'))
  inKit(paint('flame', '#00ff00'), paint('stick', '#111111'))
  expect(take()).toEqual([{ part: 'flame', field: 'color', from: '#0000ff', to: '#00ff00', isChangedHere: true }])
  expect(part('flame').content.color).toBe('#00ff00')
})

test('an update says what was applied to a part that it deletes', () => {
  const { part, names, inKit, inLevel, take } = borrowedTorch()
  inLevel(paint(part('flame').id, '#0000ff'))
  inKit(remove('flame'))
  expect(take()).toMatchObject([{ part: 'flame', field: 'color', from: '#0000ff', to: 'none' }])
  expect(names()).toEqual(['stick', 'bracket'])
})

test('a position from the library comes with its parent', () => {
  const { part, inKit, inLevel, take } = borrowedTorch()
  inLevel(reparent(part('flame').id, part('bracket').id))
  inKit(update('flame', { position: [0, 5, 0] }))
  expect(take()).toContainEqual(expect.objectContaining({ field: 'parent', from: 'bracket', to: 'stick' }))
  expect(part('flame')).toMatchObject({ parent: part('stick').id, position: [0, 5, 0] })
})

test('parts that each side has put inside the other go where the library has them', () => {
  const { part, inKit, inLevel, take } = borrowedTorch()
  inLevel(reparent(part('stick').id, part('bracket').id))
  inKit(reparent('bracket', 'stick'))
  expect(take()).toContainEqual(expect.objectContaining({ part: 'stick', field: 'parent' }))
  expect([part('stick').parent, part('bracket').parent]).toEqual(['here', part('stick').id])
})

test('the level’s own part stays where it stood when the library deletes its parents', () => {
  const { level, part, names, inKit, inLevel, take } = borrowedTorch()
  inLevel(addBox('smoke', { parent: part('flame').id, position: [1, 1, 0] }))
  inKit(remove('stick'))
  const before = level.scene.all()
  take()
  expect([names(), part('smoke').parent]).toEqual([['bracket', 'smoke'], 'here'])
  expectNear(level.originOf(part('smoke').id), [1, 3, 0])
  level.undo()
  expect(level.scene.all()).toEqual(before)
})

test('what the level removed stays removed, and what the library moves into it is kept', () => {
  const { level, part, names, inKit, inLevel, take } = borrowedTorch()
  inLevel(remove(part('stick').id))
  inKit(paint('flame', '#00ff00'), addBox('soot', { id: 'soot', parent: 'stick' }))
  take()
  expect(names()).toEqual(['bracket'])

  inKit(paint('stick', '#00ff00'), paint('soot', '#00ff00'), reparent('bracket', 'stick'))
  take()
  expect([names(), part('bracket').parent]).toEqual([['bracket'], 'here'])
  expectNear(level.originOf(part('bracket').id), [0, 0, 0])
})

test('an inner prefab follows the level’s copy of it, and its updates are no clash with the outer one’s', () => {
  const kit = stage({ torch: { content: GROUP }, flame: { parent: 'torch' }, gate: { content: GROUP } })
  kit.run(makePrefab('torch'))
  kit.run(placePrefab(kit.scene.get('torch').prefab, { parent: 'gate' }))
  kit.run(makePrefab('gate'))
  const gate = kit.scene.get('gate').prefab
  const library = () => ({ scene: 'kit', resources: offeredBy(kit.scene) })
  const [level, index] = [stage(), new LibraryIndex(library())]
  level.run(withBorrowed(index.borrowed(index.get({ map: 'prefabs', id: gate })), placePrefab(gate)))
  function colorAfter(name: string) {
    const newer = updatesFrom(level.scene, library()).find((each) => each.name === name)
    expect(newer.fields).toEqual([])
    level.run(takeUpdate(newer))
    return level.scene.all().find((each) => each.name === 'flame').content.color
  }

  kit.run([paint('flame', '#00ff00'), applyToPrefab('torch')])
  expect(['gate', 'torch'].map(colorAfter)).toEqual([undefined, '#00ff00'])
  kit.run([paint('flame', '#0000ff'), applyToPrefab('torch')])
  expect(['torch', 'gate'].map(colorAfter)).toEqual(['#0000ff', '#0000ff'])
})
