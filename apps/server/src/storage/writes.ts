import type { Compilable, CompiledQuery } from 'kysely'
import type { Database } from './tables.ts'

/** A statement takes only so many parameters. */
const ROWS_PER_INSERT = 500

/** One that can wait may be held back until its transaction's next query, which then throws its error. */
export type Query = CompiledQuery & { canWait?: boolean }

/** For writes whose results nobody reads. With SQLite they cost no trip to its thread of their own. */
export async function writeAll(tx: Database, writes: readonly Compilable[]) {
  for (const write of writes) await tx.executeQuery({ ...write.compile(), canWait: true } as Query)
}

export const inInserts = <Row>(rows: readonly Row[]) =>
  Array.from({ length: Math.ceil(rows.length / ROWS_PER_INSERT) }, (_, at) =>
    rows.slice(at * ROWS_PER_INSERT, (at + 1) * ROWS_PER_INSERT),
  )
