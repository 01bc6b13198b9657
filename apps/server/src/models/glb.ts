/** Why a file cannot be used, as the rest of a sentence that begins with its name. */
export class ModelProblem extends Error {}

const HEADER_BYTES = 12
const CHUNK_HEADER_BYTES = 8

/** Files that people mistake for a .glb, by how they begin. */
const LOOKALIKES: [RegExp, string][] = [
  [/^Kaydara FBX|^; FBX/, 'an FBX file'],
  [/^BLENDER/, 'a Blender file'],
  [/^PK/, 'a zip archive'],
  [/^version https:\/\/git-lfs/, 'a Git LFS pointer'],
  [/^\s*\{/, 'JSON text'],
]

/** Splits a binary glTF file into its JSON and its binary chunk. */
export function readGlb(file: Buffer): { json: unknown; binary: Buffer | undefined } {
  if (file.length === 0) throw new ModelProblem('is empty')
  if (file.toString('latin1', 0, 4) !== 'glTF') {
    const start = new TextDecoder().decode(file.subarray(0, 64))
    const [, kind] = LOOKALIKES.find(([pattern]) => pattern.test(start)) ?? []
    throw new ModelProblem(`is ${kind ? `${kind}, ` : ''}not a binary glTF file. Export the model as .glb`)
  }
  if (file.length < HEADER_BYTES) throw new ModelProblem('is truncated')
  const [version, length] = [file.readUInt32LE(4), file.readUInt32LE(8)]
  if (version !== 2) throw new ModelProblem(`is glTF ${version}.0. Export it again as glTF 2.0`)
  if (length > file.length) throw new ModelProblem(`is truncated: it has ${file.length} of its ${length} bytes`)

  const chunks = new Map<string, Buffer>()
  for (let at = HEADER_BYTES; at < length; ) {
    const start = at + CHUNK_HEADER_BYTES
    const end = start > length ? Number.POSITIVE_INFINITY : start + file.readUInt32LE(at)
    if (end > length) throw new ModelProblem('is damaged: a chunk runs past the end of the file')
    const type = file.toString('latin1', at + 4, start)
    if (type === 'JSON' || type === 'BIN\0') chunks.set(type, file.subarray(start, end))
    at = end
  }

  try {
    return { json: JSON.parse(new TextDecoder().decode(chunks.get('JSON'))), binary: chunks.get('BIN\0') }
  } catch {
    throw new ModelProblem('is damaged: its JSON cannot be read')
  }
}
