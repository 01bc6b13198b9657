import { existsSync } from 'node:fs'
import { access, constants, mkdir, readdir, rm } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import Libsql from 'libsql'
import { StartupError } from '../startup-error.ts'
import { openSqlite } from './sqlite.ts'
import type { Database } from './tables.ts'

export interface DataFolder {
  path: string
  db: Database
  assetsPath: string
  close(): Promise<void>
}

const CAUSES: Record<string, string> = {
  EACCES: 'it is not writable',
  EPERM: 'it is not writable',
  EROFS: 'it is on a read-only file system',
  ENOTDIR: 'a file is in its way',
  ENOENT: 'no folder can be made there',
  ENOSPC: 'the disk is full',
  SQLITE_BUSY: 'another Manyhands server is using it',
  SQLITE_READONLY: 'its database is not writable',
}

/** Makes the folder if need be, and has it to itself until closed. */
export async function openDataFolder(folder: string): Promise<DataFolder> {
  const path = resolve(folder)
  const assetsPath = join(path, 'assets')
  let unlock = () => {}
  try {
    await makeFolder(assetsPath)
    await access(path, constants.W_OK)
    unlock = lock(join(path, 'server.lock'))
    const db = await openSqlite(join(path, 'manyhands.db'))
    for (const name of await readdir(assetsPath)) if (name.endsWith('.partial')) await rm(join(assetsPath, name))
    return { path, db, assetsPath, close: () => db.destroy().finally(unlock) }
  } catch (cause) {
    unlock()
    const { code = '', message } = cause as NodeJS.ErrnoException
    throw new StartupError(`Cannot use the data folder ${path}: ${CAUSES[code] ?? message}. Choose one with --data.`, {
      cause,
    })
  }
}

/** Node's recursive `mkdir` never returns under /proc. */
async function makeFolder(path: string) {
  if (existsSync(path)) return
  if (dirname(path) !== path) await makeFolder(dirname(path))
  await mkdir(path, { mode: 0o700 })
}

/** An open SQLite transaction, because the system ends that lock with the process, however it dies. */
function lock(file: string): () => void {
  const holder = new Libsql(file)
  try {
    holder.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE')
  } catch (error) {
    holder.close()
    throw error
  }
  return () => void holder.close()
}
