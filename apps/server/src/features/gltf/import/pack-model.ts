import { LIMITS, noteOn } from '@manyhands/protocol'
import { isDataUri, unescapedUri } from '@manyhands/protocol/uploads'
import { dataUriToBuffer } from 'data-uri-to-buffer'
import type { HashedFile } from '../../../storage/asset-store.ts'
import { mendBounds } from '../mend/bounds.ts'
import { mendGltf } from '../mend/mend-gltf.ts'
import { Mends } from '../mend/mends.ts'
import { mendValues } from '../mend/values.ts'
import { type OpenModel, readView } from '../models/accessors.ts'
import { BinaryWriter, meshoptOf } from '../models/binary.ts'
import { checkAccessors, checkHierarchy, checkRequired, checkViews } from '../models/check-gltf.ts'
import { hashOf } from '../models/file-names.ts'
import { type GltfFile, readGltfFile, writeGlb } from '../models/glb.ts'
import { asGltf, type Gltf } from '../models/gltf-schema.ts'
import { FileProblem } from '../models/problem.ts'
import { isGlb, isJson, mediaTypeOf, whyNotModel } from '../models/signatures.ts'
import type { Upload, UploadedFile } from './upload.ts'

export interface PackedModel extends HashedFile, OpenModel {
  /** What was mended or left out. */
  notes: string[]
}

/** The JSON of a .glb or of a text file, whatever the file is called. */
export async function openFile(bytes: Uint8Array): Promise<GltfFile> {
  if (isGlb(bytes) || isJson(bytes)) return readGltfFile(bytes)
  throw new FileProblem(await whyNotModel(bytes))
}

/** Checks and mends a model, and makes it one self-contained .glb. One that already is, and is sound, keeps its bytes. */
export async function packModel(file: UploadedFile, opened: GltfFile, upload: Upload): Promise<PackedModel> {
  const mends = new Mends()
  mendValues(opened.json, mends)
  const gltf = asGltf(opened.json)
  const hasUris = [...(gltf.buffers ?? []), ...(gltf.images ?? [])].some(({ uri }) => uri !== undefined)
  const read: ReadUri = (uri, byteLength) => {
    const found = isDataUri(uri) ? decodeDataUri(uri) : upload.find({ uri, byteLength }, file)
    return typeof found === 'string' ? found : found.bytes
  }

  const model = { gltf, buffers: readBuffers(gltf, opened.binary, read) }
  checkViews(model)
  // Decoding is the only way to learn that compressed data is sound.
  for (const index of gltf.bufferViews?.keys() ?? []) readView(model, index)
  const { sideFiles, lost } = await readImages(model, read, mends)
  mendGltf(gltf, mends, lost)
  checkRequired(gltf)
  checkAccessors(gltf)
  checkHierarchy(gltf)
  mendBounds(model, mends)

  const isWhole = opened.isSoundGlb && !hasUris && mends.notes.length === 0
  const { bytes, notes } = isWhole ? { bytes: file.bytes, notes: [] } : embed(model, sideFiles)
  const chunks = noteOn('glTF does not define these chunks, and an export leaves them out', opened.otherChunks ?? [])
  return { ...model, bytes, hash: hashOf(bytes), notes: [...mends.notes, ...chunks, ...notes] }
}

/** Gives the bytes, or else why there are none, in words that follow “which”. */
type ReadUri = (uri: string, byteLength?: number) => Uint8Array | string

function decodeDataUri(uri: string) {
  try {
    return { bytes: new Uint8Array(dataUriToBuffer(uri).buffer) }
  } catch {
    return 'is not a valid data URI'
  }
}

const shown = (uri: string) => (isDataUri(uri) ? 'data:…' : unescapedUri(uri))

/** A buffer that no view reads may be absent. Such is the one that stands for meshopt's output. */
function readBuffers({ buffers = [], bufferViews = [] }: Gltf, chunk: Uint8Array | undefined, read: ReadUri) {
  const needed = new Set(bufferViews.map((view) => (meshoptOf(view) ?? view).buffer))
  return buffers.map(({ uri, byteLength }, index) => {
    const bytes = uri === undefined ? (index === 0 && chunk) || new Uint8Array() : read(uri, byteLength)
    if (typeof bytes !== 'string' && bytes.length >= byteLength) return bytes.subarray(0, byteLength)
    if (!needed.has(index)) return undefined
    if (typeof bytes === 'string') {
      throw new FileProblem(`needs “${shown(uri ?? '')}”, which ${bytes}. Import a folder or a zip that has it all`)
    }
    const what = uri === undefined || isDataUri(uri) ? `its buffer ${index}` : `“${shown(uri)}”`
    throw new FileProblem(`is truncated: ${what} has ${bytes.length} of its ${byteLength} bytes`)
  })
}

/** Also sets each image's `mimeType` to what its bytes are. */
async function readImages(model: OpenModel, read: ReadUri, mends: Mends) {
  const sideFiles = new Map<string, Uint8Array>()
  const lost: object[] = []
  for (const [index, image] of (model.gltf.images ?? []).entries()) {
    const { uri, bufferView = -1, mimeType: declared } = image
    const bytes = uri === undefined ? readView(model, bufferView) : (sideFiles.get(uri) ?? read(uri))
    if (typeof bytes === 'string') {
      mends.add(`It is drawn without an image that ${bytes.replace(/\. Run .*/, '')}`, shown(uri ?? ''))
      lost.push(image)
      continue
    }
    if (uri !== undefined) sideFiles.set(uri, bytes)
    // Such as a DDS beside a PNG, for an extension that is only carried.
    const other = declared && !/png|jpeg|webp|avif|ktx2/.test(declared) ? declared : 'application/octet-stream'
    image.mimeType = (await mediaTypeOf(bytes)) ?? other
    if (uri === undefined && image.mimeType !== declared && image.mimeType !== other) {
      mends.add('These images were not of the type that the file gave', image.name || `images[${index}]`)
    }
  }
  return { sideFiles, lost }
}

/** Every index stays as it was, for the sake of extensions that we do not know. */
function embed({ gltf, buffers }: OpenModel, sideFiles: ReadonlyMap<string, Uint8Array>) {
  const binary = new BinaryWriter(LIMITS.modelBytes)
  const bufferViews = (gltf.bufferViews ?? []).map((view) => binary.copyView(view, buffers))
  const viewOf = new Map<Uint8Array, number>()
  const images = gltf.images?.map(({ uri, ...image }) => {
    const bytes = uri === undefined ? undefined : sideFiles.get(uri)
    if (!bytes) return image
    const bufferView = viewOf.get(bytes) ?? bufferViews.push(binary.append(bytes)) - 1
    viewOf.set(bytes, bufferView)
    return { ...image, bufferView }
  })
  const json = { ...gltf, images, bufferViews: bufferViews.length > 0 ? bufferViews : undefined }
  const notes = binary.label(gltf.buffers)
  return { bytes: writeGlb({ ...json, buffers: binary.buffers }, binary.pieces), notes }
}
