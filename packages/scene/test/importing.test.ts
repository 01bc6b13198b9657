import type { Model } from '@manyhands/protocol'
import { expect, test } from 'vitest'
import {
  layOut,
  matchModels,
  placeImport,
  placeModel,
  plainScene,
  remove,
  reparent,
  setProperty,
  transform,
  update,
} from '../src/index.ts'
import { deedsOf } from '../src/review/index.ts'
import { addBox, stage } from './support/stage.ts'

const model = (name: string, min: number[], max: number[], file = name): Model => ({
  name,
  hash: [...file]
    .map((letter) => letter.charCodeAt(0).toString(16))
    .join('')
    .padEnd(64, '0'),
  nodes: [],
  bounds: { min, max },
  suggestedUnit: null,
  credits: [],
  notes: [],
})
const cube = (name: string, side = 1, file = name) =>
  model(name, [-side / 2, 0, -side / 2], [side / 2, side, side / 2], file)
const importOf = (...models: Model[]) => ({ models, scene: null, notes: [] })
const textOf = (scene) => ({ models: [], scene: plainScene(scene, 'Level'), notes: [] })

test('models that arrive together stand clear of each other, and one large one does not spread the rest', () => {
  const models = [cube('Hill', 300), ...Array.from({ length: 40 }, (_, at) => cube(`Prop ${at}`, 1 + (at % 5)))]
  models.push({ ...cube('Fox', 150), unit: 'cm' }, model('Off centre', [50, 3, 50], [52, 4, 58]))

  for (const spot of [undefined, [10, 2, -4]]) {
    const boxes = layOut(models, spot).map(({ position, scale }, at) => {
      const corner = (end) => models[at].bounds[end].map((value, axis) => position[axis] + value * scale[axis])
      return { min: corner('min'), max: corner('max') }
    })
    const meet = (a, b) => [0, 2].every((axis) => a.min[axis] < b.max[axis] && b.min[axis] < a.max[axis])
    expect(boxes.flatMap((a) => boxes.filter((b) => a !== b && meet(a, b)))).toEqual([])
    expect(new Set(boxes.map(({ min }) => min[1]))).toEqual(new Set([spot?.[1] ?? 0]))
    expect(boxes[2].min[0] - boxes[1].max[0]).toBeLessThan(1)
  }
})

test('the pieces of one level keep their coordinates, and flat tiles at one place do not', () => {
  const positions = (...models) => layOut(models).map(({ position }) => position)
  const [west, east] = [model('West', [0, 0, 0], [10, 3, 10]), model('East', [10, 0, 0], [20, 3, 10])]
  const tile = model('Tile', [0, 0, 0], [4, 0, 4])

  expect(positions(west, east).flat()).toEqual([0, 0, 0, 0, 0, 0])
  expect(positions(tile, model('Next', [4, 0, 0], [8, 0, 4])).flat()).toEqual([0, 0, 0, 0, 0, 0])
  expect(new Set(positions(tile, tile).map(String)).size).toBe(2)
})

test('a model keeps its unit when its copies are rescaled or deleted, and gives it to no other', () => {
  const { scene, run } = stage()
  const [fox, chair] = [cube('Fox', 155), cube('Chair')]
  const [first] = run(placeImport(importOf(fox), { unit: 'cm' }))
  run([update(first, { scale: [3, 3, 3] }), remove(first)])

  const ids = [
    ...run(placeModel(fox)),
    ...run(placeImport(importOf(fox, chair))),
    ...run(placeModel(fox, { scale: [1, 1, 1] })),
  ]

  expect(ids.map((id) => scene.get(id).scale[0])).toEqual([0.01, 0.01, 1, 1])
})

test('an imported model is a new version of the one with its name, if there is just one', () => {
  const { scene, run } = stage()
  run(
    placeImport(
      importOf(
        cube('Crate'),
        cube('Wall'),
        cube('Door', 1, 'a'),
        cube('Door', 1, 'b'),
        cube('Lamp', 1, 'c'),
        cube('Lamp', 1, 'd'),
      ),
    ),
  )
  const again = [
    cube('crate', 2, 'e'),
    cube('Wall'),
    cube('Door', 1, 'a'),
    cube('Door', 1, 'f'),
    cube('Lamp', 1, 'g'),
    cube('Rug'),
  ]

  expect(matchModels(scene, again)).toMatchObject({
    changed: [
      { current: { name: 'Crate' }, next: again[0] },
      { current: { hash: cube('Door', 1, 'b').hash }, next: again[3] },
    ],
    unchanged: [again[1], again[2]],
    ambiguous: [again[4]],
    added: [again[5]],
  })
})

test('text that a scene has already is refused, and an update makes the scene what it says in one step', () => {
  const { scene, run, attempt, plan, undo } = stage({ a: {}, b: {}, c: {}, d: {}, inner: { parent: 'a' }, gone: {} })
  run(setProperty('b', 'loot', 3))
  const text = textOf(scene)
  run([
    remove('gone'),
    addBox('stray', { id: 'stray', parent: 'c' }),
    reparent('inner', 'stray'),
    reparent('d', null, { before: 'a' }),
    update('b', { properties: {}, hidden: true }),
    transform('c', { translation: [1, 0, 0] }),
  ])
  const edited = scene.all()

  expect(attempt(placeImport(text))).toMatchObject({ ok: false, code: 'conflict' })
  const deeds = deedsOf(scene, plan(placeImport(text, { again: 'update' })).step.changes)
  expect(deeds.map(({ verb, id }) => `${verb} ${id}`).sort()).toEqual([
    'brought back gone',
    'deleted stray',
    'edited b',
    'moved c',
    'reordered d',
    'reparented inner',
    'showed b',
  ])
  run(placeImport(text, { again: 'update' }))
  expect(scene.all()).toEqual(text.scene.entities)
  undo()
  expect(scene.all()).toEqual(edited)
})

test('text that was imported and deleted comes back under its own ids, so that a third import is refused', () => {
  const text = textOf(stage({ hut: {}, door: { parent: 'hut' } }).scene)
  const { scene, run, attempt } = stage({ other: {} })
  expect(attempt(placeImport(text, { again: 'update' }))).toMatchObject({ message: expect.stringContaining('none of') })

  run(placeImport(text))
  run([addBox('rug', { parent: 'hut' }), remove('hut')])
  run(placeImport(text))

  expect(scene.all().map(({ id }) => id)).toEqual(['other', 'hut', 'door'])
  expect(attempt(placeImport(text)).ok).toBe(false)
})
