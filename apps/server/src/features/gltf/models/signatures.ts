// What a file is, by how it begins. Names are not to be trusted.

const SIGNATURES = [
  ['glb', /^glTF/],
  ['zip', /^PK[^ -~]{2}/],
  ['an FBX file', /^Kaydara FBX|^; FBX/],
  ['a Blender file', /^BLENDER/],
  ['a USD file', /^PXR-USDC|^#usda/],
  ['an STL file', /^solid /],
  ['a RAR archive', /^Rar!/],
  ['a 7-Zip archive', /^7z\xbc\xaf/],
  ['a Git LFS pointer', /^version https:\/\/git-lfs/],
  ['a web page', /^\s*<(!doctype html|html)/i],
  // After any byte order mark, and any zero byte of UTF-16. A comment is a mistake, but one in a JSON file.
  ['json', /^[\xef\xbb\xbf\xfe\xff\0\s]*(\{|\/[/*])/],
  ['image/png', /^\x89PNG/],
  ['image/jpeg', /^\xff\xd8\xff/],
  ['image/webp', /^RIFF.{4}WEBP/s],
  ['image/avif', /^.{4}ftypavi[fs]/s],
  ['image/ktx2', /^\xabKTX 20/],
] as const

export function kindOf(bytes: Uint8Array) {
  const start = String.fromCharCode(...bytes.subarray(0, 256))
  return SIGNATURES.find(([, pattern]) => pattern.test(start))?.[0]
}

/** Why a file that is neither a .glb nor JSON is of no use, to follow its name. */
export function whyNotModel(bytes: Uint8Array): string {
  if (bytes.length === 0) return 'is empty'
  const kind = kindOf(bytes)?.replace(/^image.*/, 'an image')
  if (kind === 'a Git LFS pointer') return `is ${kind}, not the file itself. Run “git lfs pull”`
  return `is ${kind?.includes(' ') ? `${kind}, ` : ''}not glTF. Export the model as .glb or .gltf`
}
