// An engine that lacks one required extension refuses the whole level, so a preset's meshes are plain glTF.
import type { DecoderModule, Mesh } from 'draco3dgltf'
import { denormalized, type OpenModel, readStored, readView } from '../../models/accessors.ts'
import { meshoptOf } from '../../models/binary.ts'
import { forgetExtensions } from '../../models/extensions.ts'
import { type Accessor, COMPONENT_COUNTS, FLOAT, type Gltf } from '../../models/gltf-schema.ts'
import { FileProblem } from '../../models/problem.ts'
import { ARRAY_BUFFER, boundsOfPoints, ELEMENT_ARRAY_BUFFER, UNSIGNED_INT, UNSIGNED_SHORT } from '../write-geometry.ts'

const DRACO = 'KHR_draco_mesh_compression'
const ENCODINGS = new Set([DRACO, 'EXT_meshopt_compression', 'KHR_meshopt_compression', 'KHR_mesh_quantization'])
/** The attributes that `KHR_mesh_quantization` gives more types. */
const QUANTIZABLE = /^(POSITION|NORMAL|TANGENT|TEXCOORD_\d+)$/

type Primitive = NonNullable<Gltf['meshes']>[number]['primitives'][number] & { indices?: number; mode?: number }
type Packed = { bufferView: number; attributes?: Record<string, number> }
interface Decoding extends OpenModel {
  buffers: (Uint8Array | undefined)[]
}

let draco: Promise<DecoderModule> | undefined
export function loadDraco() {
  draco ??= import('draco3dgltf').then(({ default: { createDecoderModule } }) => createDecoderModule())
  return draco
}

/** Changes the model's JSON in place. What is decoded goes in buffers that are added. */
export function decodeMeshes({ gltf, buffers }: OpenModel, draco: DecoderModule): OpenModel {
  const model: Decoding = { gltf, buffers: [...buffers] }
  for (const [index, view] of (gltf.bufferViews ?? []).entries()) {
    if (meshoptOf(view)) Object.assign(view, { byteOffset: 0, buffer: model.buffers.push(readView(model, index)) - 1 })
  }
  const primitives = gltf.meshes?.flatMap((mesh) => mesh.primitives) ?? []
  const packed = primitives.map((primitive) => primitive.extensions?.[DRACO] as Packed | undefined)
  forgetExtensions(gltf, ENCODINGS)

  for (const [at, primitive] of primitives.entries()) {
    if (packed[at]) decodeDraco(model, primitive, packed[at], draco)
    for (const attributes of [primitive.attributes, ...(primitive.targets ?? [])]) {
      for (const [name, index] of Object.entries(attributes)) {
        const accessor = gltf.accessors?.[index]
        if (!accessor || accessor.componentType === FLOAT || !QUANTIZABLE.test(name)) continue
        const values = Float32Array.from(readStored(model, accessor), (value) => denormalized(accessor, value))
        const isDirection = attributes === primitive.attributes && (name === 'NORMAL' || name === 'TANGENT')
        if (isDirection) normalize(values, COMPONENT_COUNTS[accessor.type])
        store(model, Object.assign(accessor, { componentType: FLOAT, normalized: undefined }), values)
      }
    }
  }
  return model
}

