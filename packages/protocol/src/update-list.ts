import * as decoding from 'lib0/decoding'
import * as encoding from 'lib0/encoding'

/** lib0's encoder would copy each byte twice, which shows with megabytes. */
export function concatBytes(pieces: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0))
  let filled = 0
  for (const piece of pieces) {
    whole.set(piece, filled)
    filled += piece.length
  }
  return whole
}

/** Yjs updates one after another, each behind its length. Merging them would mean decoding them all. */
export const packUpdates = (updates: readonly Uint8Array[]) =>
  concatBytes(updates.flatMap((update) => [lengthPrefix(update), update]))

/** What goes in front of an update in such a list, for one that is too large to copy. */
export const lengthPrefix = ({ length }: Uint8Array) =>
  encoding.encode((encoder) => encoding.writeVarUint(encoder, length))

export function unpackUpdates(bytes: Uint8Array): Uint8Array[] {
  const decoder = decoding.createDecoder(bytes)
  const updates = []
  while (decoding.hasContent(decoder)) updates.push(decoding.readVarUint8Array(decoder))
  return updates
}
