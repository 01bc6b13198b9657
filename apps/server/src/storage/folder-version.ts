// A file beside the database says which version wrote it. Merely opening a database can change it: SQLite folds in
// whatever log a crash has left.
import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { writeDurably } from './durable-file.ts'
import { FROM_NEWER_VERSION, SCHEMA_VERSION } from './migrate.ts'

const fileIn = (folder: string) => join(folder, 'version')

const versionOf = async (folder: string) =>
  existsSync(fileIn(folder)) ? Number.parseInt(await readFile(fileIn(folder), 'utf8'), 10) : 0

export async function checkVersion(folder: string) {
  if ((await versionOf(folder)) > SCHEMA_VERSION) throw new Error(FROM_NEWER_VERSION)
}

/** Before migrating, so that the file is never behind the database. */
export async function markVersion(folder: string) {
  if ((await versionOf(folder)) !== SCHEMA_VERSION) await writeDurably(fileIn(folder), `${SCHEMA_VERSION}\n`)
}
