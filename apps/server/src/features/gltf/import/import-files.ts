import { type Imported, LIMITS, listOf, ManyhandsError, type Model, megabytes, noteOn } from '@manyhands/protocol'
import { baseName, MODEL_EXTENSION, mentionsSceneText, noModelAmong, notesOnUnused } from '@manyhands/protocol/uploads'
import type { HashedFile } from '../../../storage/asset-store.ts'
import { isOurExport } from '../models/credits.ts'
import { describeModel } from '../models/describe-model.ts'
import type { Gltf } from '../models/gltf-schema.ts'
import { blame, FileProblem } from '../models/problem.ts'
import { isSceneText } from '../models/scene-text.ts'
import { categoryOf, topFolderOf } from './folders.ts'
import { type HeldModels, importScene } from './import-scene.ts'
import { openFile, packModel } from './pack-model.ts'
import { isZip, unzip } from './unzip.ts'
import { Upload, type UploadedFile } from './upload.ts'

export interface Conversion {
  imported: Imported
  /** The models to store. */
  files: HashedFile[]
}

/** Whether a file among others is one to import, rather than a side file or a stray. */
const isEntry = (file: UploadedFile) => MODEL_EXTENSION.test(file.path) || isSceneFile(file)
const isSceneFile = ({ path, bytes }: UploadedFile) => /\.json$/i.test(path) && mentionsSceneText(bytes)

/**
 * Turns an upload into a scene or some models. A bad model among others is left out, with a note.
 * If nothing is left, throws `bad-model`, naming the file and the cause.
 */
export async function importFiles(files: UploadedFile[], held?: HeldModels): Promise<Conversion> {
  const upload = await withZipOpened(new Upload(files))
  const entries = upload.files.length === 1 ? upload.files : upload.files.filter(isEntry)
  const scenes = entries.filter(isSceneFile)
  if (scenes.length > 1) throw refusal(`There is more than one scene here: ${pathsOf(scenes)}. Import one at a time.`)
  if (entries.length === 0) throw refusal(noModelAmong(upload.files.map(({ path }) => path)))

  const budget = new PackingBudget()
  const conversions: Conversion[] = []
  const failures: string[] = []
  for (const file of scenes.length > 0 ? scenes : entries) {
    try {
      conversions.push(await importEntry(upload.use(file), upload, budget, held))
    } catch (error) {
      if (!(error instanceof FileProblem)) throw error
      failures.push(`“${file.path}” ${error.message}.`)
    }
  }
  if (conversions.length === 0) {
    const others = failures.length > 1 ? ` The other ${failures.length - 1} cannot be imported either.` : ''
    throw refusal(failures[0] + others)
  }

  const notes = [
    ...failures.map((failure) => `${failure} It is left out.`),
    ...conversions.flatMap(({ imported }) => imported.notes),
    ...upload.notes,
    ...notesOnUnused(upload.unused.map(({ path }) => path)),
  ]
  const models = conversions.flatMap(({ imported }) => imported.models)
  // A zip of one model has a folder only to keep its files together.
  const folder = topFolderOf(entries.length > 1 && !entries[0]?.isMisnamed ? upload.files : files)?.normalize('NFC')
  return {
    imported: { models, scene: conversions[0]?.imported.scene ?? null, ...(folder && { folder }), notes },
    files: conversions.flatMap((conversion) => conversion.files),
  }
}

/** A zip that lies beside a model is a stray, like any other file. */
async function withZipOpened(upload: Upload): Promise<Upload> {
  if (upload.files.length > 1 && upload.files.some(isEntry)) return upload
  const zips = upload.files.filter(({ bytes }) => isZip(bytes))
  const [zip] = zips
  if (!zip) return upload
  if (zips.length > 1) throw refusal(`There is more than one zip here: ${pathsOf(zips)}. Import one at a time.`)
  const inside = await unzip(zip.bytes).catch((error) => blame(zip.path, error))
  const opened = new Upload([...inside, ...upload.files.filter((file) => file !== zip)])
  if (inside.some(({ isMisnamed }) => isMisnamed)) {
    opened.notes.add(
      `The names in “${zip.path}” are not UTF-8, so some cannot be read. Unzip it, and drop the folder instead.`,
    )
    opened.fallbackName = baseName(zip.path).replace(/\.zip$/i, '')
  }
  return opened
}

