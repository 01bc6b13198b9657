import fc from 'fast-check'
import { expect, test } from 'vitest'
import * as Y from 'yjs'
import { atOnce } from '../src/sliced.ts'
import { splitUpdate as splitting } from '../src/yjs/split-update.ts'

const splitUpdate = (update, maxBytes) => atOnce(splitting(update, maxBytes))

import { SEEDED } from './support/arbitraries.ts'

const someone = fc.nat(3)
const value = fc.oneof(
  fc.record(
    { any: fc.anything({ withBigInt: true, maxDepth: 1 }), bytes: fc.uint8Array(), float: fc.float() },
    { noNullPrototype: true },
  ),
  fc.string({ unit: 'binary' }),
)
const move = fc.oneof(
  fc.record({ by: someone, map: fc.constantFrom('names', 'meta'), key: fc.constantFrom('a', 'b', 'c'), value }),
  fc.record({ by: someone, removes: fc.constantFrom('a', 'b') }),
  fc.record({ by: someone, hears: someone }),
)

/** Four clients overwrite each other's values, in turn and in races. Gives the first one's state before and after. */
function play(moves, pause: number) {
  const docs = [5, 2 ** 40, 1, 77].map((clientID) => Object.assign(new Y.Doc(), { clientID }))
  const hear = (doc, other) => Y.applyUpdate(doc, Y.encodeStateAsUpdate(other))
  let before = Y.encodeStateAsUpdate(docs[0])
  for (const [at, { by, map, key, value, removes, hears }] of moves.entries()) {
    if (at === pause) before = Y.encodeStateAsUpdate(docs[0])
    if (map) docs[by].getMap(map).set(key, value)
    else if (removes) docs[by].getMap('names').delete(removes)
    else hear(docs[by], docs[hears])
  }
  for (const other of docs) hear(docs[0], other)
  return { before, since: Y.encodeStateAsUpdate(docs[0], Y.encodeStateVectorFromUpdate(before)) }
}

function applied(updates: Uint8Array[]) {
  const doc = new Y.Doc()
  for (const update of updates) {
    Y.applyUpdate(doc, update)
    expect([doc.store.pendingStructs, doc.store.pendingDs]).toEqual([null, null])
  }
  const maps = ['names', 'meta'].map((name) => doc.getMap(name).toJSON())
  return { maps, state: Y.encodeSnapshot(Y.snapshot(doc)) }
}

test('the parts of an update do what it does, and none has to wait for a later one', () => {
  const moves = fc.array(move, { minLength: 10, maxLength: 80, size: 'max' })
  fc.assert(
    fc.property(moves, fc.nat(20), fc.integer({ min: 1, max: 200 }), (moves, pause, maxBytes) => {
      const { before, since } = play(moves, pause)
      expect(applied([before, ...splitUpdate(since, maxBytes)])).toEqual(applied([before, since]))
    }),
    { ...SEEDED, numRuns: 300 },
  )
})

function longList() {
  const doc = new Y.Doc()
  for (let at = 0; at < 1_000; at++) doc.getMap('names').set(`entity ${at}`, { at: [at, 0.5, 0.1] })
  return doc
}

test('parts are about as large as was asked', () => {
  const update = Y.encodeStateAsUpdate(longList())
  const sizes = splitUpdate(update, 1_000).map(({ length }) => length)

  expect(Math.max(...sizes)).toBeLessThan(1_100)
  expect(sizes.length).toBeLessThanOrEqual(Math.ceil(update.length / 1_000))
})

test.each([
  ['text', (doc) => doc.getText('text').insert(0, 'abc')],
  ['a list', (doc) => doc.getArray('list').push([1])],
  ['a nested map', (doc) => doc.getMap('names').set('nested', new Y.Map())],
])('an update with %s in it stays whole', (_, write) => {
  const doc = longList()
  write(doc)
  const update = Y.encodeStateAsUpdate(doc)

  expect(splitUpdate(update, 1_000)).toEqual([update])
})

test('an update that is cut short never loads as if it were whole', () => {
  const update = Y.encodeStateAsUpdate(longList())
  for (let cut = 1; cut < 60; cut++) {
    expect(() => splitUpdate(update.slice(0, -cut), 1_000).map((part) => Y.decodeUpdate(part))).toThrow()
  }
})
