// SQLite's calls block, for as long as the disk takes. Here they hold up nobody's drag.
import { parentPort, workerData } from 'node:worker_threads'
import Libsql from 'libsql'
import { storable } from './storable.ts'

export interface Statement {
  sql: string
  parameters: readonly unknown[]
}
/** They run in turn until one fails, and the last to run is answered. Null closes the database. */
export type Order = Statement[] | null
export type Answer = { rows: unknown[]; changes?: number } | { error: { message: string; code?: string } }

const MAX_PREPARED = 200
/** A prepared statement holds on to its last parameters. */
const LONGEST_KEPT_PARAMETER = 64 * 1024

let sqlite: Libsql.Database | undefined
/** Only writes, whose answers do not depend on the schema. */
const prepared = new Map<string, Libsql.Statement>()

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
function fromSql(row: unknown) {
  const columns = row as Record<string, unknown>
  for (const name in columns) if (columns[name] instanceof ArrayBuffer) columns[name] = new Uint8Array(columns[name])
  return columns
}

const isSmall = (value: unknown) =>
  !(value instanceof Uint8Array || typeof value === 'string') || value.length <= LONGEST_KEPT_PARAMETER

function execute({ sql, parameters }: Statement): Answer {
  sqlite ??= open()
  // On a full disk SQLite may roll back by itself. A second rollback would fail, and hide the cause.
  if (sql === 'rollback' && !sqlite.inTransaction) return { rows: [] }
  const [kept, values] = [prepared.get(sql), parameters.map(toSql)]
  const statement = kept ?? sqlite.prepare(sql)
  if (!kept && statement.reader) return { rows: statement.all(values).map(fromSql) }

  prepared.delete(sql)
  const { changes } = statement.run(values)
  if (values.every(isSmall)) prepared.set(sql, statement)
  if (prepared.size > MAX_PREPARED) prepared.delete(prepared.keys().next().value ?? sql)
  return { rows: [], changes }
}

function executeAll(statements: Statement[]): Answer {
  try {
    return statements.map(execute).at(-1) ?? { rows: [] }
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException
    return { error: { message, code } }
  }
}

parentPort?.on('message', (order: Order) => {
  if (order) return parentPort?.postMessage(executeAll(order))
  sqlite?.close()
  parentPort?.close()
})
