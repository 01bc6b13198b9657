import { isDeepStrictEqual } from 'node:util'
import { megabytes, noteOn } from '@manyhands/protocol'
import { alignedTo4 } from './glb.ts'
import type { BufferView, ByteRange, Gltf } from './gltf-schema.ts'
import { cloneJson } from './json-text.ts'
import { FileProblem } from './problem.ts'

/** The bytes of each of a file's buffers. One that only stands for meshopt's output has none. */
export type Buffers = readonly (Uint8Array | undefined)[]

const MESHOPT = ['EXT_meshopt_compression', 'KHR_meshopt_compression'] as const
type Meshopt = (typeof MESHOPT)[number]

export const meshoptOf = ({ extensions }: BufferView) => MESHOPT.map((name) => extensions?.[name]).find(Boolean)

export const bytesOf = (buffers: Buffers, { buffer, byteOffset = 0, byteLength }: ByteRange) =>
  buffers[buffer]?.subarray(byteOffset, byteOffset + byteLength)

/** Gathers buffer views from any number of buffers into one. Nothing is decoded, so every byte stays as it was. */
export class BinaryWriter {
  readonly pieces: Uint8Array[] = []
  readonly #maxBytes: number
  readonly #labels: Record<string, unknown> = {}
  #length = 0
  #fallback: { byteLength: number; extension: Meshopt } | undefined

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes
  }

  /** The document's `buffers`. */
  get buffers() {
    const fallbacks = (this.#fallback ? [this.#fallback] : []).map(({ byteLength, extension }) => ({
      byteLength,
      extensions: { [extension]: { fallback: true } },
    }))
    return this.#length > 0 ? [{ ...this.#labels, byteLength: this.#length }, ...fallbacks] : undefined
  }

  /** Once all is appended: takes on what a file's buffers say of themselves, and reports what there is no room for. */
  label(buffers: Gltf['buffers'] = []): string[] {
    const lost = []
    for (const [index, { uri: _, byteLength: __, extensions = {}, ...rest }] of buffers.entries()) {
      const others = Object.entries(extensions).filter(([name]) => !MESHOPT.includes(name as Meshopt))
      const labels = { ...rest, ...(others.length > 0 && { extensions: Object.fromEntries(others) }) }
      for (const [field, value] of Object.entries(labels)) {
        if (this.#length > 0 && !(field in this.#labels)) this.#labels[field] = value
        if (!isDeepStrictEqual(this.#labels[field], value)) lost.push(`buffers[${index}].${field}`)
      }
    }
    return noteOn('All data goes in one buffer, which has no room for these', lost)
  }

  append(bytes: Uint8Array): ByteRange {
    const byteOffset = this.#length
    this.#length += alignedTo4(bytes.length)
    if (this.#length > this.#maxBytes) throw new FileProblem(`comes to more than ${megabytes(this.#maxBytes)}`)
    this.pieces.push(bytes, new Uint8Array(this.#length - byteOffset - bytes.length))
    return { buffer: 0, byteOffset, byteLength: bytes.length }
  }

  /** Takes in the bytes of a view that has been checked, and gives the view of them here. */
  copyView(view: BufferView, from: Buffers): BufferView {
    const copy = cloneJson(view)
    const plain = bytesOf(from, view)
    if (plain) Object.assign(copy, this.append(plain))
    for (const extension of MESHOPT) {
      const range = copy.extensions?.[extension]
      if (!range) continue
      Object.assign(range, this.append(bytesOf(from, range) ?? new Uint8Array()))
      if (plain) continue
      this.#fallback ??= { byteLength: 0, extension }
      Object.assign(copy, { buffer: 1, byteOffset: this.#fallback.byteLength })
      this.#fallback.byteLength += alignedTo4(view.byteLength)
    }
    return copy
  }
}
