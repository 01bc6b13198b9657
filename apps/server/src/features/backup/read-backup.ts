import { createHash } from 'node:crypto'
import type { FileHandle } from 'node:fs/promises'
import type { FileEntry } from '@zip.js/zip.js'
import { StartupError } from '../../base/startup-error.ts'
import { entriesOf, forEachLine } from './archive.ts'
import * as format from './format.ts'

/** A backup that has been read through once, and found whole. */
export class Backup {
  readonly contents: format.Manifest
  readonly #entries: Map<string, FileEntry>

  private constructor(contents: format.Manifest, entries: Map<string, FileEntry>) {
    this.contents = contents
    this.#entries = entries
  }

  static async verify(file: FileHandle, path: string) {
    try {
      const entries = await entriesOf(file)
      const manifest = JSON.parse(Buffer.from(await named(entries, format.MANIFEST).arrayBuffer()).toString())
      if (manifest?.manyhandsBackup > format.BACKUP_FORMAT) {
        throw new StartupError(`${path} was written by a newer version of Manyhands. Nothing was changed.`)
      }
      const { data } = format.manifestSchema.safeParse(manifest)
      if (!data) throw new Error(`its ${format.MANIFEST} is not that of a backup`)

      const backup = new Backup(data, entries)
      for (const table of format.TABLE_NAMES) await backup.forEachRow(table, () => {})
      for (const hash of data.assets) await backup.asset(hash)
      return backup
    } catch (cause) {
      if (cause instanceof StartupError) throw cause
      const why = (cause as Error).message.slice(0, 200)
      throw new StartupError(`${path} is damaged, or is not a backup: ${why}. Nothing was changed.`, { cause })
    }
  }

  async forEachRow(table: format.TableName, use: (row: format.Row) => Promise<void> | void) {
    if (!(table in this.contents.rows)) return
    let count = 0
    await forEachLine(named(this.#entries, format.tableFile(table)), (line) => {
      count++
      return use(format.readRow(line))
    })
    if (count !== this.contents.rows[table]) throw new Error(`rows of ${table} are missing`)
  }

  async asset(hash: string) {
    const bytes = new Uint8Array(await named(this.#entries, format.assetFile(hash)).arrayBuffer())
    if (createHash('sha256').update(bytes).digest('hex') !== hash) throw new Error(`the model ${hash} has changed`)
    return bytes
  }
}

function named(entries: Map<string, FileEntry>, name: string) {
  const entry = entries.get(name)
  if (!entry) throw new Error(`it has no ${name}`)
  return entry
}
