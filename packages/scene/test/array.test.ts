import { expect, test } from 'vitest'
import { array } from '../src/index.ts'
import { expectNear, GROUP, stage } from './support/stage.ts'

test('a 6 × 6 array is 35 copies, each in its own place and with its own name, and one undo step', () => {
  const { run, undo, originOf, namesIn } = stage({ Tile: { position: [2, 0, 2] }, Last: {} })
  const copies = run(array('Tile', { counts: [6, 1, 6], step: [4, 0, -4] }))

  const places = [0, 1, 2, 3, 4, 5].flatMap((row) => [2, 6, 10, 14, 18, 22].map((x) => [x, 0, 2 - 4 * row]))
  expect(['Tile', ...copies].map(originOf)).toEqual(places)
  expect(namesIn(null)).toEqual(['Tile', ...copies.map((_, at) => `Tile ${at + 2}`), 'Last'])
  undo()
  expect(namesIn(null)).toEqual(['Tile', 'Last'])
})

test('steps run along the world’s axes inside a turned and scaled parent, and children come along', () => {
  const { run, scene, originOf, namesIn } = stage({
    Room: { content: GROUP, rotation: [0, Math.SQRT1_2, 0, Math.SQRT1_2], scale: [2, 2, 2] },
    Table: { parent: 'Room' },
    Cup: { parent: 'Table' },
  })
  const copies = run(array(['Table', 'Cup'], { counts: [2, 2, 1], step: [3, 5, 0] }))

  expectNear(copies.flatMap(originOf), [3, 0, 0, 0, 5, 0, 3, 5, 0])
  expect(copies.map((id) => scene.get(id)?.parent)).toEqual(['Room', 'Room', 'Room'])
  expect(copies.map(namesIn)).toEqual([['Cup'], ['Cup'], ['Cup']])
})

test.each([
  [{ counts: [0, 1, 1], step: [1, 1, 1] }, 'invalid', /whole number/],
  [{ counts: [2.5, 1, 1], step: [1, 1, 1] }, 'invalid', /whole number/],
  [{ counts: [2, 1, 1], step: [Number.NaN, 1, 1] }, 'invalid', /step/],
  [{ count: 3, counts: [2, 1, 1], step: [1, 1, 1] }, 'invalid', /count/],
  [{ counts: [2, 1, 2], step: [1, 0, 0] }, 'invalid', /along Z is 0/],
  [{ counts: [1e6, 1e6, 1e6], step: [1, 1, 1] }, 'limit', /at most 20,000/],
])('%j is refused, and changes nothing', (options, code, message) => {
  const { attempt, namesIn } = stage({ Tile: {} })
  expect(attempt(array('Tile', options))).toMatchObject({ ok: false, code, message: expect.stringMatching(message) })
  expect(namesIn(null)).toEqual(['Tile'])
})
