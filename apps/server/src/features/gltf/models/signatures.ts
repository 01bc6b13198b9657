// What a file is, by how it begins. Names are not to be trusted.
import { decodeText } from '@manyhands/protocol/uploads'
import { fileTypeFromBuffer } from 'file-type'

const OTHER_FORMATS: Record<string, string> = {
  fbx: 'an FBX file',
  blend: 'a Blender file',
  stl: 'an STL file',
  rar: 'a RAR archive',
  '7z': 'a 7-Zip archive',
  zip: 'a zip',
}

const startOf = (bytes: Uint8Array) => decodeText(bytes.subarray(0, 256), { fatal: false })

export const isGlb = (bytes: Uint8Array) => startOf(bytes).startsWith('glTF')
/** A comment is a mistake, but one in a JSON file. */
export const isJson = (bytes: Uint8Array) => /^[\0\s]*(\{|\/[/*])/.test(startOf(bytes))
export const isLfsPointer = (bytes: Uint8Array) => startOf(bytes).startsWith('version https://git-lfs')
export const LFS_POINTER = 'a Git LFS pointer, not the file itself. Run “git lfs pull”'

/** file-type knows only the first version of KTX. */
export const mediaTypeOf = async (bytes: Uint8Array) =>
  startOf(bytes).startsWith('KTX 20', 1) ? 'image/ktx2' : (await typeOf(bytes))?.mime

/** It reads on into a zip to tell which kind, and throws if that is cut short. */
const typeOf = (bytes: Uint8Array) => fileTypeFromBuffer(bytes).catch(() => undefined)

/** Why a file that is neither a .glb nor JSON is of no use, to follow its name. */
export async function whyNotModel(bytes: Uint8Array): Promise<string> {
  if (bytes.length === 0) return 'is empty'
  if (isLfsPointer(bytes)) return `is ${LFS_POINTER}`
  if (/^\s*<(!doctype html|html)/i.test(startOf(bytes))) return 'is a web page, not glTF. Download the file itself'
  const type = await typeOf(bytes)
  const kind = type?.mime.startsWith('image/') ? 'an image' : OTHER_FORMATS[type?.ext ?? '']
  return `is ${kind ? `${kind}, ` : ''}not glTF. Export the model as .glb or .gltf`
}