function decodeDraco(model: Decoding, primitive: Primitive, packed: Packed, draco: DecoderModule) {
  const damaged = new FileProblem(`is damaged: the Draco data of buffer view ${packed.bufferView} cannot be decoded`)
  const [decoder, buffer, mesh] = [new draco.Decoder(), new draco.DecoderBuffer(), new draco.Mesh()]
  try {
    const bytes = readView(model, packed.bufferView)
    buffer.Init(new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length), bytes.length)
    if (!decoder.DecodeBufferToMesh(buffer, mesh).ok() || mesh.num_faces() === 0) throw damaged

    model.gltf.accessors ??= []
    const { accessors } = model.gltf
    for (const [name, id] of Object.entries(packed.attributes ?? {})) {
      const declared = accessors[primitive.attributes[name] ?? -1]
      if (!declared) continue
      const [attribute, width] = [decoder.GetAttributeByUniqueId(mesh, id), COMPONENT_COUNTS[declared.type]]
      if (!(attribute as { ptr?: number }).ptr || attribute.num_components() !== width) throw damaged
      const [Values, type] = arrayFor(declared, draco)
      const read = (at: number, size: number) =>
        decoder.GetAttributeDataArrayForAllPoints(mesh, attribute, type, size, at)
      const values = new Values(fromHeap(draco, mesh.num_points() * width * Values.BYTES_PER_ELEMENT, read))
      // Primitives may declare one accessor, and hold different data.
      const accessor = store(model, { ...declared, count: mesh.num_points() }, values)
      primitive.attributes[name] = accessors.push(accessor) - 1
    }
    primitive.indices =
      accessors.push(indicesOf(model, mesh, (at, size) => decoder.GetTrianglesUInt32Array(mesh, size, at), draco)) - 1
    primitive.mode = undefined
  } finally {
    for (const each of [mesh, buffer, decoder]) draco.destroy(each)
  }
}

type Fill = (pointer: number, byteLength: number) => void

function indicesOf(model: Decoding, mesh: Mesh, fill: Fill, draco: DecoderModule) {
  const wide = new Uint32Array(fromHeap(draco, mesh.num_faces() * 12, fill))
  const isShort = mesh.num_points() < 0xffff
  const accessor: Accessor = {
    type: 'SCALAR',
    componentType: isShort ? UNSIGNED_SHORT : UNSIGNED_INT,
    count: wide.length,
  }
  return store(model, accessor, isShort ? Uint16Array.from(wide) : wide, ELEMENT_ARRAY_BUFFER)
}

function arrayFor({ componentType }: Accessor, draco: DecoderModule) {
  const arrays = {
    5120: [Int8Array, draco.DT_INT8],
    5121: [Uint8Array, draco.DT_UINT8],
    5122: [Int16Array, draco.DT_INT16],
    5123: [Uint16Array, draco.DT_UINT16],
    5125: [Uint32Array, draco.DT_UINT32],
    5126: [Float32Array, draco.DT_FLOAT32],
  } as const
  return arrays[componentType]
}

function fromHeap(draco: DecoderModule, byteLength: number, fill: Fill) {
  const pointer = draco._malloc(byteLength)
  fill(pointer, byteLength)
  const { buffer } = draco.HEAPU8.slice(pointer, pointer + byteLength)
  draco._free(pointer)
  return buffer
}

/** Gives an accessor a view of its own, and bounds that are exact. */
function store(
  model: Decoding,
  accessor: Accessor,
  values: ArrayBufferView & ArrayLike<number>,
  target = ARRAY_BUFFER,
) {
  const size = values.byteLength / accessor.count
  const isPadded = target === ARRAY_BUFFER && size % 4 !== 0
  const byteStride = isPadded ? size + 4 - (size % 4) : undefined
  const packed = new Uint8Array(values.buffer)
  const bytes = byteStride ? new Uint8Array(byteStride * accessor.count) : packed
  for (let at = 0; byteStride && at < accessor.count; at++) {
    bytes.set(packed.subarray(at * size, (at + 1) * size), at * byteStride)
  }
  model.gltf.bufferViews ??= []
  const view = { buffer: model.buffers.push(bytes) - 1, byteLength: bytes.length, byteStride, target }
  const bounds = accessor.min && accessor.type === 'VEC3' ? boundsOfPoints(values) : { min: undefined, max: undefined }
  const bufferView = model.gltf.bufferViews.push(view) - 1
  return Object.assign(accessor, { bufferView, byteOffset: undefined, sparse: undefined, ...bounds })
}

/** A direction in 8 bits is further from unit length than glTF lets one in floats be. */
function normalize(values: Float32Array, width: number) {
  for (let at = 0; at < values.length; at += width) {
    const direction = values.subarray(at, at + 3)
    const length = Math.hypot(...direction) || 1
    direction.set(direction.map((value) => value / length))
  }
}
