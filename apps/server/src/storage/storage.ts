import { join, resolve } from 'node:path'
import { randomId } from '@manyhands/protocol'
import { StartupError } from '../base/startup-error.ts'
import type { Blobs } from './blobs.ts'
import { makeAssetFolder, openDataFolder, readDataFolder } from './data-folder.ts'
import type { DiskReserve } from './disk-reserve.ts'
import { folderBlobs } from './folder-blobs.ts'
import { checkMigrated, migrate } from './migrate.ts'
import { checkSettings, connectPostgres, describePostgres, whileSettingUp } from './postgres.ts'
import { openS3Blobs } from './s3-blobs.ts'
import type { Database } from './tables.ts'

/** Longer than a room waits before it tries to save again. */
const STAYS_FULL_MS = 10_000

/** Where an installation keeps things: in its data folder, but for what `database` and `assets` put elsewhere. */
export interface Location {
  data: string
  database?: string
  assets?: string
}

interface OpenDatabase {
  /** For people to read. It holds no secret. */
  where: string
  db: Database
  /** Only for PostgreSQL. `session` is the name that it knows this process's connections by. */
  shared?: { url: string; session: string }
  /** Only for PostgreSQL, whose disk cannot be seen: whether it has lately refused a write for want of room. */
  isOutOfRoom?(): boolean
  /** Only for SQLite. */
  reserve?: DiskReserve
  /** For what only one process may do at a time. */
  exclusively<T>(work: () => Promise<T>): Promise<T>
  close(): Promise<void>
}

export type Storage = OpenDatabase & { blobs: Blobs }

/** To `own` storage is to make it or migrate it if need be. To `visit` is to leave it be, beside any running server. */
type Purpose = 'own' | 'visit'

export type Place = Pick<OpenDatabase, 'shared' | 'db' | 'where'>

/** For whoever is about to replace all that is there. */
export interface Takeover {
  /** Runs before anything is migrated, and throws to leave the database as it is. */
  check(place: Place): Promise<void>
  /** With this, a damaged SQLite file gives way to an empty one. It is told where the file went. */
  onSetAside?(file: string): void
}

export async function openStorage(location: Location, purpose: Purpose = 'own', takeover?: Takeover): Promise<Storage> {
  const { data, database, assets } = location
  const bucket = assets === undefined ? undefined : await openS3Blobs(assets)
  if (database !== undefined && !bucket && purpose === 'own') await makeAssetFolder(data)
  return {
    ...(await openDatabase(location, purpose, takeover)),
    blobs: bucket ?? folderBlobs(join(resolve(data), 'assets')),
  }
}

export async function openDatabase(
  { data, database }: Location,
  purpose: Purpose,
  takeover?: Takeover,
): Promise<OpenDatabase> {
  if (database !== undefined) return openPostgres(database, purpose, takeover)
  const { path, db, reserve, close } = await (purpose === 'own' ? openDataFolder(data, takeover) : readDataFolder(data))
  return { where: path, db, reserve, close, exclusively: (work) => work() }
}

async function openPostgres(url: string, purpose: Purpose, takeover?: Takeover): Promise<OpenDatabase> {
  const [where, session] = [describePostgres(url), `manyhands-${randomId()}`]
  let fullUntilMs = 0
  const db = connectPostgres(url, { application_name: session }, () => {
    fullUntilMs = performance.now() + STAYS_FULL_MS
  })
  const place = { where, db, shared: { url, session } }
  const setUp = async () => {
    await checkSettings(db)
    await takeover?.check(place)
    await migrate(db)
  }
  try {
    await (purpose === 'own' ? whileSettingUp(db, setUp) : checkMigrated(db))
  } catch (cause) {
    await db.destroy()
    if (cause instanceof StartupError) throw cause
    const { message, code } = cause as NodeJS.ErrnoException
    throw new StartupError(`Cannot use the database ${where}: ${message || code}. Check --database.`, { cause })
  }
  const exclusively = <T>(work: () => Promise<T>) => whileSettingUp(db, work)
  return { ...place, exclusively, isOutOfRoom: () => performance.now() < fullUntilMs, close: () => db.destroy() }
}
