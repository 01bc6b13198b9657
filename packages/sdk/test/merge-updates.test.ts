import fc from 'fast-check'
import { expect, test } from 'vitest'
import * as Y from 'yjs'
import { mergeUpdates } from '../src/sync/merge-updates.ts'

const write = fc.record({
  key: fc.nat(40),
  value: fc.oneof(fc.nat(3), fc.string(), fc.constant({ position: [0, 0.5, 0] })),
})
const transaction = fc.record({ writes: fc.array(write, { minLength: 1, maxLength: 3 }), twist: fc.nat(20) })

test('merging gives the same bytes as Yjs does, with overwrites, gaps and changes of client too', () => {
  fc.assert(
    fc.property(fc.array(transaction, { minLength: 2, maxLength: 6 }), (transactions) => {
      const doc = new Y.Doc()
      doc.clientID = 1
      const updates = []
      doc.on('update', (update) => updates.push(update))
      for (const { writes, twist } of transactions) {
        if (twist === 1) doc.clientID++
        doc.transact(() => writes.map(({ key, value }) => doc.getMap('names').set(`${key}`, value)))
        if (twist === 2 && updates.length > 2) updates.splice(1, 1)
      }

      expect(mergeUpdates(updates)).toEqual(Y.mergeUpdates(updates))
    }),
    { seed: 1, numRuns: 1_000 },
  )
})
