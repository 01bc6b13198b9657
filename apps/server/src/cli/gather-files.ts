import { readdir, readFile, stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { LIMITS, ManyhandsError } from '@manyhands/protocol'
import { isEntry } from '../features/gltf/import/import-files.ts'
import { openFile, urisOf } from '../features/gltf/import/pack-model.ts'
import { baseName, folded, isDataUri, isLitter, isWebAddress, pathsOf } from '../features/gltf/import/paths.ts'
import type { UploadedFile } from '../features/gltf/import/upload.ts'
import { asGltf } from '../features/gltf/models/gltf-schema.ts'
import { FileProblem } from '../features/gltf/models/problem.ts'
import { isSceneText, readSceneText } from '../features/gltf/models/scene-text.ts'
import { listOf, megabytes, noteOn } from '../features/gltf/models/wording.ts'

/**
 * What to send for a file or a folder: its models or its scene, and the files that those refer to.
 * A model could name any file on this machine, so nothing outside its folder is read, and no link is followed.
 */
export async function gatherFiles(target: string): Promise<{ files: UploadedFile[]; notes: string[] }> {
  const isFolder = (await stat(target)).isDirectory()
  const folder = new Folder(isFolder ? target : dirname(target))
  const entries = isFolder ? await entriesIn(folder) : [await folder.read(basename(target))]
  if (entries.length === 0) {
    const held = listOf(await folder.all())
    const none = `There is no .glb, .gltf or scene .json in ${target}${held && `, only ${held}`}.`
    throw new ManyhandsError('bad-model', [none, ...folder.notes].join(' '))
  }

  const files = new Map(entries.map((file) => [file.path, file]))
  // This goes on to the files that it adds: a scene's model may be a .gltf.
  for (const file of files.values()) {
    for (const uri of urisIn(file)) {
      for (const path of await folder.find(uri, file.path))
        if (!files.has(path)) files.set(path, await folder.read(path))
    }
  }
  if (!isFolder) return { files: [...files.values()], notes: [] }
  const unused = (await folder.all()).filter((path) => !files.has(path))
  const notes = [...noteOn('Nothing refers to these files, so they are left out', unused), ...folder.notes]
  return { files: [...files.values()], notes }
}

async function entriesIn(folder: Folder): Promise<UploadedFile[]> {
  const entries = []
  for (const path of await folder.all()) {
    const file = /\.(glb|gltf|json)$/i.test(path) && (await folder.read(path))
    if (file && isEntry(file)) entries.push(file)
  }
  return entries
}

/** None, of a file that cannot be read: the server will say what is wrong with it. */
function urisIn({ bytes }: UploadedFile): string[] {
  try {
    const { json } = openFile(bytes)
    const uris = isSceneText(json)
      ? Object.values(readSceneText(json).assets).map(({ file }) => file)
      : urisOf(asGltf(json))
    return uris.filter((uri) => !isDataUri(uri) && !isWebAddress(uri))
  } catch (error) {
    if (error instanceof FileProblem) return []
    throw error
  }
}

/** Paths are relative to it, with forward slashes. */
class Folder {
  readonly #root: string
  readonly #links = new Set<string>()
  readonly #unreadable = new Set<string>()
  #all: Promise<string[]> | undefined
  #bytesRead = 0

  constructor(root: string) {
    this.#root = root
  }

  /** On what its listings have passed over. */
  get notes() {
    return [
      ...noteOn('These are symbolic links, which are not followed', [...this.#links].sort()),
      ...noteOn('These cannot be read, so they are left out', [...this.#unreadable].sort()),
    ]
  }

  async read(path: string): Promise<UploadedFile> {
    const file = join(this.#root, path)
    this.#bytesRead += (await stat(file)).size
    if (this.#bytesRead <= LIMITS.modelBytes) return { path, bytes: await readFile(file) }
    throw new ManyhandsError(
      'too-large',
      `An upload may have ${megabytes(LIMITS.modelBytes)}, and ${file} goes past that.`,
    )
  }

  all(): Promise<string[]> {
    this.#all ??= this.#walk('')
    return this.#all
  }

  async #walk(inside: string): Promise<string[]> {
    const found = (await this.#list(inside)).map(({ path, isFile }) => (isFile ? [path] : this.#walk(path)))
    return (await Promise.all(found)).flat()
  }

  /** The files that a URI may mean, in any letter case: where it points, or else beside the model, or else anywhere. */
  async find(uri: string, from: string): Promise<string[]> {
    const paths = pathsOf(uri, from)
    for (const path of [...paths, ...paths.flatMap((path) => pathsOf(baseName(path), from))]) {
      const found = await this.#follow('', path.split('/'))
      if (found.length > 0) return found
    }
    const names = paths.map((path) => folded(baseName(path)))
    return (await this.all()).filter((path) => names.includes(folded(baseName(path))))
  }

  /** Goes only by what listings hold, so no `..` leads anywhere. */
  async #follow(inside: string, [step = '', ...rest]: string[]): Promise<string[]> {
    const found = (await this.#list(inside))
      .filter(({ path, isFile }) => folded(baseName(path)) === folded(step) && isFile === (rest.length === 0))
      .map(({ path, isFile }) => (isFile ? [path] : this.#follow(path, rest)))
    return (await Promise.all(found)).flat()
  }

  async #list(inside: string) {
    const entries = await readdir(join(this.#root, inside), { withFileTypes: true }).catch((error) => {
      if (!inside) throw error
      this.#unreadable.add(inside)
      return []
    })
    const listed = []
    for (const entry of entries.filter(({ name }) => !isLitter(name))) {
      const path = inside ? `${inside}/${entry.name}` : entry.name
      if (entry.isFile() || entry.isDirectory()) listed.push({ path, isFile: entry.isFile() })
      else (entry.isSymbolicLink() ? this.#links : this.#unreadable).add(path)
    }
    return listed
  }
}
