import { expect, test } from 'vitest'
import * as exported from '../src/index.ts'
import { stage } from './support/stage.ts'

const commands = { ...exported }
const BOTH = ['crate', 'lamp']
const BOX = { content: { kind: 'box' } }

/** Each command's arguments. The last is the object that gets a key too many. */
const CALLS = {
  add: [BOX],
  addWalls: [
    {
      points: [
        [0, 0],
        [4, 0],
      ],
      height: 3,
      thickness: 0.2,
    },
  ],
  align: [BOTH, { axis: 'x' }],
  applyToPrefab: ['torch', {}],
  array: [BOTH, { counts: [2, 1, 1], step: [1, 0, 0] }],
  defineComponent: ['enemy', {}, {}],
  deleteComponentType: ['loot', {}],
  distribute: [[...BOTH, 'torch'], { axis: 'x' }],
  drop: [BOTH, {}],
  group: [BOTH, {}],
  makePrefab: [BOTH, {}],
  mirror: [BOTH, { normal: [1, 0, 0] }],
  reparent: ['lamp', 'crate', {}],
  revertToPrefab: ['torch', {}],
  setComponent: ['crate', 'loot', {}],
  transform: [BOTH, { translation: [1, 0, 0] }],
  update: ['crate', {}],
}

test.each(Object.entries(CALLS))('%s refuses a key that it does not know, by name', (name, given) => {
  const { run, plan } = stage({ crate: {}, lamp: {}, torch: {} })
  run([commands.makePrefab('torch'), commands.defineComponent('loot')])

  expect(plan(commands[name](...given))).toMatchObject({ ok: true })
  expect(plan(commands[name](...given.slice(0, -1), { ...given.at(-1), postion: 1 }))).toMatchObject({
    code: 'invalid',
    message: expect.stringContaining('postion'),
  })
})

test('add does not pass over a prefab in silence', () => {
  expect(stage().plan(commands.add({ ...BOX, prefab: 'torch' }))).toMatchObject({
    code: 'invalid',
    message: expect.stringContaining('placePrefab'),
  })
})
