import {
  type ExportFormat,
  type ExportPreset,
  LIMITS,
  ManyhandsError,
  megabytes,
  type PlainScene,
  stringifyExact,
} from '@manyhands/protocol'
import { type SceneView, shownNodesOf } from '@manyhands/scene'
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js'
import { checkHierarchy } from '../models/check-gltf.ts'
import { assetFile, fileStem, hashOf } from '../models/file-names.ts'
import { jsonChunkOf, writeGlb } from '../models/glb.ts'
import type { Gltf } from '../models/gltf-schema.ts'
import { checkValueCount } from '../models/json-text.ts'
import { FileProblem, reading } from '../models/problem.ts'
import { notesOnStrays, writeSceneText } from '../models/scene-text.ts'
import { notesOnWeight } from './animations.ts'
import { exportGltf } from './export-gltf.ts'
import { notesOnLost, notesOnSize, notesOnTrimmed } from './file-notes.ts'
import { loadDraco } from './game/decode.ts'
import { Level } from './game/level.ts'
import type { Choice } from './selection.ts'
import { Shapes } from './shapes.ts'
import { trimModel } from './trim-model.ts'

export interface ExportOptions extends Choice {
  format: ExportFormat
  preset?: ExportPreset
  /** Whether to go on without a model whose stored file is lost. */
  partial?: boolean
  /** Whether scene text takes the models that are kept, but not placed. */
  unplaced?: boolean
  /** Whether a .zip has each model without the nodes that are deleted. */
  trims?: boolean
}

/** The file of each model that an export needs, by its hash, if the server still has it. */
export type StoredModels = ReadonlyMap<string, Uint8Array | undefined>

interface ExportedFile {
  bytes: Uint8Array
  /** Whatever could not be carried. */
  notes: string[]
  /** False if it is past a limit of the import. */
  importable: boolean
  lacksModels: boolean
}

/** Fixed, so that the same scene gives the same zip. */
const ZIP_DATE = new Date(2000, 0, 1)

/** The same arguments always give the same bytes. Components and deleted parts are read from `view`, the same scene. */
export async function exportFile(
  scene: PlainScene,
  stored: StoredModels,
  options: ExportOptions,
  view?: SceneView,
): Promise<ExportedFile> {
  // A file that has been damaged is as good as lost.
  const models = new Map([...stored].filter(([hash, bytes]) => bytes && hashOf(bytes) === hash))
  const lost = Object.values(scene.assets).filter(({ hash }) => stored.has(hash) && !models.has(hash))
  const onLost = notesOnLost(
    lost.map(({ name }) => name),
    options.partial,
  )

  const trimmed = []
  for (const [hash, whole] of options.format === 'zip' && options.trims ? models : []) {
    const shown = view && shownNodesOf(view, hash)
    const bytes = whole && shown && trimModel(whole, shown)
    if (!bytes) continue
    models.set(hash, bytes)
    trimmed.push(...Object.values(scene.assets).flatMap((asset) => (asset.hash === hash ? asset.name : [])))
  }

  const { bytes, notes, pastLimits = [] } = await write(scene, models, options, view)
  const refusals = [...notesOnSize(bytes.length), ...pastLimits]
  const importable = refusals.length === 0 && !(options.format === 'zip' && lost.length > 0)
  return {
    bytes,
    notes: [...onLost, ...notesOnTrimmed(trimmed), ...refusals, ...notes],
    importable,
    lacksModels: lost.length > 0,
  }
}

async function write(scene: PlainScene, models: StoredModels, { format, ...choice }: ExportOptions, view?: SceneView) {
  if (format === 'json') return { bytes: Buffer.from(writeSceneText(scene)), notes: notesOnStrays(scene) }
  if (format === 'zip') return { bytes: await zipScene(scene, models), notes: notesOnStrays(scene) }
  const shapes = await Shapes.of(scene)
  const gameplay = { level: view && new Level(view, scene, choice), draco: choice.preset && (await loadDraco()) }
  const { json, binary, notes } = reading(scene.name, () =>
    exportGltf(scene, (hash) => models.get(hash), choice, shapes, gameplay),
  )
  const glb = writeGlb(json, binary)
  return {
    bytes: format === 'glb' ? glb : writeEmbedded(json, binary),
    notes: [...notes, ...notesOnWeight(json, glb.length)],
    pastLimits: notesOnLimits(json, glb),
  }
}

function notesOnLimits(json: Gltf, glb: Uint8Array): string[] {
  try {
    checkHierarchy(json)
    checkValueCount(jsonChunkOf(glb))
    return []
  } catch (error) {
    if (error instanceof FileProblem) return [`This export ${error.message}, so it cannot be imported back.`]
    throw error
  }
}

/** A .gltf with its bytes in a data URI, since one address can give only one file. */
function writeEmbedded(json: Gltf, binary: Uint8Array[]): Uint8Array {
  const [first, ...others] = json.buffers ?? []
  if (first && first.byteLength > LIMITS.modelBytes) {
    throw new ManyhandsError('too-large', `A .gltf can embed at most ${megabytes(LIMITS.modelBytes)}. Export a .glb.`)
  }
  const uri = `data:application/octet-stream;base64,${Buffer.concat(binary).toString('base64')}`
  return Buffer.from(`${stringifyExact({ ...json, buffers: first && [{ ...first, uri }, ...others] }, undefined, 2)}\n`)
}

async function zipScene(scene: PlainScene, models: StoredModels): Promise<Uint8Array> {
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
