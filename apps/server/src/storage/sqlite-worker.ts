// SQLite's calls block, for as long as the disk takes. Here they hold up nobody's drag.
import { parentPort, workerData } from 'node:worker_threads'
import Libsql from 'libsql'
import { storable } from './storable.ts'

/** Null closes the database. */
export type Statement = { sql: string; parameters: readonly unknown[] } | null
export type Answer = { rows: unknown[]; changes?: number } | { error: { message: string; code?: string } }

let sqlite: Libsql.Database | undefined

function open() {
  const opened = new Libsql(workerData)
  try {
    // In WAL mode, only FULL syncs the log at every commit.
    opened.exec(
      'PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA busy_timeout = 200',
    )
    return opened
  } catch (error) {
    opened.close()
    throw error
  }
}

/** libsql aborts the process when given a boolean, or a lone Buffer outside an array. */
function toSql(value: unknown) {
  if (value instanceof Uint8Array) return Buffer.from(value.buffer, value.byteOffset, value.length)
  return typeof value === 'boolean' ? Number(value) : storable(value)
}

/** It returns blobs as ArrayBuffers. */
const fromSql = (row: unknown) =>
  Object.fromEntries(
    Object.entries(row as object).map(([name, value]) => [
      name,
      value instanceof ArrayBuffer ? new Uint8Array(value) : value,
    ]),
  )

function execute({ sql, parameters }: NonNullable<Statement>): Answer {
  try {
    sqlite ??= open()
    // On a full disk SQLite may roll back by itself. A second rollback would fail, and hide the cause.
    if (sql === 'rollback' && !sqlite.inTransaction) return { rows: [] }
    const [statement, values] = [sqlite.prepare(sql), parameters.map(toSql)]
    return statement.reader
      ? { rows: statement.all(values).map(fromSql) }
      : { rows: [], changes: statement.run(values).changes }
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException
    return { error: { message, code } }
  }
}

parentPort?.on('message', (statement: Statement) => {
  if (statement) return parentPort?.postMessage(execute(statement))
  sqlite?.close()
  parentPort?.close()
})
