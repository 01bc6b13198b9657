import { Kysely, PostgresDialect, PostgresQueryCompiler, sql } from 'kysely'
import pg from 'pg'
import { StartupError } from '../base/startup-error.ts'
import { WatchfulPool } from './postgres-pool.ts'
import { TLS_PARAMETERS, tlsAttempts } from './postgres-tls.ts'
import { storable } from './storable.ts'
import type { Database, Tables } from './tables.ts'

/** Any number would do, so long as every version uses the same. */
const SETUP_LOCK = 0x6d616e79

/** Every `bigint` here is a count, a checksum or a time, far below 2⁵³. */
const types = new pg.TypeOverrides()
types.setTypeParser(pg.types.builtins.INT8, Number)

/** The address without its user, password and parameters. */
export function describePostgres(url: string) {
  const { host, pathname } = (/^postgres(ql)?:\/\//.test(url) && URL.canParse(url) && new URL(url)) || {}
  // A password with an unescaped slash would pass for a port and a path.
  if (host === undefined || pathname?.includes('@')) {
    throw new StartupError('--database must be like postgres://user:password@host:5432/name, percent-encoded.')
  }
  return `postgres://${host}${pathname}`
}

/** Connects when it is first used, and again whenever a connection has broken. */
export function connectPostgres(url: string, settings: pg.PoolConfig = {}, onDiskFull?: () => void): Database {
  const common = {
    connectionString: withoutParameters(url, [...TLS_PARAMETERS, ...Object.keys(settings)]),
    types,
    keepAlive: true,
    connectionTimeoutMillis: 10_000,
    ...settings,
  }
  const pool = new WatchfulPool(
    tlsAttempts(new URL(url)).map((ssl) => ({ ...common, ssl })),
    onDiskFull,
  )
  const dialect = new PostgresDialect({ pool })
  dialect.createQueryCompiler = () => new StorableCompiler()
  return new Kysely<Tables>({ dialect })
}

/** pg prefers the address to its settings. A session under another name could not be found, and ended, by other nodes. */
function withoutParameters(url: string, names: string[]) {
  const address = new URL(url)
  const overriding = names.filter((name) => address.searchParams.has(name))
  for (const name of overriding) address.searchParams.delete(name)
  return overriding.length > 0 ? address.href : url
}

/** Only before writing. A database that fails these can still be backed up, to move it to a better one. */
export async function checkSettings(db: Database) {
  const setting = async (name: string) =>
    (await sql<{ value: string }>`select current_setting(${name}) as value`.execute(db)).rows[0]?.value
  for (const name of ['synchronous_commit', 'fsync']) {
    if ((await setting(name)) === 'off') throw new Error(`with ${name} off, it may lose saved edits`)
  }
  const encoding = await setting('server_encoding')
  if (encoding !== 'UTF8') throw new Error(`its encoding is ${encoding}, and people’s text needs UTF8`)
}

/** While `work` runs, no other process that uses this database is setting it up. */
export const whileSettingUp = <T>(db: Database, work: () => Promise<T>) =>
  db.transaction().execute(async (tx) => {
    await sql`select pg_advisory_xact_lock(${SETUP_LOCK})`.execute(tx)
    return work()
  })

class StorableCompiler extends PostgresQueryCompiler {
  protected override addParameter(parameter: unknown) {
    super.addParameter(storable(parameter))
  }
}
