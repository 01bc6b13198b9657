// Reads the numbers in a file that has passed its checks.
import { MeshoptDecoder } from 'meshoptimizer/decoder'
import { type Buffers, bytesOf, meshoptOf } from './binary.ts'
import { type Accessor, type BufferView, COMPONENT_BYTES, COMPONENT_COUNTS, type Gltf } from './gltf-schema.ts'
import { FileProblem } from './problem.ts'

/** Settles once a compressed view can be read. */
export const meshoptReady = MeshoptDecoder.ready

/** A glTF file with its bytes at hand. */
export interface OpenModel {
  gltf: Gltf
  buffers: Buffers
}

const READERS = {
  5120: 'getInt8',
  5121: 'getUint8',
  5122: 'getInt16',
  5123: 'getUint16',
  5125: 'getUint32',
  5126: 'getFloat32',
} as const
const NORMALIZED_MAX: Record<number, number> = { 5120: 127, 5121: 255, 5122: 32_767, 5123: 65_535 }

const decoded = new WeakMap<BufferView, Uint8Array>()

/** The bytes of a buffer view, decoded if meshopt has compressed them. */
export function readView({ gltf, buffers }: OpenModel, index: number): Uint8Array {
  const view = gltf.bufferViews?.[index]
  if (!view) return new Uint8Array()
  const packed = meshoptOf(view)
  if (!packed) return bytesOf(buffers, view) ?? new Uint8Array()
  const known = decoded.get(view)
  if (known) return known

  const { count, byteStride, mode, filter } = packed
  const bytes = new Uint8Array(Math.max(count * byteStride, view.byteLength))
  try {
    MeshoptDecoder.decodeGltfBuffer(
      bytes,
      count,
      byteStride,
      bytesOf(buffers, packed) ?? new Uint8Array(),
      mode,
      filter,
    )
  } catch {
    throw new FileProblem(`is damaged: the meshopt data of buffer view ${index} cannot be decoded`)
  }
  decoded.set(view, bytes)
  return bytes
}

/** Each column of a matrix begins at a multiple of 4 bytes. */
export function elementBytes({ type, componentType }: Pick<Accessor, 'type' | 'componentType'>): number {
  const [components, bytes] = [COMPONENT_COUNTS[type], COMPONENT_BYTES[componentType]]
  const columns = Math.sqrt(components)
  return type.startsWith('MAT') ? columns * 4 * Math.ceil((columns * bytes) / 4) : components * bytes
}

/** Every component of every element, as stored. */
export function readStored(model: OpenModel, accessor: Accessor): Float64Array {
  const width = COMPONENT_COUNTS[accessor.type]
  const values = readElements(model, accessor)
  const { sparse } = accessor
  if (!sparse) return values
  const { count } = sparse
  const replacements = readElements(model, { ...accessor, byteOffset: 0, ...sparse.values, count })
  for (const [at, index] of readElements(model, { ...sparse.indices, type: 'SCALAR', count }).entries()) {
    if (index < accessor.count) values.set(replacements.subarray(at * width, (at + 1) * width), index * width)
  }
  return values
}

/** What a stored component stands for. */
export const denormalized = ({ normalized, componentType }: Accessor, value: number) =>
  normalized ? Math.max(-1, value / (NORMALIZED_MAX[componentType] ?? 1)) : value

/** The elements that an accessor stands for. None, if there is no such accessor. */
export function readAccessor(model: OpenModel, index: number | undefined): number[][] {
  const accessor = model.gltf.accessors?.[index ?? -1]
  if (!accessor) return []
  const width = COMPONENT_COUNTS[accessor.type]
  const values = readStored(model, accessor).map((value) => denormalized(accessor, value))
  return Array.from({ length: accessor.count }, (_, at) => [...values.subarray(at * width, (at + 1) * width)])
}

function readElements(model: OpenModel, accessor: Accessor): Float64Array {
  const { bufferView, byteOffset = 0, componentType, type, count } = accessor
  const width = COMPONENT_COUNTS[type]
  const values = new Float64Array(count * width)
  if (bufferView === undefined) return values
  const bytes = readView(model, bufferView)
  const data = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  const stride = model.gltf.bufferViews?.[bufferView]?.byteStride ?? elementBytes(accessor)
  const [read, size] = [READERS[componentType], COMPONENT_BYTES[componentType]]
  for (let at = 0; at < count; at++) {
    for (let component = 0; component < width; component++) {
      values[at * width + component] = data[read](byteOffset + at * stride + component * size, true)
    }
  }
  return values
}
