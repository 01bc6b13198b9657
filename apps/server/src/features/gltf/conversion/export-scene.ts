import { createHash } from 'node:crypto'
import { LIMITS, ManyhandsError, megabytes, type PlainScene, stringifyExact } from '@manyhands/protocol'
import manifest from '../../../../../../package.json' with { type: 'json' }
import type { ExportOptions } from '../export/export-file.ts'
import { Selection } from '../export/selection.ts'

/** Reads one of the scene's models by its hash, if it is there. */
type ReadAsset = (hash: string) => Promise<Uint8Array | undefined>

/** The input of an export job for any plain scene, be it a room's present or a checkpoint. */
export async function exportInput(scene: PlainScene, options: ExportOptions, readAsset: ReadAsset) {
  const models = new Map<string, Uint8Array | undefined>()
  let total = 0
  for (const hash of neededHashes(scene, options)) {
    const bytes = await readAsset(hash)
    models.set(hash, bytes)
    total += bytes?.length ?? 0
    if (total > LIMITS.unpackedBytes) {
      const limit = megabytes(LIMITS.unpackedBytes)
      throw new ManyhandsError('too-large', `The models come to more than ${limit}. Export a selection, or .json.`)
    }
  }
  // As text, a large scene crosses to the thread several times faster.
  return { scene: stringifyExact(scene), models, options }
}

/** Changes whenever the export's bytes would, as long as no model's file is lost. */
export const exportTag = (scene: PlainScene, options: ExportOptions) =>
  `"${createHash('sha256')
    .update(stringifyExact([manifest.version, options, scene]))
    .digest('base64url')}"`

/** A model that was deleted or undone is still on the scene's list, and is nothing for an export to give away. */
export function withPlacedModels(scene: PlainScene): PlainScene {
  const placed = new Set(Object.values(scene.deletedModels))
  for (const { content } of scene.entities) if (content.kind === 'model') placed.add(content.asset)
  for (const { model } of Object.values(scene.componentTypes ?? {})) if (model) placed.add(model)
  return { ...scene, assets: Object.fromEntries(Object.entries(scene.assets).filter(([id]) => placed.has(id))) }
}

function neededHashes(scene: PlainScene, { format, ...choice }: ExportOptions): Set<string> {
  if (format === 'glb' || format === 'gltf') {
    // Only a model's file says whether it is that which hides a part.
    const selection = new Selection(scene, choice, () => true)
    return new Set(selection.taken.flatMap((entity) => selection.assetOf(entity)?.hash ?? []))
  }
  if (choice.select) throw new ManyhandsError('bad-request', 'A selection exports as .glb or .gltf only.')
  return new Set(format === 'zip' ? Object.values(scene.assets).map(({ hash }) => hash) : [])
}
