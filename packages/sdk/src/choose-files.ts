// Which of a folder's files an import sends. The .blend and .psd beside a model stay at home.
import { LIMITS, ManyhandsError } from '@manyhands/protocol'
import {
  decodeText,
  FileIndex,
  isLitter,
  MODEL_EXTENSION,
  mentionsSceneText,
  noModelAmong,
  notesOnUnused,
  type SideFile,
  sideFilesOf,
  tidyPath,
} from '@manyhands/protocol/uploads'
import type { UploadFile } from './transfer.ts'

/** A .glb's header and that of its first chunk, which is its JSON. */
const GLB_JSON_AT = 20
const GLB_JSON_LENGTH_AT = 12

/**
 * The scene's text among some files, or else their models, with the files that those name. `only` is the path of the
 * one to import, if the others are merely what lies near it. The notes say what is left out.
 */
export async function chooseFiles(given: readonly UploadFile[], only?: string) {
  const all = given
    .map(({ path, file }) => ({ path: tidyPath(path), file, size: file.size }))
    .filter(({ path }) => path === only || !isLitter(path))
    .sort((a, b) => (a.path < b.path ? -1 : 1))
  const chosen = new Set(only === undefined ? await entriesAmong(all) : all.filter(({ path }) => path === only))
  if (chosen.size === 0) throw new ManyhandsError('bad-model', noModelAmong(all.map(({ path }) => path)))

  const index = new FileIndex(all)
  const pointedAt = async ({ path, file }: UploadFile) =>
    (await sideFilesIn(file)).flatMap(({ uri }) => index.at(uri, path))
  let named: Set<UploadFile> | undefined
  // This goes on to the files that it adds: a scene's model may be a .gltf.
  for (const { path, file } of chosen) {
    if (path !== only && !MODEL_EXTENSION.test(path) && !isJson(path)) continue
    for (const side of await sideFilesIn(file)) {
      const inPlace = index.at(side.uri, path)
      if (inPlace.length === 0 && side.byteLength !== undefined && !named) {
        named = new Set()
        for (const model of all.filter(isModel)) for (const each of await pointedAt(model)) named.add(each)
      }
      const found = inPlace.length > 0 ? inPlace : index.elsewhere(side, path, (each) => named?.has(each) ?? false)
      for (const each of found) chosen.add(each)
    }
  }
  const unused = only === undefined ? all.filter((file) => !chosen.has(file)) : []
  return { files: [...chosen].map(({ path, file }) => ({ path, file })), notes: notesOnUnused(unused.map(pathOf)) }
}

const pathOf = ({ path }: UploadFile) => path
const isModel = ({ path }: UploadFile) => MODEL_EXTENSION.test(path)
const isJson = (path: string) => /\.json$/i.test(path)
const bytesOf = async (file: Blob) => new Uint8Array(await file.arrayBuffer())

async function entriesAmong<File extends UploadFile>(files: File[]): Promise<File[]> {
  const scenes = []
  for (const each of files.filter(({ path, file }) => isJson(path) && file.size <= LIMITS.modelBytes)) {
    if (mentionsSceneText(await bytesOf(each.file))) scenes.push(each)
  }
  const zips = files.filter(({ path }) => /\.zip$/i.test(path))
  return [scenes, files.filter(isModel), zips].find(({ length }) => length > 0) ?? []
}

/** None, of a file that cannot be read as JSON or .glb: the server will say what is wrong with it. */
export async function sideFilesIn(file: Blob): Promise<SideFile[]> {
  if (file.size > LIMITS.modelBytes) return []
  const header = await bytesOf(file.slice(0, GLB_JSON_AT))
  const isGlb = header.length === GLB_JSON_AT && decodeText(header, { fatal: false }).startsWith('glTF')
  const length = isGlb ? new DataView(header.buffer).getUint32(GLB_JSON_LENGTH_AT, true) : 0
  const bytes = await bytesOf(isGlb ? file.slice(GLB_JSON_AT, GLB_JSON_AT + length) : file)
  try {
    return sideFilesOf(JSON.parse(decodeText(bytes, { fatal: true }).replaceAll('\0', '')))
  } catch {
    return []
  }
}
