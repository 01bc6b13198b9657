import * as decoding from 'lib0/decoding'
import * as Y from 'yjs'

/** The first byte of a value, in lib0's encoding. */
export const TAG = {
  bytes: 116,
  array: 117,
  object: 118,
  string: 119,
  bigint: 122,
  float64: 123,
  float32: 124,
  integer: 125,
}

const LONGEST_CACHED = 32
/** Short strings that were read lately, by hash. Ids, field names and the names of maps come again and again. */
const recent = new Array<string>(4_096).fill('')
/** One of each length, to be filled with character codes. */
const spellings = Array.from({ length: LONGEST_CACHED + 1 }, (_, length) => new Array<number>(length).fill(0))

/**
 * Reads an update just as Yjs's own decoder does. That one makes a view of the bytes for each string and float, keeps a
 * copy of each repeated string, and leaves room for 17 numbers in each vector: half the time and memory of a large scene.
 */
export class ValueDecoder extends Y.UpdateDecoderV1 {
  #view: DataView | undefined

  override readString(): string {
    const { arr: bytes, pos } = this.restDecoder
    const length = bytes[pos] ?? Number.POSITIVE_INFINITY
    const end = pos + 1 + length
    const ascii = length <= LONGEST_CACHED && end <= bytes.length ? readAscii(bytes, pos + 1, length) : undefined
    if (ascii === undefined) return super.readString()
    this.restDecoder.pos = end
    return ascii
  }

  override readAny(): unknown {
    const decoder = this.restDecoder
    switch (decoder.arr[decoder.pos++]) {
      case TAG.string:
        return this.readString()
      case TAG.float32:
        return this.#floats().getFloat32(this.#skip(4))
      case TAG.float64:
        return this.#floats().getFloat64(this.#skip(8))
      case TAG.array:
        return this.#readArray(decoding.readVarUint(decoder))
      case TAG.object:
        return this.#readObject(decoding.readVarUint(decoder))
      default:
        decoder.pos--
        return super.readAny()
    }
  }

  #readArray(length: number) {
    // A literal takes no more room than it needs.
    if (length === 1) return [this.readAny()]
    if (length === 2) return [this.readAny(), this.readAny()]
    if (length === 3) return [this.readAny(), this.readAny(), this.readAny()]
    if (length === 4) return [this.readAny(), this.readAny(), this.readAny(), this.readAny()]
    const items = []
    while (items.length < length) items.push(this.readAny())
    return items
  }

  #readObject(size: number) {
    const fields: Record<string, unknown> = {}
    for (let read = 0; read < size; read++) {
      const key = this.readString()
      fields[key] = this.readAny()
    }
    return fields
  }

  #floats() {
    const { buffer, byteOffset, length } = this.restDecoder.arr
    this.#view ??= new DataView(buffer, byteOffset, length)
    return this.#view
  }

  /** Gives the position before. */
  #skip(byteCount: number) {
    this.restDecoder.pos += byteCount
    return this.restDecoder.pos - byteCount
  }
}

/** Undefined if the bytes are not all ASCII. */
function readAscii(bytes: Uint8Array, start: number, length: number): string | undefined {
  const codes = spellings[length] ?? []
  let hash = 0
  for (let at = 0; at < length; at++) {
    const code = bytes[start + at] ?? 0
    if (code > 127) return undefined
    codes[at] = code
    hash = (Math.imul(hash, 31) + code) | 0
  }
  const place = hash & (recent.length - 1)
  const known = recent[place] ?? ''
  let isKnown = known.length === length
  for (let at = 0; isKnown && at < length; at++) isKnown = known.charCodeAt(at) === codes[at]
  if (!isKnown) recent[place] = String.fromCharCode(...codes)
  return recent[place]
}
