import { existsSync } from 'node:fs'
import { mkdir, rename, rm, rmdir, writeFile } from 'node:fs/promises'
import { dirname, resolve } from 'node:path'
import { randomId } from '@manyhands/protocol'
import { cannot } from '../base/file-errors.ts'

/** Files that take their names only when all of them are whole. */
export class Staging {
  readonly #partials = new Map<string, string>()
  /** Innermost first. */
  readonly #newFolders: string[] = []

  async add(path: string, bytes: Uint8Array) {
    if (this.#partials.has(path)) return
    await this.#makeFolder(dirname(resolve(path))).catch(cannot('write', path))
    const partial = `${path}.${randomId()}.partial`
    this.#partials.set(path, partial)
    await writeFile(partial, bytes).catch(cannot('write', path))
  }

  async commit() {
    for (const [path, partial] of this.#partials) await rename(partial, path).catch(cannot('write', path))
  }

  async discard() {
    await Promise.allSettled([...this.#partials.values()].map((partial) => rm(partial)))
    // One that is not empty has been taken into use by something else.
    for (const folder of this.#newFolders) await rmdir(folder).catch(() => {})
  }

  async #makeFolder(folder: string) {
    if (existsSync(folder) || dirname(folder) === folder) return
    await this.#makeFolder(dirname(folder))
    await mkdir(folder).catch((error) => error.code === 'EEXIST' || Promise.reject(error))
    this.#newFolders.unshift(folder)
  }
}
