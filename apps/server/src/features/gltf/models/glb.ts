import { stringifyExact } from '@manyhands/protocol'
import { parseJson } from './json-text.ts'
import { FileProblem } from './problem.ts'
import { isGlb } from './signatures.ts'

const MAGIC = 'glTF'
const HEADER_BYTES = 12
const CHUNK_HEADER_BYTES = 8

const asBuffer = (bytes: Uint8Array) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
export const alignedTo4 = (length: number) => Math.ceil(length / 4) * 4

export interface GltfFile {
  json: unknown
  binary?: Uint8Array
  /** It is a .glb that any loader can split. */
  isSoundGlb: boolean
  /** The types of a .glb's chunks that glTF does not define. */
  otherChunks?: string[]
}

export const readGltfFile = (bytes: Uint8Array): GltfFile =>
  isGlb(bytes) ? readGlb(bytes) : { json: parseJson(bytes), isSoundGlb: false }

/** Splits a file that begins as binary glTF does into its JSON and its binary chunk. */
export function readGlb(bytes: Uint8Array): GltfFile {
  const file = asBuffer(bytes)
  if (file.length < HEADER_BYTES) throw new FileProblem('is truncated')
  const [version, length] = [file.readUInt32LE(4), file.readUInt32LE(8)]
  if (version !== 2) throw new FileProblem(`is glTF ${version}.0. Export it again as glTF 2.0`)
  if (length > file.length) throw new FileProblem(`is truncated: it has ${file.length} of its ${length} bytes`)

  const chunks = new Map<string, Buffer>()
  const otherChunks = new Set<string>()
  for (let at = HEADER_BYTES; at < length; ) {
    const start = at + CHUNK_HEADER_BYTES
    const end = start > length ? Number.POSITIVE_INFINITY : start + file.readUInt32LE(at)
    if (end > length) throw new FileProblem('is damaged: a chunk runs past the end of the file')
    const type = file.toString('latin1', at + 4, start)
    if (type === 'JSON' || type === 'BIN\0') chunks.set(type, file.subarray(start, end))
    else if (end > start) otherChunks.add(type.replace(/[^ -~]/g, ''))
    at = end
  }

  const json = chunks.get('JSON')
  if (!json) throw new FileProblem('is damaged: it has no JSON chunk')
  // Some writers pad the JSON with zeros where they should use spaces.
  const text = json.subarray(0, json.findLastIndex((byte) => byte !== 0) + 1)
  return {
    json: parseJson(text),
    binary: chunks.get('BIN\0'),
    isSoundGlb: !json.includes(0),
    otherChunks: [...otherChunks],
  }
}

/** Of a .glb that `writeGlb` has written. */
export function jsonChunkOf(glb: Uint8Array) {
  const start = HEADER_BYTES + CHUNK_HEADER_BYTES
  return glb.subarray(start, start + asBuffer(glb).readUInt32LE(HEADER_BYTES))
}

/** `binary` is the binary chunk in pieces, which come to a multiple of 4 bytes. */
export function writeGlb(json: object, binary: readonly Uint8Array[]): Uint8Array {
  const text = Buffer.from(stringifyExact(json))
  const pieces = [
    ...chunk('JSON', [text, Buffer.alloc(alignedTo4(text.length) - text.length, ' ')]),
    ...(binary.length > 0 ? chunk('BIN\0', binary) : []),
  ]
  return Buffer.concat([Buffer.from(MAGIC), uint32(2), uint32(HEADER_BYTES + lengthOf(pieces)), ...pieces])
}

const chunk = (type: string, data: readonly Uint8Array[]) => [uint32(lengthOf(data)), Buffer.from(type), ...data]
const lengthOf = (pieces: readonly Uint8Array[]) => pieces.reduce((sum, { length }) => sum + length, 0)

function uint32(value: number) {
  const bytes = Buffer.alloc(4)
  bytes.writeUInt32LE(value)
  return bytes
}
