// What src/yjs assumes of Yjs's private parts. After an upgrade, a failure here names the assumption that has gone.
import { expect, test } from 'vitest'
import * as Y from 'yjs'
import {
  atOnce,
  clientsOf,
  clockOf,
  countStructs,
  findWrites,
  hasGaps,
  lastWriteTo,
  markAsLocal,
  readUpdate,
} from '../src/index.ts'

const SLOT = { map: 'names', id: 'crate' }

/** The updates in which client 1 names a crate, renames it, and removes its name. */
function threeUpdates() {
  const [doc, updates] = [Object.assign(new Y.Doc(), { clientID: 1 }), []]
  doc.on('update', (update) => updates.push(update))
  const names = doc.getMap('names')
  names.set('crate', 'Crate')
  names.set('crate', 'Chest')
  names.delete('crate')
  return updates
}

function docOf(...updates) {
  const doc = new Y.Doc()
  for (const update of updates) Y.applyUpdate(doc, update)
  return doc
}

test('a write or a deletion that comes too early shows as a gap', () => {
  const [first, second, removal] = threeUpdates()

  expect([docOf(first, second), docOf(second), docOf(first, removal)].map(hasGaps)).toEqual([false, true, true])
})

test('the store has each client’s writes, overwritten ones too', () => {
  const doc = docOf(...threeUpdates().slice(0, 2))

  expect([clientsOf(doc), clockOf(doc, 1)]).toEqual([[1], 2])
  expect(atOnce(countStructs(doc))).toEqual({ live: 1, tombstones: 1 })
  expect(lastWriteTo(doc, SLOT)).toEqual(Y.createID(1, 1))
})

test('an update’s writes can be found without applying it', () => {
  const [first, second, removal] = threeUpdates()
  const found = (update, ...known) => findWrites(docOf(...known), readUpdate(update))

  expect(found(second, first).writes).toMatchObject([{ ...SLOT, value: 'Chest', base: Y.createID(1, 0) }])
  expect(found(removal, first, second).writes).toMatchObject([{ ...SLOT, value: undefined }])
  expect(found(second)).toEqual({ missing: Y.createID(1, 0) })
})

test('a document keeps its client id when it corrects an update in the same transaction', () => {
  const doc = Object.assign(new Y.Doc(), { clientID: 2 })

  doc.transact((transaction) => {
    Y.applyUpdate(doc, threeUpdates()[0])
    markAsLocal(transaction)
    doc.getMap('names').set('crate', 'Refused')
  })

  expect(doc.clientID).toBe(2)
})
