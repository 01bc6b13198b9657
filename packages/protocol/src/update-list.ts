import * as decoding from 'lib0/decoding'
import * as encoding from 'lib0/encoding'

/** Yjs updates one after another, each behind its length. Merging them would mean decoding them all. */
export const packUpdates = (updates: readonly Uint8Array[]) =>
  encoding.encode((encoder) => {
    for (const update of updates) encoding.writeVarUint8Array(encoder, update)
  })

/** What goes in front of an update in such a list, for one that is too large to copy. */
export const lengthPrefix = ({ length }: Uint8Array) =>
  encoding.encode((encoder) => encoding.writeVarUint(encoder, length))

export function unpackUpdates(bytes: Uint8Array): Uint8Array[] {
  const decoder = decoding.createDecoder(bytes)
  const updates = []
  while (decoding.hasContent(decoder)) updates.push(decoding.readVarUint8Array(decoder))
  return updates
}
