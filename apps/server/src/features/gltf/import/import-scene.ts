import type { Asset, Imported } from '@manyhands/protocol'
import { LockTable, placeImport, plan, Scene } from '@manyhands/scene'
import * as Y from 'yjs'
import type { HashedFile } from '../../../storage/asset-store.ts'
import { FileProblem, reading } from '../models/problem.ts'
import { notesOnStrays, readSceneText } from '../models/scene-text.ts'
import { listOf, noteOn } from '../models/wording.ts'
import type { Upload, UploadedFile } from './upload.ts'

/** Reads a scene's text, and the models that lie beside it. */
export function importScene(
  json: unknown,
  file: UploadedFile,
  upload: Upload,
  pack: (model: UploadedFile) => HashedFile,
): { imported: Imported; files: HashedFile[] } {
  const { name, entities, deletedModels, assets: listed } = readSceneText(json)
  const missing = Object.values(listed).filter((asset) => !upload.find(asset.file, file))
  if (missing.length > 0) {
    const names = listOf(missing.map((asset) => asset.file))
    throw new FileProblem(`needs ${names}, which did not come with it. Import a folder or a zip that has it all`)
  }

  const files: HashedFile[] = []
  const assets = new Map<string, Asset>()
  const changed = []
  for (const [id, asset] of Object.entries(listed)) {
    const model = upload.find(asset.file, file) as UploadedFile
    const { hash, bytes } = reading(model.path, () => pack(model))
    files.push({ hash, bytes })
    assets.set(id, { hash, name: asset.name })
    if (asset.hash !== undefined && asset.hash !== hash) changed.push(asset.file)
  }

  const scene = { name, entities, assets: Object.fromEntries(assets), deletedModels }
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
