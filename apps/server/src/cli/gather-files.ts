import { constants, openAsBlob } from 'node:fs'
import { access, readdir, readFile, stat } from 'node:fs/promises'
import { basename, dirname, join, resolve } from 'node:path'
import { LIMITS, ManyhandsError, megabytes, noteOn } from '@manyhands/protocol'
import { baseName, foldedPath, isLitter, MODEL_EXTENSION, pathsOfUri } from '@manyhands/protocol/uploads'
import { chooseFiles, sideFilesIn, type UploadFile } from '@manyhands/sdk/internal'
import type { UploadedFile } from '../features/gltf/import/upload.ts'

/**
 * What to send for a file or a folder: its models or its scene, and the files that those refer to.
 * A model could name any file on this machine, so nothing outside its folder is read, and no link is followed.
 * `narrow` says which of a folder's files count.
 */
export async function gatherFiles(target: string, narrow = async (all: UploadFile[]) => all) {
  const isFolder = (await stat(target)).isDirectory()
  const folder = new Folder(isFolder ? target : dirname(target))
  if (!isFolder) await access(target, constants.R_OK)
  const choosing = isFolder
    ? chooseFiles(await narrow(await folder.open(await folder.walk(''))))
    : chooseFiles(await folder.open(await folder.around(basename(target))), basename(target))
  const { files, notes } = await choosing.catch((error) => {
    throw error instanceof ManyhandsError
      ? new ManyhandsError(error.code, [error.message, ...folder.notes].join(' '))
      : error
  })

  const total = files.reduce((sum, { file }) => sum + file.size, 0)
  if (total > LIMITS.modelBytes) {
    const limit = megabytes(LIMITS.modelBytes)
    throw new ManyhandsError('too-large', `An upload may have ${limit}, and ${target} comes to ${megabytes(total)}.`)
  }
  // As a browser sends a folder, so that it names a new scene, and those inside it are categories.
  const top = isFolder ? `${basename(resolve(target)) || 'Folder'}/` : ''
  const read: UploadedFile[] = []
  for (const { path } of files) read.push({ path: top + path, bytes: await folder.read(path) })
  return { files: read, notes: isFolder ? [...notes, ...folder.notes] : [] }
}

export const asUpload = ({ path, bytes }: UploadedFile): UploadFile => ({
  path,
  file: new Blob([bytes as Uint8Array<ArrayBuffer>]),
})

/** Paths are relative to it, with forward slashes. */
class Folder {
  readonly #root: string
  readonly #links = new Set<string>()
  readonly #unreadable = new Set<string>()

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

  read(path: string) {
    return readFile(join(this.#root, path))
  }

  /** Nothing is read until a blob is. */
  async open(paths: Iterable<string>): Promise<UploadFile[]> {
    const files = []
    for (const path of paths) {
      const file = join(this.#root, path)
      const isReadable = await access(file, constants.R_OK).then(
        () => true,
        () => false,
      )
      if (isReadable) files.push({ path, file: await openAsBlob(file) })
      else this.#unreadable.add(path)
    }
    return files
  }

  async walk(inside: string): Promise<string[]> {
    const found = (await this.#list(inside)).map(({ path, isFile }) => (isFile ? [path] : this.walk(path)))
    return (await Promise.all(found)).flat()
  }

  /**
   * One file, with what is where it points, and what has the right name beside it. The models beside it come too, since
   * a buffer that one of them names is not to be taken.
   */
  async around(name: string): Promise<Set<string>> {
    const found = new Set([name])
    // This goes on to the files that it adds: a scene's model may be a .gltf.
    for (const from of found) {
      const [opened] = from === name || MODEL_EXTENSION.test(from) ? await this.open([from]) : []
      for (const { uri } of opened ? await sideFilesIn(opened.file) : []) {
        const paths = pathsOfUri(uri, from)
        for (const path of [...paths, ...paths.flatMap((each) => pathsOfUri(baseName(each), from))]) {
          for (const file of await this.#follow('', path.split('/'))) found.add(file)
        }
      }
    }
    for (const { path, isFile } of await this.#list('')) if (isFile && MODEL_EXTENSION.test(path)) found.add(path)
    return found
  }

  /** Goes only by what listings hold, so no `..` leads anywhere. */
  async #follow(inside: string, [step = '', ...rest]: string[]): Promise<string[]> {
    const found = (await this.#list(inside))
      .filter(({ path, isFile }) => foldedPath(baseName(path)) === foldedPath(step) && isFile === (rest.length === 0))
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
