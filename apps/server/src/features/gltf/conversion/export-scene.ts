import { createHash } from 'node:crypto'
import { LIMITS, ManyhandsError, type PlainScene } from '@manyhands/protocol'
import manifest from '../../../../../../package.json' with { type: 'json' }
import type { ExportedFile, ExportOptions } from '../export/export-file.ts'
import { notesOnLost } from '../export/file-notes.ts'
import { Selection } from '../export/selection.ts'
import { megabytes } from '../models/wording.ts'
import type { Converter } from './converter.ts'

/** Reads one of the scene's models by its hash, if it is there. */
type ReadAsset = (hash: string) => Promise<Uint8Array | undefined>

/** Exports any plain scene, be it a room's present or a checkpoint, off the rooms' thread. */
export async function exportScene(
  scene: PlainScene,
  options: ExportOptions,
  { readAsset, converter, signal }: { readAsset: ReadAsset; converter: Converter; signal?: AbortSignal },
): Promise<ExportedFile & { lacksModels: boolean }> {
  const hashes = neededHashes(scene, options)
  let lost: string[] = []
  const job = async () => {
    const models = await readAll(hashes, readAsset)
    lost = Object.values(scene.assets).flatMap(({ name, hash }) =>
      hashes.has(hash) && !models.has(hash) ? [name] : [],
    )
    // As text, a large scene crosses to the thread several times faster.
    return { scene: JSON.stringify(scene), models, options }
  }
  const { bytes, notes } = await converter.run('export', job, signal)
  return { bytes, notes: [...notesOnLost(lost), ...notes], lacksModels: lost.length > 0 }
}

/** Changes whenever the export's bytes would, as long as no model's file is lost. */
export const exportTag = (scene: PlainScene, options: ExportOptions) =>
  `"${createHash('sha256')
    .update(JSON.stringify([manifest.version, options, scene]))
    .digest('base64url')}"`

function neededHashes(scene: PlainScene, { format, ...choice }: ExportOptions): Set<string> {
  if (format === 'glb' || format === 'gltf') {
    const selection = new Selection(scene, choice)
    return new Set(selection.taken.flatMap((entity) => selection.assetOf(entity)?.hash ?? []))
  }
  if (choice.select) throw new ManyhandsError('bad-request', 'A selection exports as .glb or .gltf only.')
  return new Set(format === 'zip' ? Object.values(scene.assets).map(({ hash }) => hash) : [])
}

async function readAll(hashes: Iterable<string>, readAsset: ReadAsset) {
  const models = new Map<string, Uint8Array>()
  let total = 0
  for (const hash of hashes) {
    const bytes = await readAsset(hash)
    if (!bytes) continue
    models.set(hash, bytes)
    total += bytes.length
    if (total > LIMITS.unpackedBytes) {
      const limit = megabytes(LIMITS.unpackedBytes)
      throw new ManyhandsError('too-large', `The models come to more than ${limit}. Export a selection, or .json.`)
    }
  }
  return models
}
