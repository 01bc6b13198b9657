import { expect, test } from 'vitest'
import {
  atLeast,
  decodeGreeting,
  ERROR_CODES,
  ERRORS,
  encodeGreeting,
  errorCodeOfClose,
  idSchema,
  isEpoch,
  ManyhandsError,
  type MapName,
  randomEpoch,
  randomId,
  TokenBucket,
  toWireError,
  valueProblem,
  WIRE_VERSION,
} from '../src/index.ts'

const PLACEMENT = { parent: null, position: [0, 0, 0], rotation: [0, 0, 0, 1], scale: [1, 1, 1] }

test.each<[MapName, unknown]>([
  ['placements', { ...PLACEMENT, parent: 'table', rotation: [0, 0.71, 0, 0.71], scale: [-1, 0, 1e9] }],
  ['contents', { kind: 'box', color: '#F80', roughness: 0 }],
  ['contents', { kind: 'light', type: 'spot', angleDeg: 90 }],
  ['contents', { kind: 'part', model: 'cart', path: [['', 0]] }],
  ['names', ' 🙂\n'],
  ['orders', ''],
  ['properties', ''],
  ['properties', '{"__proto__":1}'],
  ['assets', { hash: 'a'.repeat(64), name: 'Cart' }],
])('%s takes %j', (map, value) => {
  expect(valueProblem(map, 'id', value)).toBeUndefined()
})

test.each<[MapName, unknown, string]>([
  ['placements', { ...PLACEMENT, position: [0, Number.NaN, 0] }, 'position.1'],
  ['placements', { ...PLACEMENT, scale: [2e9, 1, 1] }, 'scale.0'],
  ['placements', { ...PLACEMENT, rotation: [0, 0, 0, 0] }, 'unit quaternion'],
  ['placements', { ...PLACEMENT, extra: 1 }, 'extra'],
  ['placements', Object.create(PLACEMENT), 'plain JSON'],
  ['placements', null, 'object'],
  ['contents', { kind: 'dragon' }, 'kind'],
  ['contents', { kind: 'box', color: 'red' }, 'colour'],
  ['contents', { kind: 'camera', near: 5_000 }, 'less than far'],
  ['contents', { kind: 'part', model: 'cart', path: [] }, 'path'],
  ['names', '\ud83d', 'well-formed'],
  ['orders', 'a 0', 'fractional index'],
  ['trashed', 1, 'boolean'],
  ['properties', '[]', 'JSON object'],
  ['assets', { hash: 'abc', name: 'Cart' }, 'SHA-256'],
])('%s refuses %j', (map, value, reason) => {
  expect(valueProblem(map, 'id', value)).toContain(reason)
})

test.each(['', 'a/b', 'a\n', 'x'.repeat(65)])('%j is no id', (id) => {
  expect(valueProblem('trashed', id, true)).toMatch(/^id /)
})

test('random ids are valid, and do not repeat when their pool is refilled', () => {
  const ids = Array.from({ length: 1_000 }, randomId)
  expect(new Set(ids.filter((id) => idSchema.safeParse(id).success)).size).toBe(ids.length)
})

test('an epoch cannot be taken for a Yjs client', () => {
  expect([isEpoch(randomEpoch()), isEpoch(2 ** 32 - 1)]).toEqual([true, false])
})

test('each role may do what those below it may', () => {
  expect([atLeast('owner', 'editor'), atLeast('editor', 'editor'), atLeast('viewer', 'editor')]).toEqual([
    true,
    true,
    false,
  ])
})

test('a greeting survives being a header, whatever its token holds', () => {
  const greeting = { version: WIRE_VERSION, token: 'a token, with = and /', person: 'id.signature' }
  expect(decodeGreeting(encodeGreeting(greeting).join(', '))).toEqual(greeting)
  expect(decodeGreeting(undefined)).toBeUndefined()
})

test('a close code names its error, and an unexpected error gives nothing away', () => {
  expect(ERROR_CODES.map((code) => errorCodeOfClose(ERRORS[code].close))).toEqual(ERROR_CODES)
  expect(toWireError(new ManyhandsError('forbidden', 'No.'))).toEqual({ code: 'forbidden', message: 'No.' })
  expect(toWireError(new Error('secret'))).toEqual({ code: 'internal', message: expect.not.stringContaining('secret') })
})

test('a token bucket allows a burst, then its rate, and saves up no more than a burst', () => {
  const bucket = new TokenBucket(10, 2)
  expect([0, 0, 0, 50, 100, 100].map((nowMs) => bucket.take(nowMs))).toEqual([true, true, false, false, true, false])
  expect(bucket.available(60_000)).toBe(2)
})
