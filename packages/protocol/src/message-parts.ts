// A WebSocket tells of a message only once it is whole. On a slow link a large one would look like silence, and a
// server would unmask it in one go. So between our own client and the server, a large message travels in parts.
import * as decoding from 'lib0/decoding'
import * as encoding from 'lib0/encoding'
import { TAG } from './codec.ts'
import { ManyhandsError } from './errors.ts'

/** Half a second on a link of 32 kB/s. */
const PART_BYTES = 16 * 1024
const WHOLE_UP_TO_BYTES = 2 * PART_BYTES

/**
 * Each part is a head with the length of the whole message, and then its next bytes. They are given apart, so that
 * nothing is copied. A small message is its only part, and has no head.
 */
export function partsOfMessage(message: Uint8Array): Uint8Array[][] {
  if (message.length <= WHOLE_UP_TO_BYTES) return [[message]]
  const head = encoding.encode((encoder) => {
    for (const number of [TAG.part, message.length]) encoding.writeVarUint(encoder, number)
  })
  return Array.from({ length: Math.ceil(message.length / PART_BYTES) }, (_, index) => [
    head,
    message.subarray(index * PART_BYTES, (index + 1) * PART_BYTES),
  ])
}

/** Puts together what one connection sends. */
export class MessageJoiner {
  readonly #maxBytes: number
  #whole: Uint8Array | undefined
  #filled = 0

  constructor(maxBytes = Number.POSITIVE_INFINITY) {
    this.#maxBytes = maxBytes
  }

  /** Gives each message once it is whole. */
  add(bytes: Uint8Array): Uint8Array | undefined {
    if (bytes[0] !== TAG.part) return bytes
    const { length, piece } = readPart(bytes)
    if (length > this.#maxBytes) {
      throw new ManyhandsError('too-large', `A message may have ${this.#maxBytes / 2 ** 20} MB.`)
    }
    const whole = this.#whole ?? new Uint8Array(length)
    if (length !== whole.length || piece.length !== Math.min(PART_BYTES, length - this.#filled)) throw badPart()
    whole.set(piece, this.#filled)
    this.#filled += piece.length
    this.#whole = this.#filled < length ? whole : undefined
    if (this.#whole) return undefined
    this.#filled = 0
    return whole
  }
}

const badPart = () => new ManyhandsError('bad-request', 'Bad message: its parts do not fit together.')

function readPart(bytes: Uint8Array) {
  const decoder = decoding.createDecoder(bytes.subarray(1))
  try {
    const length = decoding.readVarUint(decoder)
    if (Number.isSafeInteger(length)) return { length, piece: bytes.subarray(1 + decoder.pos) }
  } catch {
    // It is cut short, or its length is no number.
  }
  throw badPart()
}
