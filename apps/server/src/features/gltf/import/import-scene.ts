import { type Asset, type Imported, listOf, noteOn } from '@manyhands/protocol'
import { LockTable, placeImport, plan, Scene } from '@manyhands/scene'
import * as Y from 'yjs'
import type { HashedFile } from '../../../storage/asset-store.ts'
import { hashOf } from '../models/file-names.ts'
import { blame, FileProblem } from '../models/problem.ts'
import { notesOnStrays, readSceneText } from '../models/scene-text.ts'
import type { PackedModel } from './pack-model.ts'
import type { Upload, UploadedFile } from './upload.ts'

/** Stored models that the importer may read, by their hashes. */
export type HeldModels = ReadonlyMap<string, Uint8Array>

/** A scene's text came without these models. The import can be tried again with those that the server holds. */
export class ModelsWanted extends Error {
  readonly hashes: string[]

  constructor(hashes: string[]) {
    super('The scene’s models are wanted.')
    this.hashes = hashes
  }
}

/** Reads a scene's text, and its models: those that lie beside it, or else those in `held`. */
export async function importScene(
  json: unknown,
  file: UploadedFile,
  upload: Upload,
  held: HeldModels | undefined,
  pack: (model: UploadedFile) => Promise<PackedModel>,
): Promise<{ imported: Imported; files: HashedFile[] }> {
  const { $schema, format, version, assets: listed, ...rest } = readSceneText(json)
  const found = Object.entries(listed).map(([id, asset]) => {
    const beside = upload.find({ uri: asset.file }, file)
    const bytes = held?.get(asset.hash ?? '')
    return { id, asset, model: typeof beside === 'string' && bytes ? { path: asset.file, bytes } : beside }
  })
  const missing = found.filter(({ model }) => typeof model === 'string')
  if (missing.length > 0 && !held) throw new ModelsWanted(missing.flatMap(({ asset }) => asset.hash ?? []))

  const files: HashedFile[] = []
  const assets = new Map<string, Asset>()
  const changed = []
  for (const { id, asset, model } of found) {
    if (typeof model === 'string') {
      const names = listOf(missing.filter((other) => other.model === model).map((other) => other.asset.file))
      throw new FileProblem(`needs ${names}, which ${model}. Import a folder or a zip that has it all`)
    }
    const { hash, bytes } = await pack(model).catch((error) => blame(model.path, error))
    files.push({ hash, bytes })
    const { file: _, ...settings } = asset
    assets.set(id, { ...settings, hash })
    if (asset.hash !== undefined && asset.hash !== hash && asset.hash !== hashOf(model.bytes)) changed.push(asset.file)
  }

  const scene = { ...rest, assets: Object.fromEntries(assets) }
  const notes = [
    ...noteOn('These files have changed since the export. Parts whose nodes they now lack will be empty', changed),
    ...notesOnStrays(scene),
  ]
  const imported = { models: [], scene, notes }
  // The rules of the tree are the document's own: cycles, missing parents, limits.
  const empty = new Scene(new Y.Doc())
  const planned = plan(empty, [placeImport(imported)], new LockTable(empty).guard())
  if (!planned.ok) throw new FileProblem(`is not a valid scene: ${planned.message.replace(/\.$/, '')}`)
  return { imported, files }
}
