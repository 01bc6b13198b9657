import { type ExportFormat, LIMITS, ManyhandsError, type PlainScene } from '@manyhands/protocol'
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js'
import { assetFile, fileStem } from '../models/file-names.ts'
import { writeGlb } from '../models/glb.ts'
import { reading } from '../models/problem.ts'
import { notesOnStrays, writeSceneText } from '../models/scene-text.ts'
import { megabytes } from '../models/wording.ts'
import { exportGltf } from './export-gltf.ts'
import { notesOnSize } from './file-notes.ts'
import type { Choice } from './selection.ts'

export interface ExportOptions extends Choice {
  format: ExportFormat
}

export interface ExportedFile {
  bytes: Uint8Array
  /** Whatever could not be carried. */
  notes: string[]
}

/** Fixed, so that the same scene gives the same zip. */
const ZIP_DATE = new Date(2000, 0, 1)

/** The same arguments always give the same bytes. `models` holds stored files by their hashes. */
export async function exportFile(
  scene: PlainScene,
  models: ReadonlyMap<string, Uint8Array>,
  { format, ...choice }: ExportOptions,
): Promise<ExportedFile> {
  if (format === 'json') return { bytes: Buffer.from(writeSceneText(scene)), notes: notesOnStrays(scene) }
  if (format === 'zip') {
    const bytes = await zipScene(scene, models)
    return { bytes, notes: [...notesOnStrays(scene), ...notesOnSize(bytes.length)] }
  }
  const { json, binary, notes } = reading(scene.name, () => exportGltf(scene, (hash) => models.get(hash), choice))
  return { bytes: format === 'glb' ? writeGlb(json, binary) : writeEmbedded(json, binary), notes }
}

/** A .gltf with its bytes in a data URI, since one address can give only one file. */
function writeEmbedded(json: object & { buffers?: { byteLength: number }[] }, binary: Uint8Array[]): Uint8Array {
  const [first, ...others] = json.buffers ?? []
  if (first && first.byteLength > LIMITS.modelBytes) {
    throw new ManyhandsError('too-large', `A .gltf can embed at most ${megabytes(LIMITS.modelBytes)}. Export a .glb.`)
  }
  const uri = `data:application/octet-stream;base64,${Buffer.concat(binary).toString('base64')}`
  return Buffer.from(`${JSON.stringify({ ...json, buffers: first && [{ ...first, uri }, ...others] }, null, 2)}\n`)
}

async function zipScene(scene: PlainScene, models: ReadonlyMap<string, Uint8Array>): Promise<Uint8Array> {
  const files = new Map([
    [`${fileStem(scene.name, 'scene')}.json`, Buffer.from(writeSceneText(scene)) as Uint8Array | undefined],
    ...Object.values(scene.assets).map((asset) => [assetFile(asset), models.get(asset.hash)] as const),
  ])
  const zip = new ZipWriter(new Uint8ArrayWriter(), {
    useWebWorkers: false,
    lastModDate: ZIP_DATE,
    extendedTimestamp: false,
  })
  for (const [path, bytes] of files) if (bytes) await zip.add(path, new Uint8ArrayReader(bytes))
  return zip.close()
}
