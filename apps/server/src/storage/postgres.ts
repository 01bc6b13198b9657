import { Kysely, PostgresDialect, PostgresQueryCompiler, sql } from 'kysely'
import pg from 'pg'
import { StartupError } from '../base/startup-error.ts'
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
export function connectPostgres(url: string, settings: pg.PoolConfig = {}): Database {
  const pool = new pg.Pool({
    connectionString: withoutParameters(url, Object.keys(settings)),
    types,
    keepAlive: true,
    connectionTimeoutMillis: 10_000,
    query_timeout: 120_000,
    ...settings,
  })
  // Whoever is using a broken connection hears of it from their query. Unheard, these would end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}))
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

export async function checkDurability(db: Database) {
  const { rows } = await sql<{ synchronous_commit: string }>`show synchronous_commit`.execute(db)
  if (rows[0]?.synchronous_commit === 'off') throw new Error('with synchronous_commit off, it may lose saved edits')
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
