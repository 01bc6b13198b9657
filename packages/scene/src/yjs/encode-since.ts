import * as encoding from 'lib0/encoding'
import * as Y from 'yjs'
import type { Sliced } from '../sliced.ts'
import { type Ranges, writeDeletions } from './deletions.ts'

const ITEMS_PER_STEP = { written: 1_000, lookedAt: 20_000 }

/** The bytes of `Y.encodeStateAsUpdate`. The document must not change meanwhile. */
export function* encodeSince(doc: Y.Doc, known: ReadonlyMap<number, number>): Sliced<Uint8Array> {
  const encoder = new Y.UpdateEncoderV1()
  const clients = [...doc.store.clients].sort(([a], [b]) => b - a)
  const ahead = clients.filter(([client]) => Y.getState(doc.store, client) > (known.get(client) ?? 0))
  encoding.writeVarUint(encoder.restEncoder, ahead.length)
  let count = 0
  for (const [client, structs] of ahead) {
    const clock = known.get(client) ?? 0
    const missing = structs.slice(Y.findIndexSS(structs, clock))
    for (const number of [missing.length, client, clock]) encoding.writeVarUint(encoder.restEncoder, number)
    for (const struct of missing) {
      struct.write(encoder, Math.max(0, clock - struct.id.clock))
      if (++count % ITEMS_PER_STEP.written === 0) yield
    }
  }

  const deletions: Ranges = new Map()
  for (const [client, structs] of clients) {
    const ranges: [number, number][] = []
    for (const struct of structs) {
      if (++count % ITEMS_PER_STEP.lookedAt === 0) yield
      if (!struct.deleted) continue
      const last = ranges.at(-1)
      if (last && last[0] + last[1] === struct.id.clock) last[1] += struct.length
      else ranges.push([struct.id.clock, struct.length])
    }
    if (ranges.length > 0) deletions.set(client, ranges)
  }
  writeDeletions(encoder.restEncoder, deletions)
  return encoder.toUint8Array()
}
