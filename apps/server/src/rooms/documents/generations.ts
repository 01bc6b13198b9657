// A present document is never stored. Each time that one is made it is a new generation, named by its Yjs client id.
import { DOCUMENT_FORMAT, isEpoch } from '@manyhands/protocol'
import * as encoding from 'lib0/encoding'
import * as Y from 'yjs'

/** Above every epoch, and every id that Yjs draws. */
const FIRST = 2 ** 42

let latest = 0

export const isGeneration = (yjsClient: number) => yjsClient >= FIRST && yjsClient < 2 * FIRST

/** Generations rise with the clock, because of two unrelated writes to one key, Yjs keeps that of the higher id. */
export function createGeneration(): Y.Doc {
  const doc = new Y.Doc()
  latest = Math.max(latest + 1, FIRST + Date.now())
  doc.clientID = latest
  doc.getMap('meta').set('format', DOCUMENT_FORMAT)
  return doc
}

/** What a client has of the server's writes that are not of this generation: how many of each client id. */
export const otherWrites = (doc: Y.Doc, stateVector: ReadonlyMap<number, number>) =>
  [...stateVector].filter(([client]) => client !== doc.clientID && (isGeneration(client) || isEpoch(client)))

/** A Yjs update that has no writes, and deletes all of these. */
export function deletionOf(writes: readonly [client: number, count: number][]): Uint8Array {
  return encoding.encode((encoder) => {
    const ranges = writes.flatMap(([client, count]) => [client, 1, 0, count])
    for (const number of [0, writes.length, ...ranges]) encoding.writeVarUint(encoder, number)
  })
}
