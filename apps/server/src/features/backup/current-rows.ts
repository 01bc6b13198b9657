import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { sql } from 'kysely'
import { migrate, SCHEMA_VERSION } from '../../storage/migrate.ts'
import { openSqlite } from '../../storage/sqlite.ts'
import type { TableName } from './format.ts'
import type { Backup } from './read-backup.ts'
import { fillTable, rowsOf, type UseRow } from './tables.ts'

export type ForEachRow = (table: TableName, use: UseRow) => Promise<void>

/**
 * Gives `work` a backup's rows as today's tables have them. An older backup is first put in a temporary database of its
 * own age, and migrated. So it comes out just as a data folder of that age does, with no code of its own.
 */
export async function withCurrentRows<T>(backup: Backup, work: (forEachRow: ForEachRow) => Promise<T>) {
  const { schema, rows } = backup.contents
  if (schema === SCHEMA_VERSION) return work((table, use) => backup.forEachRow(table, use))

  const folder = await mkdtemp(join(tmpdir(), 'manyhands-restore-'))
  const db = openSqlite(join(folder, 'old.db'))
  try {
    await sql`pragma synchronous = off`.execute(db)
    await migrate(db, schema)
    for (const table of Object.keys(rows)) await fillTable(db, table, (use) => backup.forEachRow(table, use))
    await migrate(db)
    return await work(async (table, use) => {
      for await (const row of rowsOf(db, table)) await use(row)
    })
  } finally {
    await db.destroy()
    await rm(folder, { recursive: true, force: true })
  }
}
