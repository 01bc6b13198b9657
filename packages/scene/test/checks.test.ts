import { describe, expect, test } from 'vitest'
import {
  add,
  bringBack,
  defineComponent,
  duplicate,
  findProblems,
  linksInto,
  makePrefab,
  overwrite,
  remove,
  setComponent,
  transform,
  update,
} from '../src/index.ts'
import { GROUP, stage } from './support/stage.ts'

const at = (x: number, more = {}) => ({ position: [x, 0, 0], ...more })
const SWITCH = { fields: { opens: { type: 'entity', to: 'door', required: true } } }

function level() {
  const made = stage({ hall: { content: GROUP }, gate: at(1, { parent: 'hall' }), lever: at(2), crate: at(3) })
  made.run([
    defineComponent('door'),
    defineComponent('switch', SWITCH),
    setComponent('gate', 'door'),
    setComponent('lever', 'switch', { opens: 'gate' }),
  ])
  const problems = (lost?) => findProblems(made.scene, lost)
  expect(problems()).toEqual([])
  return { ...made, problems, told: (lost?) => problems(lost).map(({ code, ids, message }) => [code, ids, message]) }
}

test.each([
  [remove('hall'), 'broken-reference', 'refers to “gate”, which has been deleted'],
  [setComponent('hall', 'editorOnly'), 'broken-reference', 'refers to “gate”, which is editor only'],
  [
    update('hall', { hidden: true }),
    'broken-reference',
    'refers to “gate”, which is hidden, and so left out of exports',
  ],
  [setComponent('lever', 'switch', { opens: 'crate' }), 'wrong-reference', 'refers to “crate”, which has no “door”'],
  [setComponent('lever', 'switch', { opens: null }), 'empty-field', 'is required, and is empty'],
])('a reference that leads nowhere is listed, until that is undone: %#', (command, code, what) => {
  const { run, undo, told } = level()
  run(command)
  expect(told()).toEqual([[code, ['lever'], `“lever”: switch.opens ${what}.`]])
  undo()
  expect(told()).toEqual([])
})

test('a problem keeps its key through renames, and goes with its entity', () => {
  const { run, problems } = level()
  run(remove('gate'))
  const [{ key }] = problems()
  run([update('lever', { name: 'Handle' }), defineComponent('button', { ...SWITCH, was: 'switch' })])
  expect(problems()).toMatchObject([{ key, message: expect.stringMatching(/^“Handle”: button.opens/) }])
  run(setComponent('lever', 'editorOnly'))
  expect(problems()).toEqual([])
})

test('deleting breaks only the references from outside what is deleted', () => {
  const { scene, run } = level()
  run(setComponent({ scene: true }, 'switch', { opens: 'gate' }))
  const from = (roots) => linksInto(scene, roots).map((link) => link.from.id)
  expect([from(['hall']), from(['hall', 'lever']), from(['crate'])]).toEqual([['lever', 'scene'], ['scene'], []])
})

test('a type may ask for exactly one, and what is hidden does not count', () => {
  const { run, told } = level()
  run(defineComponent('start', { atLeast: 1, atMost: 1 }))
  expect(told()).toEqual([['too-few', [], 'The scene has no “start”, and needs exactly 1.']])
  run(setComponent(['lever', 'crate'], 'start'))
  expect(told()).toEqual([['too-many', ['lever', 'crate'], 'The scene has 2 “start”, and may have exactly 1.']])
  run(update('crate', { hidden: true }))
  expect(told()).toEqual([])
})

test('a value that comes back from the trash and no longer fits is listed, as is a path of one point', () => {
  const { run, told } = level()
  const loot = (max) => defineComponent('loot', { fields: { gold: { type: 'int', max } } })
  run([loot(99), setComponent('crate', 'loot', { gold: 50 }), remove('crate')])
  run(loot(9))
  run([bringBack('crate'), setComponent('hall', 'path')])
  expect(told()).toEqual([
    ['short-path', ['hall'], '“hall”: a path needs at least two points.'],
    ['invalid-value', ['crate'], '“crate”: loot.gold must be at most 9.'],
  ])
})

