import fc from 'fast-check'
import { expect, test } from 'vitest'
import { definitionOf, MAP_NAMES, parseValue } from '../src/index.ts'

const VALID: object[] = [
  { parent: 'table', position: [1, 2, 3], rotation: [0, 0, 0, 1], scale: [1, 1, 1] },
  { kind: 'group' },
  { kind: 'box', color: '#f80', roughness: 0.5 },
  { kind: 'light', type: 'spot', intensity: 3, range: 0, angleDeg: 90, softness: 1 },
  { kind: 'camera', fovDeg: 50, near: 1, far: 2 },
  { kind: 'model', asset: 'cart' },
  { kind: 'part', model: 'cart', path: [['Wheel', 0]] },
  { hash: 'a'.repeat(64), name: 'Cart' },
]

const number = fc.constantFrom(0, -0, 1, -1, 0.5, 90, 180, 1e9, 2e9, Number.NaN, Number.POSITIVE_INFINITY)
const text = fc.constantFrom('', 'a0', 'a b', '#fff', '\ud800', '{}', '[]', 'x'.repeat(1_025))
const anything = fc.oneof(
  number,
  text,
  fc.constantFrom(undefined, null, true),
  fc.array(number, { minLength: 2, maxLength: 5 }),
  fc.array(fc.tuple(text, number), { maxLength: 2 }),
  fc.anything(),
)
const nearlyValid = fc
  .tuple(fc.constantFrom(...VALID), fc.nat(6), anything)
  .map(([valid, at, field]) => ({ ...valid, [Object.keys(valid)[at] ?? 'extra']: field }))

test('values are parsed just as their schemas parse them', () => {
  fc.assert(
    fc.property(fc.oneof(fc.constantFrom(...VALID), nearlyValid, nearlyValid, anything), (value) => {
      for (const map of MAP_NAMES) {
        const [fast, slow] = [parseValue(map, value), definitionOf(map).value.safeParse(value)]
        expect([fast.data, fast.error?.issues]).toStrictEqual([slow.data, slow.error?.issues])
      }
    }),
    { seed: 4747, numRuns: 3_000 },
  )
})

test('a parsed value shares nothing with its source', () => {
  const source = { parent: null, position: [1, 2, 3], rotation: [0, 0, 0, 1], scale: [1, 1, 1] }
  const content = { kind: 'part', model: 'cart', path: [['Wheel', 0]] }
  const parsed = [parseValue('placements', source).data, parseValue('contents', content).data]
  const before = structuredClone(parsed)
  for (const list of [source.position, source.rotation, source.scale, ...content.path, content.path]) list.length = 0
  expect(parsed).toEqual(before)
})
