import { Kysely, SqliteAdapter, type SqliteDatabase, SqliteDialect } from 'kysely'
import Libsql from 'libsql'
import { storable } from './storable.ts'
import type { Database, Tables } from './tables.ts'

export function openSqlite(file: string): Database {
  const sqlite = new Libsql(file)
  // In WAL mode, only FULL syncs the log at every commit.
  sqlite.exec(
    'PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA busy_timeout = 200',
  )
  const dialect = new SqliteDialect({ database: tamed(sqlite) })
  dialect.createAdapter = () => new AtomicMigrations()
  return new Kysely<Tables>({ dialect })
}

/** SQLite can change its schema in a transaction, though Kysely assumes not. A crash then leaves no half migration. */
class AtomicMigrations extends SqliteAdapter {
  override get supportsTransactionalDdl() {
    return true
  }
}

/** libsql aborts the process when given a boolean, or a lone Buffer outside an array, and returns blobs as ArrayBuffers. */
function tamed(sqlite: Libsql.Database): SqliteDatabase {
  const toSql = (value: unknown) => {
    if (value instanceof Uint8Array) return Buffer.from(value.buffer, value.byteOffset, value.length)
    return typeof value === 'boolean' ? Number(value) : storable(value)
  }
  const fromSql = (row: unknown) =>
    Object.fromEntries(
      Object.entries(row as object).map(([name, value]) => [
        name,
        value instanceof ArrayBuffer ? new Uint8Array(value) : value,
      ]),
    )

  return {
    close: () => sqlite.close(),
    prepare(sql) {
      // On a full disk SQLite may roll back by itself. A second rollback would fail, and hide the cause.
      const statement = sqlite.prepare(sql === 'rollback' && !sqlite.inTransaction ? 'select 1' : sql)
      const all = (parameters: readonly unknown[]) => statement.all(parameters.map(toSql)).map(fromSql)
      return {
        reader: statement.reader,
        all,
        run: (parameters) => statement.run(parameters.map(toSql)),
        iterate: (parameters) => all(parameters).values(),
      }
    },
  }
}
