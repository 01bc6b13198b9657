import * as decoding from 'lib0/decoding'
import * as encoding from 'lib0/encoding'
import * as Y from 'yjs'

/**
 * `Y.mergeUpdates`, which decodes every value and encodes it again. A script's run of additions needs none of that:
 * each update is one client's next items and no deletions, so under one header they can be laid end to end.
 */
export function mergeUpdates(updates: Uint8Array[]): Uint8Array {
  const additions = updates.map(readAddition).filter((addition) => addition !== undefined)
  const [first] = additions
  let count = 0
  for (const { client, clock, itemCount } of additions) {
    if (client !== first?.client || clock !== first.clock + count) return Y.mergeUpdates(updates)
    count += itemCount
  }
  if (!first || additions.length < updates.length) return Y.mergeUpdates(updates)

  return encoding.encode((encoder) => {
    for (const number of [1, count, first.client, first.clock]) encoding.writeVarUint(encoder, number)
    for (const { items } of additions) encoding.writeUint8Array(encoder, items)
    encoding.writeVarUint(encoder, 0)
  })
}

/** An update ends with its deletions. No deletion has a length of 0, so a last byte of 0 means that there are none. */
function readAddition(update: Uint8Array) {
  const decoder = decoding.createDecoder(update)
  const next = () => decoding.readVarUint(decoder)
  if (update.at(-1) !== 0 || next() !== 1) return undefined
  const [itemCount, client, clock] = [next(), next(), next()]
  return { itemCount, client, clock, items: update.subarray(decoder.pos, -1) }
}
