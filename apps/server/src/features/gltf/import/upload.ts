import { listOf } from '@manyhands/protocol'
import {
  FileIndex,
  isLitter,
  isWebAddress,
  MODEL_EXTENSION,
  type SideFile,
  sideFilesOf,
  tidyPath,
  unescapedUri,
} from '@manyhands/protocol/uploads'
import { readGltfFile } from '../models/glb.ts'
import { FileProblem } from '../models/problem.ts'
import { isLfsPointer, LFS_POINTER } from '../models/signatures.ts'

export interface UploadedFile {
  path: string
  bytes: Uint8Array
  /** It came in a zip that did not spell its name in UTF-8, so `path` may be nonsense. */
  isMisnamed?: boolean
}

type Listed = UploadedFile & { size: number }

/** The files that came together. They are all that an import can read: nothing here touches a disk or a network. */
export class Upload {
  readonly files: Listed[]
  /** What had to be guessed or mended to read them. */
  readonly notes = new Set<string>()
  /** For a model whose own name cannot be read. */
  fallbackName = 'Model'
  readonly #used = new Set<UploadedFile>()
  readonly #index: FileIndex<Listed>
  #named: Set<UploadedFile> | undefined

  constructor(files: UploadedFile[]) {
    this.files = files
      .map((file) => ({ ...file, path: tidyPath(file.path).replace(/^(\.\.\/)+/, ''), size: file.bytes.length }))
      .filter(({ path }) => !isLitter(path))
      .sort((a, b) => (a.path < b.path ? -1 : 1))
    this.#index = new FileIndex(this.files)
  }

  /** Those whose names could not be read are reported with their zip. */
  get unused() {
    return this.files.filter((file) => !this.#used.has(file) && !file.isMisnamed)
  }

  use(file: UploadedFile) {
    this.#used.add(file)
    return file
  }

  /** The file that a URI means, or else why there is none, in words that follow “which”. */
  find(side: SideFile, from: UploadedFile): UploadedFile | string {
    if (isWebAddress(side.uri)) return 'is on the web, and an import fetches nothing'
    const inPlace = this.#index.at(side.uri, from.path)
    const isNamed = (file: UploadedFile) => this.#namedByModels().has(file)
    const candidates = inPlace.length > 0 ? inPlace : this.#index.elsewhere(side, from.path, isNamed)
    const [found, rival] = candidates
    if (rival) return `could be any of ${listOf(candidates.map(({ path }) => path))}`
    if (!found) {
      const isHidden = this.files.some(({ isMisnamed }) => isMisnamed) && /[^ -~]/.test(unescapedUri(side.uri))
      return isHidden ? 'cannot be told by its name in this zip, whose names are not UTF-8' : 'did not come with it'
    }
    this.use(found)
    if (isLfsPointer(found.bytes)) return `is ${LFS_POINTER}`
    if (inPlace.length === 0) this.notes.add(`“${found.path}” was taken for “${unescapedUri(side.uri)}”.`)
    return found
  }

  #namedByModels() {
    const models = this.files.filter(({ path }) => MODEL_EXTENSION.test(path))
    this.#named ??= new Set(
      models.flatMap(({ path, bytes }) => sideFilesIn(bytes).flatMap(({ uri }) => this.#index.at(uri, path))),
    )
    return this.#named
  }
}

function sideFilesIn(bytes: Uint8Array): SideFile[] {
  try {
    return sideFilesOf(readGltfFile(bytes).json)
  } catch (error) {
    if (error instanceof FileProblem) return []
    throw error
  }
}