async function importEntry(file: UploadedFile, upload: Upload, budget: PackingBudget, held?: HeldModels) {
  const opened = await openFile(file.bytes)
  const pack = async (model: UploadedFile, json = opened) => budget.charge(await packModel(model, json, upload))
  if (isSceneText(opened.json)) {
    return importScene(opened.json, file, upload, held, async (model) => pack(model, await openFile(model.bytes)))
  }

  const name = file.isMisnamed ? upload.fallbackName : stemOf(baseName(file.path))
  const category = file.isMisnamed ? undefined : categoryOf(file.path, name, topFolderOf(upload.files))
  const label = file.isMisnamed ? name : baseName(file.path)
  const packed = await pack(file)
  const main = describeModel(packed, modelName(name), packed.hash)
  if (main.nodes.length === 0) {
    // An export of an empty scene comes back as one.
    if (!isOurExport(packed.gltf)) throw new FileProblem('has no nodes to place')
    return { imported: { models: [], scene: null, notes: [`“${label}” is an empty scene.`] }, files: [] }
  }

  const models: Model[] = [main]
  const files = [{ hash: packed.hash, bytes: packed.bytes }]
  const [made, skipped]: [string[], string[]] = [[], []]
  for (const { scene, title } of otherScenes(packed.gltf)) {
    if (!budget.hasRoomForSpare(packed)) {
      skipped.push(title)
      continue
    }
    // Mending favours the main scene, so each begins again from the file as it came.
    const again = await openFile(file.bytes)
    const other = await pack(file, { ...again, json: { ...(again.json as object), scene }, isSoundGlb: false })
    models.push({ ...describeModel(other, modelName(`${name} (${title})`), other.hash), isSpare: true })
    files.push({ hash: other.hash, bytes: other.bytes })
    made.push(title)
  }
  const notes = [
    ...packed.notes,
    ...noteOn('The main scene is placed. Each of these is a model of its own, ready to be placed', made),
    ...noteOn('There is no room in one import for these scenes, and they are left out', skipped),
    ...main.notes,
  ]
  for (const model of category ? models : []) model.category = category
  return { imported: { models, scene: null, notes: notes.map((note) => `“${label}”: ${note}`) }, files }
}

/** Those that have nodes, and differ from the main one. */
function otherScenes({ scene: main = 0, scenes = [] }: Gltf) {
  return scenes.flatMap(({ name, nodes = [] }, scene) =>
    nodes.length > 0 && String(nodes) !== String(scenes[main]?.nodes) ? { scene, title: name || `scene ${scene}` } : [],
  )
}

/** Many small files may each embed the same large one. */
class PackingBudget {
  #bytes = 0

  charge<Packed extends HashedFile>(packed: Packed): Packed {
    this.#bytes += packed.bytes.length
    if (this.#bytes <= LIMITS.unpackedBytes) return packed
    throw refusal(`These models come to more than ${megabytes(LIMITS.unpackedBytes)}. Import a few at a time.`)
  }

  /** A spare is a whole copy of its file, and must leave room for the models that were asked for. */
  hasRoomForSpare({ bytes }: HashedFile) {
    return this.#bytes + bytes.length <= LIMITS.unpackedBytes / 2
  }
}

/** Some exporters add their extension to the one that is there, as in `wall.gltf.glb`. */
const stemOf = (fileName: string) => fileName.replace(MODEL_EXTENSION, '').replace(MODEL_EXTENSION, '')

/** macOS spells an accent as two characters in a file's name. */
const modelName = (name: string) => [...name.normalize('NFC')].slice(0, LIMITS.sceneNameLength / 2).join('')

const pathsOf = (files: UploadedFile[]) => listOf(files.map(({ path }) => path))
const refusal = (message: string) => new ManyhandsError('bad-model', message)
