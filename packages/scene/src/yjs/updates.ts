import { MAP_NAMES } from '@manyhands/protocol'
import * as Y from 'yjs'
import type { Sliced } from '../sliced.ts'
import { splitUpdate } from './split-update.ts'
import { ValueDecoder } from './value-decoder.ts'

// The "V2" functions read whichever format their decoder does, and this one reads the first.

export const applyUpdate = (doc: Y.Doc, update: Uint8Array) => Y.applyUpdateV2(doc, update, undefined, ValueDecoder)

export const decodeUpdate: typeof Y.decodeUpdate = (update) => Y.decodeUpdateV2(update, ValueDecoder)

class Unrecorded extends Set<string | null> {
  override add() {
    return this
  }
}

/** Only for a document that nothing observes yet: Yjs is spared from listing every key as changed. */
export function loadUpdates(doc: Y.Doc, updates: readonly Uint8Array[]) {
  doc.transact(({ changed }) => {
    for (const map of MAP_NAMES) changed.set(doc.getMap(map) as never, new Unrecorded())
    for (const update of updates) applyUpdate(doc, update)
  })
}

/** The same updates as short pieces of work, for a loader that lets other things happen between them. */
export function* slicesOf(updates: readonly Uint8Array[], sliceBytes: number): Sliced<Uint8Array[][]> {
  const slices: Uint8Array[][] = []
  let bytes = sliceBytes
  for (const update of updates) {
    const isLarge = update.length > sliceBytes
    for (const part of isLarge ? yield* splitUpdate(update, sliceBytes) : [update]) {
      // A few bytes of deletions can be as much work as any other part.
      if (bytes >= sliceBytes || isLarge) {
        slices.push([])
        bytes = 0
      }
      slices.at(-1)?.push(part)
      bytes += part.length
    }
  }
  return slices
}
