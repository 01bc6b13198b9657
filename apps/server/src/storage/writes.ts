import type { Compilable, CompiledQuery, InsertObject } from 'kysely'
import type { Database, Tables } from './tables.ts'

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

/** The writes that insert some rows, and pass over those that are there already. */
export const insertNew = <Table extends keyof Tables>(
  tx: Database,
  table: Table,
  rows: InsertObject<Tables, Table>[],
) =>
  inInserts(rows).map((some) =>
    tx
      .insertInto(table)
      .values(some)
      .onConflict((conflict) => conflict.doNothing()),
  )
