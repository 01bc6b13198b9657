// Which rows a backup holds, and how they are read and written whatever their table.
import { type Kysely, sql } from 'kysely'
import { ADMIN_SETTING, GIVEN_SETTING } from '../../access/admin-token.ts'
import { SIGN_IN_SETTING } from '../../access/sign-in.ts'
import { ASSETS_SETTING } from '../../cluster/shared-blobs.ts'
import { CLOCK_SETTING } from '../../storage/settings.ts'
import type { Database } from '../../storage/tables.ts'
import { type Row, TABLE_KEYS, type TableName } from './format.ts'

/** When the backup was made that last replaced everything here. */
export const RESTORED_SETTING = 'restored-as-of'
/** These belong to a machine, and not to its scenes. They are neither backed up nor replaced. */
export const LOCAL_SETTINGS = [
  ADMIN_SETTING,
  GIVEN_SETTING,
  SIGN_IN_SETTING,
  ASSETS_SETTING,
  CLOCK_SETTING,
  RESTORED_SETTING,
]

const ROWS_PER_INSERT = 200
const BYTES_PER_INSERT = 8 * 1024 * 1024

export type UseRow = (row: Row) => Promise<void> | void

const untyped = (db: Database) => db as unknown as Kysely<Record<string, Row>>

/** In the order of the table's key, and a page at a time. */
export async function* rowsOf(db: Database, table: TableName) {
  const key: string[] = TABLE_KEYS[table]
  const columns = sql.join(key.map((column) => sql.ref(column)))
  // A piece of a snapshot has many megabytes.
  const pageSize = table.startsWith('snapshot') ? 1 : 100
  let all = untyped(db).selectFrom(table).selectAll().orderBy(columns).limit(pageSize)
  if (table === 'settings') all = all.where('name', 'not in', LOCAL_SETTINGS)

  let page: Row[] = await all.execute()
  while (page.length > 0) {
    yield* page
    const last = sql.join(key.map((column) => page.at(-1)?.[column]))
    page = await all.where(sql<boolean>`(${columns}) > (${last})`).execute()
  }
}

/** Inserts every row that `produce` hands over. */
export async function fillTable(db: Database, table: string, produce: (use: UseRow) => Promise<void>) {
  let [rows, bytes]: [Row[], number] = [[], 0]
  const flush = async () => {
    if (rows.length > 0) await untyped(db).insertInto(table).values(rows).execute()
    rows = []
    bytes = 0
  }
  await produce(async (row) => {
    for (const value of Object.values(row)) bytes += typeof value === 'number' ? 0 : (value?.length ?? 0)
    if (rows.push(row) >= ROWS_PER_INSERT || bytes >= BYTES_PER_INSERT) await flush()
  })
  await flush()
}
