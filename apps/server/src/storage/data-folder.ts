import { existsSync } from 'node:fs'
import { access, constants, mkdir, readdir, rm } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import { sql } from 'kysely'
import Libsql from 'libsql'
import { StartupError } from '../base/startup-error.ts'
import { isDamage, setAsideIfDamaged } from './damaged-database.ts'
import { DiskReserve } from './disk-reserve.ts'
import { checkVersion, markVersion } from './folder-version.ts'
import { checkMigrated, migrate } from './migrate.ts'
import { openSqlite } from './sqlite.ts'
import type { Takeover } from './storage.ts'
import type { Database } from './tables.ts'

interface DataFolder {
  path: string
  db: Database
  reserve: DiskReserve
  close(): Promise<void>
}

const DATABASE = 'manyhands.db'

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
export async function openDataFolder(folder: string, takeover?: Takeover): Promise<DataFolder> {
  const path = resolve(folder)
  const assetsPath = join(path, 'assets')
  let unlock = () => {}
  try {
    await checkVersion(path)
    await makeAssetFolder(path)
    unlock = lock(join(path, 'server.lock'))
    const aside = takeover?.onSetAside && setAsideIfDamaged(join(path, DATABASE))
    if (aside) takeover.onSetAside?.(aside)
    const { db, reserve } = await openChecked(path, async (db) => {
      await takeover?.check({ db, where: path })
      await markVersion(path)
      await migrate(db)
    })
    for (const name of await readdir(assetsPath)) if (name.endsWith('.partial')) await rm(join(assetsPath, name))
    return { path, db, reserve, close: () => db.destroy().finally(unlock) }
  } catch (cause) {
    unlock()
    throw cannotUse(path, cause)
  }
}

/** Opens a folder that a server may be using. */
export async function readDataFolder(folder: string): Promise<DataFolder> {
  const path = resolve(folder)
  try {
    await checkVersion(path)
    await access(join(path, DATABASE), constants.R_OK).catch((error) => {
      throw error.code === 'ENOENT' ? new Error('it holds no scenes of Manyhands') : error
    })
    const { db, reserve } = await openChecked(path, checkMigrated)
    return { path, db, reserve, close: () => db.destroy() }
  } catch (cause) {
    throw cannotUse(path, cause)
  }
}

export async function makeAssetFolder(folder: string) {
  const path = resolve(folder)
  try {
    await makeFolder(join(path, 'assets'))
    await access(path, constants.W_OK)
  } catch (cause) {
    throw cannotUse(path, cause)
  }
}

function openChecked(path: string, check: (db: Database) => Promise<void>) {
  const reserve = new DiskReserve(path)
  return reserve.spendOn(async () => {
    const db = openSqlite(join(path, DATABASE))
    try {
      await sql`select count(*) from sqlite_schema`.execute(db)
      await check(db)
      return { db, reserve }
    } catch (error) {
      await db.destroy()
      throw error
    }
  })
}

function cannotUse(path: string, cause: unknown) {
  if (cause instanceof StartupError) return cause
  if (isDamage(cause)) {
    const remedy = 'Put a backup in its place with "manyhands restore FILE --overwrite".'
    return new StartupError(`Cannot use the data folder ${path}: its database is damaged. ${remedy}`, { cause })
  }
  const { code = '', message } = cause as NodeJS.ErrnoException
  const why = CAUSES[code] ?? message
  return new StartupError(`Cannot use the data folder ${path}: ${why}. Choose one with --data.`, { cause })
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
