import fc from 'fast-check'
import * as decoding from 'lib0/decoding'
import * as encoding from 'lib0/encoding'
import { expect, test } from 'vitest'
import * as Y from 'yjs'
import { loadUpdates, Scene } from '../src/index.ts'
import { ValueDecoder } from '../src/yjs/value-decoder.ts'
import { SEEDED } from './support/arbitraries.ts'

const anyValue = fc.oneof(
  fc.anything({ withBigInt: true, key: fc.oneof(fc.string(), fc.constant('__proto__')) }),
  fc.string({ unit: 'binary', maxLength: 40 }),
  fc.string({ minLength: 30, maxLength: 140, size: 'max' }),
  // These two have the same hash.
  fc.array(fc.constantFrom('Aa', 'BB', '\uFEFFa')),
  fc.array(fc.oneof(fc.float(), fc.double(), fc.integer())),
)

/** From the middle of a larger buffer, as a message is. */
function readWith(Decoder: typeof Y.UpdateDecoderV1, bytes: number[]) {
  const decoder = decoding.createDecoder(Uint8Array.from([1, ...bytes, 1, 1, 1, 1, 1, 1, 1, 1]).subarray(1, -8))
  try {
    const value = new Decoder(decoder).readAny()
    return { value, inherited: value && Object.getPrototypeOf(value), end: decoder.pos }
  } catch {
    return 'throws'
  }
}

test('values are read just as Yjs reads them, whole, damaged or cut short', () => {
  const flips = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 2 })
  fc.assert(
    fc.property(anyValue, flips, fc.nat(), (value, flips, cut) => {
      const whole = [...encoding.encode((encoder) => encoding.writeAny(encoder, value as never))]
      const damaged = flips.reduce((bytes, [at, byte]) => bytes.with(at % bytes.length, byte), whole)
      for (const bytes of [whole, damaged, whole.slice(0, cut % whole.length)]) {
        expect(readWith(ValueDecoder, bytes)).toEqual(readWith(Y.UpdateDecoderV1, bytes))
      }
    }),
    { ...SEEDED, numRuns: 2_000 },
  )
})

test('a scene shows and counts only the valid values, whether it watched them come or loads them', () => {
  const write = fc.tuple(fc.constantFrom('a', 'b', 'c'), fc.constantFrom<unknown>('Cup', 'Mug', 7, undefined))
  fc.assert(
    fc.property(fc.array(write), (writes) => {
      const watching = new Scene(new Y.Doc())
      const names = watching.doc.getMap('names')
      for (const [id, name] of writes) name === undefined ? names.delete(id) : names.set(id, name)
      const doc = new Y.Doc()
      loadUpdates(doc, [Y.encodeStateAsUpdate(watching.doc)])

      const valid = [...names].filter(([, name]) => typeof name === 'string')
      for (const scene of [watching, new Scene(doc)]) {
        expect([...scene.ids('names')].sort()).toEqual(valid.map(([id]) => id).sort())
        expect(scene.count('names')).toBe(valid.length)
        for (const id of 'abc') expect(scene.value('names', id)).toBe(new Map(valid).get(id))
      }
    }),
    SEEDED,
  )
})
