import { FileProblem } from '../models/problem.ts'
import { listOf } from '../models/wording.ts'
import { baseName, folded, isLitter, pathsOf, tidy, unescaped } from './paths.ts'

export interface UploadedFile {
  path: string
  bytes: Uint8Array
}

/** The files that came together. They are all that an import can read: nothing here touches a disk or a network. */
export class Upload {
  readonly files: UploadedFile[]
  /** What had to be guessed or mended to read them. */
  readonly notes = new Set<string>()
  readonly #used = new Set<UploadedFile>()
  readonly #byName = new Map<string, UploadedFile[]>()

  constructor(files: UploadedFile[]) {
    this.files = files
      .map(({ path, bytes }) => ({ path: tidy(`/${path}`).slice(1), bytes }))
      .filter(({ path }) => !isLitter(path))
      .sort((a, b) => (a.path < b.path ? -1 : 1))
    for (const file of this.files) {
      const name = folded(baseName(file.path))
      this.#byName.set(name, [...(this.#byName.get(name) ?? []), file])
    }
  }

  get unused() {
    return this.files.filter((file) => !this.#used.has(file))
  }

  use(file: UploadedFile) {
    this.#used.add(file)
    return file
  }

  /** The file that a URI means: by its path, by that in any letter case, or by its name alone. */
  find(uri: string, from: UploadedFile): UploadedFile | undefined {
    const paths = pathsOf(uri, from.path)
    const named = [...new Set(paths.flatMap((path) => this.#byName.get(folded(baseName(path))) ?? []))]
    const exact = paths.map((path) => named.find((file) => file.path === path)).find(Boolean)
    if (exact) return this.use(exact)

    const inPlace = named.filter((file) => paths.map(folded).includes(folded(file.path)))
    const candidates = inPlace.length > 0 ? inPlace : named
    const [found, rival] = candidates
    if (rival) {
      const choices = listOf(candidates.map(({ path }) => path))
      throw new FileProblem(`needs “${unescaped(uri)}”, which could be any of ${choices}`)
    }
    if (found && inPlace.length === 0) this.notes.add(`“${found.path}” was taken for “${unescaped(uri)}”.`)
    return found && this.use(found)
  }
}
