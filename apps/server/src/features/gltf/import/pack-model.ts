import { createHash } from 'node:crypto'
import { LIMITS } from '@manyhands/protocol'
import type { HashedFile } from '../../../storage/asset-store.ts'
import { BinaryWriter, isMeshoptFallback } from '../models/binary.ts'
import { checkGltf } from '../models/check-gltf.ts'
import { type GltfFile, readGlb, writeGlb } from '../models/glb.ts'
import { asGltf, type Gltf } from '../models/gltf-schema.ts'
import { notesOnRounded } from '../models/json-scan.ts'
import { parseJson } from '../models/json-text.ts'
import { FileProblem } from '../models/problem.ts'
import { kindOf, whyNotModel } from '../models/signatures.ts'
import type { OpenModel } from '../models/stored-model.ts'
import { listOf, noteOn } from '../models/wording.ts'
import { checkMeshopt } from './check-meshopt.ts'
import { mendTextures } from './mend-textures.ts'
import { isDataUri, isWebAddress, unescaped } from './paths.ts'
import type { Upload, UploadedFile } from './upload.ts'

/** The JSON of a .glb or of a text file, whatever the file is called. */
export function openFile(bytes: Uint8Array): GltfFile {
  const kind = kindOf(bytes)
  if (kind === 'glb') return readGlb(bytes)
  if (kind === 'json') return { ...parseJson(bytes), isSoundGlb: false }
  throw new FileProblem(whyNotModel(bytes))
}

export const urisOf = ({ buffers = [], images = [] }: Gltf) => [...buffers, ...images].flatMap(({ uri }) => uri ?? [])

/** Checks a model and makes it one self-contained .glb. One that already is keeps its bytes. */
export function packModel(file: UploadedFile, upload: Upload, opened = openFile(file.bytes)): HashedFile & OpenModel {
  const gltf = asGltf(opened.json)
  const sideFiles = readUris(urisOf(gltf), file, upload)
  const buffers = (gltf.buffers ?? []).map((buffer, index) => {
    const { uri, byteLength } = buffer
    if (uri === undefined && isMeshoptFallback(buffer)) return undefined
    const bytes = uri === undefined ? index === 0 && opened.binary : sideFiles.get(uri)
    if (bytes && bytes.length >= byteLength) return bytes.subarray(0, byteLength)
    const what = uri === undefined || isDataUri(uri) ? `its buffer ${index}` : `“${unescaped(uri)}”`
    throw new FileProblem(`is truncated: ${what} has ${bytes ? bytes.length : 0} of its ${byteLength} bytes`)
  })
  checkGltf(gltf, buffers)
  checkMeshopt({ gltf, buffers })

  const mended = mendTextures(gltf, (index) => {
    const { uri, mimeType } = gltf.images?.[index] ?? {}
    const bytes = uri === undefined ? undefined : sideFiles.get(uri)
    return bytes ? kindOf(bytes) : mimeType
  })
  const mending = `“${file.path}”: Some textures had images that glTF allows only in an extension, and now use it`

  const isWhole = opened.isSoundGlb && sideFiles.size === 0 && mended.length === 0
  const { bytes, notes } = isWhole
    ? { bytes: file.bytes, notes: [] as string[] }
    : embed(file.path, { gltf, buffers }, sideFiles)
  const chunks = `“${file.path}”: glTF does not define these chunks, and an export leaves them out`
  notes.unshift(
    ...noteOn(mending, mended),
    ...noteOn(chunks, opened.otherChunks ?? []),
    ...notesOnRounded(file.path, opened.rounded),
  )
  for (const note of notes) upload.notes.add(note)
  return { gltf, buffers, bytes, hash: createHash('sha256').update(bytes).digest('hex') }
}

function readUris(uris: string[], from: UploadedFile, upload: Upload): Map<string, Uint8Array> {
  const found = new Map<string, Uint8Array>()
  const missing = []
  for (const uri of uris) {
    if (isWebAddress(uri)) {
      throw new FileProblem(
        `needs “${uri}”, and an import fetches nothing. Put that file beside it, and refer to it so`,
      )
    }
    const bytes = isDataUri(uri) ? decodeDataUri(uri) : upload.find(uri, from)?.bytes
    if (!bytes) missing.push(unescaped(uri))
    else if (kindOf(bytes) === 'a Git LFS pointer') {
      throw new FileProblem(`needs “${unescaped(uri)}”, which ${whyNotModel(bytes)}`)
    } else found.set(uri, bytes)
  }
  if (missing.length === 0) return found
  throw new FileProblem(
    `needs ${listOf(missing)}, which did not come with it. Import a folder or a zip that has it all`,
  )
}

function decodeDataUri(uri: string): Uint8Array {
  const comma = uri.indexOf(',')
  const data = uri
    .slice(comma + 1)
    .replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)))
  return Buffer.from(data, /;base64$/i.test(uri.slice(0, comma)) ? 'base64' : 'latin1')
}

/** Every index stays as it was, for the sake of extensions that we do not know. */
function embed(path: string, { gltf, buffers }: OpenModel, sideFiles: ReadonlyMap<string, Uint8Array>) {
  const binary = new BinaryWriter(LIMITS.modelBytes)
  const bufferViews = (gltf.bufferViews ?? []).map((view) => binary.copyView(view, buffers))
  const viewOf = new Map<Uint8Array, number>()
  const images = gltf.images?.map(({ uri, ...image }) => {
    const bytes = uri === undefined ? undefined : sideFiles.get(uri)
    if (uri === undefined || !bytes) return image
    const bufferView = viewOf.get(bytes) ?? bufferViews.push(binary.append(bytes)) - 1
    viewOf.set(bytes, bufferView)
    return { ...image, mimeType: imageType(bytes, uri, image.mimeType), bufferView }
  })
  const json = { ...gltf, images, bufferViews: bufferViews.length > 0 ? bufferViews : undefined }
  const notes = binary.label(path, gltf.buffers)
  return { bytes: writeGlb({ ...json, buffers: binary.buffers }, binary.pieces), notes }
}

function imageType(bytes: Uint8Array, uri: string, declared: string | undefined): string {
  const kind = kindOf(bytes)
  if (kind?.startsWith('image/')) return kind
  // Such as a DDS beside a PNG, for an extension that we only carry.
  const [, extension] = /\.(dds|gif|bmp|basis)$/i.exec(uri) ?? []
  if (extension && bytes.length > 0) return declared ?? `image/${extension.toLowerCase()}`
  const which = isDataUri(uri) ? 'an embedded image' : `the image “${unescaped(uri)}”`
  throw new FileProblem(`has ${which}, which is not PNG, JPEG, WebP, AVIF or KTX2`)
}