test('a group that is doubled whole is one problem, and a piece doubles one of another colour or parent', () => {
  const { run, problems } = level()
  run(add({ id: 'post', parent: 'hall', content: { kind: 'box' }, ...at(9) }))
  const [twin] = run(duplicate('hall'))
  expect(problems()).toMatchObject([{ code: 'doubled', ids: ['hall', twin] }])
  run(transform(twin, { translation: [0, 0, 0.01] }))
  expect(problems()).toEqual([])
  run(add({ id: 'red', name: 'red', content: { kind: 'box', color: '#ff0000' }, ...at(1.0001) }))
  expect(problems()).toMatchObject([{ message: '2 of the same piece stand in one place: “gate”, “red”.' }])
  run(update('red', { shape: { size: [1, 2, 1] } }))
  expect(problems()).toEqual([])
  run([update('red', { shape: { size: [1, 1, 1] } }), setComponent('red', 'trigger')])
  expect(problems()).toEqual([])
})

test('a model is checked in each placement, and a lost file is one problem', () => {
  const { run, rival, problems } = level()
  const model = { hash: 'a'.repeat(64), name: 'Lever' }
  rival(overwrite('', [{ map: 'assets', id: 'model', after: model }]))
  run(['a', 'b'].map((id) => add({ id, content: { kind: 'model', asset: 'model' } })))
  run([setComponent({ model }, 'switch'), setComponent('a', 'switch', { opens: 'gate' })])
  expect(problems(new Set([model.hash]))).toMatchObject([
    { code: 'missing-model', ids: ['a', 'b'] },
    { code: 'empty-field', ids: ['b'] },
    { code: 'doubled', ids: ['a', 'b'] },
  ])
})

describe('pieces that fill one place', () => {
  const KIT = {
    wall: { min: [-2, 0, -0.5], max: [2, 4, 0.5] },
    window: { min: [-2, 0, -0.5], max: [2, 4, 0.8] },
    floor: { min: [-2, -0.1, -2], max: [2, 0.05, 2] },
    rug: { min: [-1.8, 0, -1.8], max: [1.8, 0.08, 1.8] },
    barrel: { min: [-0.9, 0, -0.9], max: [0.9, 2, 0.9] },
  }
  const QUARTER = { rotation: [0, Math.SQRT1_2, 0, Math.SQRT1_2] }

  function kit() {
    const { scene, run, rival } = stage()
    const hashOf = (name) => `${Object.keys(KIT).indexOf(name)}`.repeat(64)
    return {
      run,
      lay(name, id = name, pose = {}) {
        rival(overwrite('', [{ map: 'assets', id: name, after: { hash: hashOf(name), name } }]))
        run(add({ id, name: id, content: { kind: 'model', asset: name }, ...pose }))
        run(add({ parent: id, content: { kind: 'part', model: id, path: [[name, 0]] } }))
      },
      measure() {
        for (const [name, bounds] of Object.entries(KIT))
          scene.meshBounds.learn({ hash: hashOf(name), nodes: [{ path: [[name, 0]], bounds }] })
      },
      doubled: () => findProblems(scene).map(({ ids }) => ids),
    }
  }

  test('are listed once measured, and what only shares their origin is not', () => {
    const { run, lay, measure, doubled } = kit()
    for (const name of Object.keys(KIT)) lay(name)
    lay('floor', 'turned', QUARTER)
    lay('wall', 'across', QUARTER)
    lay('wall', 'next', at(4))
    run(add({ parent: 'wall', content: { kind: 'box' }, position: [0, 2, 5] }))
    expect(doubled()).toEqual([])
    measure()
    expect(doubled()).toEqual([
      ['wall', 'window'],
      ['floor', 'turned'],
    ])
  })

  test('may be instances, which do not double their own models, and exact doubles are listed once', () => {
    const { run, lay, measure, doubled } = kit()
    measure()
    run(add({ id: 'bay', content: GROUP }))
    lay('window', 'window', { parent: 'bay' })
    run(makePrefab('bay'))
    expect(doubled()).toEqual([])
    lay('wall')
    expect(doubled()).toEqual([['bay', 'wall']])
    run(remove('bay'))
    lay('wall', 'twin')
    expect(doubled()).toEqual([['wall', 'twin']])
  })
})
