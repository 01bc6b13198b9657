import type { PageQuery } from '@manyhands/protocol'
import type { ExpressionBuilder } from 'kysely'

/** Takes one row more than the limit, which shows whether another page follows. */
export function toPage<Row>(rows: readonly Row[], limit: number, cursorOf: (row: Row) => string) {
  const last = rows.length > limit ? rows[limit - 1] : undefined
  return { rows: rows.slice(0, limit), next: last ? cursorOf(last) : null }
}

/** For a list that is already in memory. Its cursor is a count. */
export function sliceOf<Item>(items: readonly Item[], { cursor = '0', limit }: PageQuery) {
  const start = Number.parseInt(cursor, 10)
  return { items: items.slice(start, start + limit), next: start + limit < items.length ? `${start + limit}` : null }
}

interface Dated {
  id: string
  created_at: number
}

export const datedCursor = ({ id, created_at }: Dated) => `${created_at}.${id}`

/** For rows that are listed newest first, and by descending id within one millisecond. */
export function afterDatedCursor(row: ExpressionBuilder<{ dated: Dated }, 'dated'>, cursor: string | undefined) {
  if (cursor === undefined) return row.and([])
  const [time, id = ''] = cursor.split('.')
  return row(row.refTuple('created_at', 'id'), '<', row.tuple(Number(time), id))
}
