// Which of some files a model means. The sender and the server both go by this, so they agree on what is needed.
import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js'
import { isRecord } from './exact-json.ts'
import { listOf, noteOn } from './wording.ts'

/** A file that a model or a scene's text names. */
export interface SideFile {
  uri: string
  /** Only a buffer has one. */
  byteLength?: number
}

export const SCENE_TEXT_FORMAT = 'manyhands-scene'

/** With forward slashes, and no `.` or `..` that can be done without. */
export function tidyPath(path: string): string {
  const steps: string[] = []
  for (const step of path.split(/[\\/]/)) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop()
    else if (step !== '' && step !== '.') steps.push(step)
  }
  return steps.join('/')
}

export const baseName = (path: string) => path.slice(path.lastIndexOf('/') + 1)
const beside = (from: string, path: string) => tidyPath(`${from}/../${path}`)

/** Equal for paths that Windows or macOS would take for the same. */
export const foldedPath = (path: string) => path.normalize('NFC').toLowerCase()

/** What an operating system or version control leaves among a model's files. */
export const isLitter = (path: string) =>
  /(^|\/)(__MACOSX|node_modules|\.git|\.svn|\._[^/]*|\.DS_Store|Thumbs\.db|desktop\.ini)(\/|$)/i.test(path)

export const MODEL_EXTENSION = /\.(glb|gltf|vrm)$/i

export const isDataUri = (uri: string) => /^data:/i.test(uri)

/** A drive letter is no scheme, and a `file:` URI is only a path from the author's disk. */
export const isWebAddress = (uri: string) => /^(?!file:)[a-z][a-z\d+.-]+:\/\/|^\/\//i.test(uri)

/** Not every exporter escapes a `%`, so one that begins no escape stands for itself. */
export function unescapedUri(uri: string): string {
  try {
    return decodeURIComponent(uri.replace(/%(?![\da-f]{2})/gi, '%25'))
  } catch {
    return uri
  }
}

/** The paths that a URI in the file `from` may mean, likeliest first. */
export const pathsOfUri = (uri: string, from: string) =>
  [...new Set([unescapedUri(uri), uri])].map((spelling) => beside(from, spelling))

/** UTF-8, unless a byte order mark says UTF-16. */
export const decodeText = (bytes: Uint8Array, options: { fatal: boolean }) =>
  new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', options).decode(bytes)

/** By its words, so that a scene with a typing error is reported and not passed over. */
export const mentionsSceneText = (bytes: Uint8Array) => decodeText(bytes, { fatal: false }).includes(SCENE_TEXT_FORMAT)

/** The files that some JSON names, be it a model's or a scene's. It need not be valid. */
export function sideFilesOf(json: unknown): SideFile[] {
  if (!isRecord(json)) return []
  const itemsOf = (list: unknown) => Object.values(list ?? {}).filter(isRecord)
  const named =
    json.format === SCENE_TEXT_FORMAT
      ? itemsOf(json.assets).map(({ file }) => ({ uri: file }))
      : [
          ...itemsOf(json.buffers).map(({ uri, byteLength }) => ({ uri, byteLength: Number(byteLength) })),
          ...itemsOf(json.images).map(({ uri }) => ({ uri })),
        ]
  return named.filter((file): file is SideFile => typeof file.uri === 'string' && isPath(file.uri))
}

const isPath = (uri: string) => !isDataUri(uri) && !isWebAddress(uri)

/** Files that came together, by their tidy paths. */
export class FileIndex<File extends { path: string; size: number }> {
  readonly #byName = new Map<string, File[]>()

  constructor(files: readonly File[]) {
    for (const file of files) {
      const name = foldedPath(baseName(file.path))
      if (!this.#byName.get(name)?.push(file)) this.#byName.set(name, [file])
    }
  }

  /** What is where a URI points: by its path, or else by that in any letter case. */
  at(uri: string, from: string): File[] {
    return this.#among(pathsOfUri(uri, from))
  }

  /**
   * What has the right name in another place: beside the model, or else anywhere. Many exporters call every buffer
   * `scene.bin`, so one is taken only if it has the right length, and no other model names it.
   */
  elsewhere({ uri, byteLength }: SideFile, from: string, isNamedByAnother: (file: File) => boolean): File[] {
    const names = pathsOfUri(uri, from).map(baseName)
    const fits = (file: File) => byteLength === undefined || (file.size === byteLength && !isNamedByAnother(file))
    const near = this.#among(names.map((name) => beside(from, name))).filter(fits)
    return near.length > 0 ? near : this.#named(names).filter(fits)
  }

  #named(paths: string[]) {
    return [...new Set(paths.flatMap((path) => this.#byName.get(foldedPath(baseName(path))) ?? []))]
  }

  #among(paths: string[]) {
    const named = this.#named(paths)
    const exact = paths.map((path) => named.find((file) => file.path === path)).find(Boolean)
    return exact ? [exact] : named.filter((file) => paths.map(foldedPath).includes(foldedPath(file.path)))
  }
}

export const notesOnUnused = (paths: string[]) => noteOn('Nothing refers to these files, so they are left out', paths)

export const noModelAmong = (paths: string[]) =>
  `There is no .glb, .gltf or scene .json here${paths.length > 0 ? `, only ${listOf(paths)}` : ''}.`
