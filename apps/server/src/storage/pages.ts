import { LIMITS, type PageQuery } from '@manyhands/protocol'
import { type Expression, type SelectQueryBuilder, sql } from 'kysely'

/** Takes one row more than the limit, which shows whether another page follows. */
export function toPage<Row>(found: readonly Row[], limit: number, cursorOf: (row: Row) => string) {
  const rows = fitting(found.slice(0, limit))
  const last = rows.length < found.length ? rows.at(-1) : undefined
  return { rows, next: last ? cursorOf(last) : null }
}

/** For a list that is already in memory. Its cursor is a count. */
export function sliceOf<Item>(all: readonly Item[], { cursor = '0', limit }: PageQuery) {
  const start = Number.parseInt(cursor, 10)
  const items = fitting(all.slice(start, start + limit))
  return { items, next: start + items.length < all.length ? `${start + items.length}` : null }
}

/** Gives the function that is told of each item of a page, and says whether there is room for another. */
export function pageFiller() {
  let bytes = 0
  return (item: unknown) => {
    bytes += Buffer.byteLength(JSON.stringify(item))
    return bytes < LIMITS.pageBytes
  }
}

function fitting<Item>(items: Item[]) {
  const hasRoomAfter = pageFiller()
  const last = items.findIndex((item) => !hasRoomAfter(item))
  return last < 0 ? items : items.slice(0, last + 1)
}

interface Dated {
  id: string
  created_at: number
}

export const datedCursor = ({ id, created_at }: Dated) => `${created_at}.${id}`

/** For rows that are listed newest first, and by descending id within one millisecond, or with `>` the other way round. */
export function afterDatedCursor(cursor: string | undefined, later: '<' | '>' = '<') {
  if (cursor === undefined) return sql<boolean>`true`
  const [time, id = ''] = cursor.split('.')
  return sql<boolean>`(created_at, id) ${sql.raw(later)} (${Number(time)}, ${id})`
}

/** Reads a page of a query's rows by their dates. */
export async function readDatedPage<DB, Table extends keyof DB, Row extends Dated>(
  query: SelectQueryBuilder<DB, Table, Row>,
  { cursor, limit }: PageQuery,
  first: 'newest' | 'oldest',
) {
  const order = first === 'newest' ? 'desc' : 'asc'
  const found = await query
    .where(afterDatedCursor(cursor, first === 'newest' ? '<' : '>'))
    .orderBy(sql.ref('created_at'), order)
    .orderBy(sql.ref('id'), order)
    .limit(limit + 1)
    .execute()
  return toPage(found as Row[], limit, datedCursor)
}

/** For a search. SQLite ignores the case of ASCII letters alone. */
export const contains = (text: Expression<string | null>, search = '') =>
  sql<boolean>`lower(${text}) like lower(${`%${search.trim().replace(/[!%_]/g, '!$&')}%`}) escape '!'`
