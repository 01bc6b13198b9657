import { type Imported, LIMITS, ManyhandsError } from '@manyhands/protocol'
import type { HashedFile } from '../../../storage/asset-store.ts'
import { describeModel } from '../models/describe-model.ts'
import { asBuffer } from '../models/glb.ts'
import { notesOnRounded } from '../models/json-scan.ts'
import { blame, FileProblem, reading } from '../models/problem.ts'
import { isSceneText } from '../models/scene-text.ts'
import { kindOf } from '../models/signatures.ts'
import { listOf, megabytes, noteOn } from '../models/wording.ts'
import { meshoptReady } from './check-meshopt.ts'
import { importScene } from './import-scene.ts'
import { openFile, packModel } from './pack-model.ts'
import { baseName } from './paths.ts'
import { unzip } from './unzip.ts'
import { Upload, type UploadedFile } from './upload.ts'

export interface Conversion {
  imported: Imported
  /** The models to store. */
  files: HashedFile[]
}

/** Whether a file among others is one to import, rather than a side file or a stray. */
export const isEntry = (file: UploadedFile) => /\.(glb|gltf)$/i.test(file.path) || isSceneFile(file)

/** By its text, so that a scene with a typing error is reported and not passed over. */
const isSceneFile = ({ path, bytes }: UploadedFile) =>
  /\.json$/i.test(path) && (['utf8', 'utf16le'] as const).some((as) => asBuffer(bytes).includes('manyhands-scene', as))

/** Turns an upload into a scene or some models. Throws `bad-model`, naming the file and the cause. */
export async function importFiles(files: UploadedFile[]): Promise<Conversion> {
  const upload = await withZipOpened(new Upload(files))
  const entries = upload.files.length === 1 ? upload.files : upload.files.filter(isEntry)
  const scenes = entries.filter(isSceneFile)
  if (scenes.length > 1) throw refusal(`There is more than one scene here: ${pathsOf(scenes)}. Import one at a time.`)
  if (entries.length === 0) {
    const held = upload.files.length > 0 ? `, only ${pathsOf(upload.files)}` : ''
    throw refusal(`There is no .glb, .gltf or scene .json here${held}.`)
  }

  await meshoptReady
  const budget = new PackingBudget()
  const conversions = (scenes.length > 0 ? scenes : entries).map((file) =>
    reading(file.path, () => importEntry(upload.use(file), upload, budget)),
  )
  const unused = upload.unused.map(({ path }) => path)
  const notes = conversions.flatMap(({ imported }) => imported.notes)
  return {
    imported: {
      models: conversions.flatMap(({ imported }) => imported.models),
      scene: conversions[0]?.imported.scene ?? null,
      notes: [...notes, ...upload.notes, ...noteOn('Nothing refers to these files, so they are left out', unused)],
    },
    files: conversions.flatMap((conversion) => conversion.files),
  }
}

/** A zip that lies beside a model is a stray, like any other file. */
async function withZipOpened(upload: Upload): Promise<Upload> {
  const zips = upload.files.filter(({ bytes }) => kindOf(bytes) === 'zip')
  const [zip] = zips
  if (!zip || (upload.files.length > 1 && upload.files.some(isEntry))) return upload
  if (zips.length > 1) throw refusal(`There is more than one zip here: ${pathsOf(zips)}. Import one at a time.`)
  const inside = await unzip(zip.bytes).catch((error) => blame(zip.path, error))
  return new Upload([...inside, ...upload.files.filter((file) => file !== zip)])
}

function importEntry(file: UploadedFile, upload: Upload, budget: PackingBudget): Conversion {
  const opened = openFile(file.bytes)
  if (isSceneText(opened.json)) {
    for (const note of notesOnRounded(file.path, opened.rounded)) upload.notes.add(note)
    return importScene(opened.json, file, upload, (model) => budget.charge(packModel(model, upload)))
  }

  const packed = budget.charge(packModel(file, upload, opened))
  const model = describeModel(packed, modelName(file.path), packed.hash)
  if (model.nodes.length === 0) throw new FileProblem('has nothing in its main scene')
  const notes = model.notes.map((note) => `“${baseName(file.path)}”: ${note}`)
  return { imported: { models: [model], scene: null, notes }, files: [{ hash: packed.hash, bytes: packed.bytes }] }
}

/** Many small files may each embed the same large one. */
class PackingBudget {
  #bytes = 0

  charge<Packed extends HashedFile>(packed: Packed): Packed {
    this.#bytes += packed.bytes.length
    if (this.#bytes <= LIMITS.unpackedBytes) return packed
    throw refusal(`These models come to more than ${megabytes(LIMITS.unpackedBytes)}. Import a few at a time.`)
  }
}

/** macOS spells an accent as two characters in a file's name. */
const modelName = (path: string) =>
  [
    ...baseName(path)
      .replace(/\.(glb|gltf)$/i, '')
      .normalize('NFC'),
  ]
    .slice(0, LIMITS.sceneNameLength / 2)
    .join('')

const pathsOf = (files: UploadedFile[]) => listOf(files.map(({ path }) => path))
const refusal = (message: string) => new ManyhandsError('bad-model', message)
