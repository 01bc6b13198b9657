import { createHash } from 'node:crypto'
import type { FileHandle } from 'node:fs/promises'
import type { FileEntry } from '@zip.js/zip.js'
import { StartupError } from '../../base/startup-error.ts'
import { installationIdOf, KEY_SETTING } from '../../storage/installation.ts'
import { SCHEMA_VERSION } from '../../storage/migrate.ts'
import { entriesOf, forEachLine } from './archive.ts'
import * as format from './format.ts'
import type { UseRow } from './tables.ts'

export class Backup {
  readonly contents: format.Manifest
  readonly #entries: Map<string, FileEntry>

  private constructor(contents: format.Manifest, entries: Map<string, FileEntry>) {
    this.contents = contents
    this.#entries = entries
  }

  /** Reads no more than its manifest. */
  static async open(file: FileHandle, path: string) {
    const entries = await entriesOf(file)
    const manifest = JSON.parse(Buffer.from(await named(entries, format.MANIFEST).arrayBuffer()).toString())
    if (manifest?.manyhandsBackup > format.BACKUP_FORMAT || manifest?.schema > SCHEMA_VERSION) {
      throw new StartupError(`${path} was written by a newer version of Manyhands. Nothing was changed.`)
    }
    const { data } = format.manifestSchema.safeParse(manifest)
    if (!data) throw new Error(`its ${format.MANIFEST} is not that of a backup`)
    return new Backup(data, entries)
  }

  /** Reads it through once, and throws unless it is whole. */
  static async verify(file: FileHandle, path: string) {
    try {
      const backup = await Backup.open(file, path)
      for (const table of Object.keys(backup.contents.rows)) await backup.forEachRow(table, () => {})
      for (const hash of backup.contents.assets) await backup.asset(hash)
      return backup
    } catch (cause) {
      if (cause instanceof StartupError) throw cause
      const why = (cause as Error).message.slice(0, 200)
      throw new StartupError(`${path} is damaged, or is not a backup: ${why}. Nothing was changed.`, { cause })
    }
  }

  /** A table that the backup lacks is empty. */
  async forEachRow(table: string, use: UseRow) {
    if (!Object.hasOwn(this.contents.rows, table)) return
    let count = 0
    await forEachLine(named(this.#entries, format.tableFile(table)), (line) => {
      count++
      return use(format.readRow(line))
    })
    if (count !== this.contents.rows[table]) throw new Error(`rows of ${table} are missing`)
  }

  /** For the small tables. */
  async rows(table: 'settings' | 'scenes' | 'scene_assets' | 'grants' | 'revocations') {
    const rows: format.Row[] = []
    await this.forEachRow(table, (row) => void rows.push(row))
    return rows
  }

  async installation() {
    const key = (await this.rows('settings')).find(({ name }) => name === KEY_SETTING)
    return key && installationIdOf(String(key.value))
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
