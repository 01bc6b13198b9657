import {
  type EntityId,
  type ExportFormat,
  LIMITS,
  ManyhandsError,
  megabytes,
  type PlainScene,
} from '@manyhands/protocol'
import { assetsOfPrefabs, plainScene } from '@manyhands/scene'
import type { Ask } from '../../../base/jobs.ts'
import { spool } from '../../../base/spooled.ts'
import { type SceneCopy, sceneThen } from '../../../rooms/elsewhere/scene-copy.ts'
import { type ExportOptions, exportFile } from '../export/export-file.ts'
import { Selection } from '../export/selection.ts'
import { fileStem } from '../models/file-names.ts'

export const MEDIA_TYPES: Record<ExportFormat, string> = {
  glb: 'model/gltf-binary',
  gltf: 'model/gltf+json',
  json: 'application/json',
  zip: 'application/zip',
}

/** Reads one of the scene's models by its hash, if it is there. */
type ReadAsset = Ask<string, Uint8Array | undefined>

interface ExportInput {
  copy: SceneCopy
  name: string
  options: ExportOptions
  /** Gives a form that has the report too. */
  withReport: boolean
  /** Where a large answer waits for its reader. */
  file: string
}

export async function exportScene({ copy, name, options, withReport, file }: ExportInput, readAsset: ReadAsset) {
  const then = sceneThen(copy)
  const scene = withPlacedModels(plainScene(then, name), options)
  const models = await readModels(scene, options, readAsset)
  const { bytes, notes, importable, lacksModels } = await exportFile(scene, models, options, then)
  const fileName = `${fileStem(titleOf(scene, options.select), 'scene')}.${options.format}`
  const plain = { type: MEDIA_TYPES[options.format], bytes }
  const answer = withReport ? await asForm(plain, { fileName, notes, importable }) : plain
  return { ...(await spool(file, answer.bytes)), type: answer.type, fileName, noteCount: notes.length, lacksModels }
}

async function asForm({ type, bytes }: { type: string; bytes: Uint8Array }, report: object) {
  const form = new FormData()
  form.set('report', JSON.stringify(report))
  form.set('file', new Blob([bytes as Uint8Array<ArrayBuffer>], { type }), 'export')
  const response = new Response(form)
  return { type: String(response.headers.get('content-type')), bytes: new Uint8Array(await response.arrayBuffer()) }
}

/** A selection has a name of its own, so that it is not saved over the level. */
function titleOf({ name, entities }: PlainScene, select: readonly EntityId[] | undefined): string {
  if (!select) return name
  const only = select.length === 1 ? entities.find(({ id }) => id === select[0])?.name : undefined
  return only && only !== name ? only : `${name} selection`
}

async function readModels(scene: PlainScene, options: ExportOptions, readAsset: ReadAsset) {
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
  return models
}

/** A model that was deleted or undone is still on the scene's list, and is nothing for an export to give away. */
function withPlacedModels(scene: PlainScene, { unplaced }: ExportOptions): PlainScene {
  const placed = new Set(Object.values(scene.deletedModels))
  for (const { content } of scene.entities) if (content.kind === 'model') placed.add(content.asset)
  for (const asset of assetsOfPrefabs(scene)) placed.add(asset)
  for (const { model } of Object.values(scene.componentTypes ?? {})) if (model) placed.add(model)
  return {
    ...scene,
    assets: Object.fromEntries(
      Object.entries(scene.assets).filter(([id, { kept }]) => placed.has(id) || (unplaced && kept)),
    ),
  }
}

function neededHashes(scene: PlainScene, { format, ...choice }: ExportOptions): Set<string> {
  if (format === 'glb' || format === 'gltf') {
    // Only a model's file says whether it is that which hides a part.
    const selection = new Selection(scene, choice, () => true)
    return new Set(selection.taken.flatMap((entity) => selection.assetOf(entity)?.hash ?? []))
  }
  if (choice.preset) throw new ManyhandsError('bad-request', 'A preset exports as .glb or .gltf only.')
  if (choice.select) throw new ManyhandsError('bad-request', 'A selection exports as .glb or .gltf only.')
  return new Set(format === 'zip' ? Object.values(scene.assets).map(({ hash }) => hash) : [])
}
