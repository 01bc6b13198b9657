// An update ends with its deletions: for each client, its id, a count, and that many ranges of clocks.
import { createDecoder, readVarUint } from 'lib0/decoding'
import * as encoding from 'lib0/encoding'

export type Ranges = Map<number, [clock: number, length: number][]>

export function writeDeletions(encoder: encoding.Encoder, byClient: Ranges) {
  encoding.writeVarUint(encoder, byClient.size)
  for (const [client, ranges] of byClient) {
    for (const number of [client, ranges.length]) encoding.writeVarUint(encoder, number)
    for (const range of ranges) for (const number of range) encoding.writeVarUint(encoder, number)
  }
}

/** The same deletions, at most so many clocks at a time. */
export function* splitDeletions(bytes: Uint8Array, maxClocks: number): Generator<Ranges> {
  const decoder = createDecoder(bytes)
  let [piece, room]: [Ranges, number] = [new Map(), maxClocks]
  for (let clients = readVarUint(decoder); clients > 0; clients--) {
    const client = readVarUint(decoder)
    for (let ranges = readVarUint(decoder); ranges > 0; ranges--) {
      for (let [clock, left] = [readVarUint(decoder), readVarUint(decoder)]; left > 0; ) {
        const length = Math.min(left, room)
        if (!piece.has(client)) piece.set(client, [])
        piece.get(client)?.push([clock, length])
        clock += length
        left -= length
        room -= length
        if (room > 0) continue
        yield piece
        ;[piece, room] = [new Map(), maxClocks]
      }
    }
  }
  if (piece.size > 0) yield piece
}
