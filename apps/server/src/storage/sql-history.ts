import { setImmediate as nextTurn } from 'node:timers/promises'
import type { ExpressionBuilder } from 'kysely'
import type { HistoryBatch } from './document-store.ts'
import { checkpointRow, editRow, wordList } from './history-records.ts'
import type { Database, Tables, Transact } from './tables.ts'

/** A statement takes only so many parameters. */
const ROWS_PER_INSERT = 500
const ROWS_PER_READ = 200
/** More ids than this are looked for here, and not by the database. */
const MAX_IDS_IN_QUERY = 16

/** A batch that is written again, after a failure that had landed, brings the same rows again. */
export async function appendHistory(tx: Database, scene: string, { edits, checkpoints }: HistoryBatch) {
  for (let at = 0; at < edits.length; at += ROWS_PER_INSERT) {
    const rows = edits.slice(at, at + ROWS_PER_INSERT).map((edit) => editRow(scene, edit))
    await tx
      .insertInto('edits')
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .execute()
  }
  for (const checkpoint of checkpoints) {
    await tx
      .insertInto('checkpoints')
      .values(checkpointRow(scene, checkpoint))
      .onConflict((conflict) => conflict.doNothing())
      .execute()
  }
}

export async function endOfHistory(tx: Database, scene: string) {
  const edit = await tx
    .selectFrom('edits')
    .select(['number', 'made_at'])
    .where('scene_id', '=', scene)
    .orderBy('number', 'desc')
    .limit(1)
    .executeTakeFirst()
  const lastCheckpoint = await tx
    .selectFrom('checkpoints')
    .select(['edit', 'created_at as atMs'])
    .where('scene_id', '=', scene)
    .orderBy('edit', 'desc')
    .orderBy('created_at', 'desc')
    .limit(1)
    .executeTakeFirst()
  // The edits before the oldest checkpoint go in time, and their numbers must not come round again.
  return {
    lastEdit: Math.max(edit?.number ?? 0, lastCheckpoint?.edit ?? 0),
    lastEditAtMs: edit?.made_at,
    lastCheckpoint,
  }
}

/** LIKE would take `_` for a wildcard and, in SQLite, ignore case. */
export const lists = (column: 'ids' | 'maps', word: string) => (row: ExpressionBuilder<Tables, 'edits'>) =>
  row(row.fn<string>('replace', [column, row.val(wordList([word])), row.val('')]), '<>', row.ref(column))

/** The edits before a number that changed any of some ids, newest first, with a pause for others' drags after each few. */
export async function* editsTouching(
  transact: Transact,
  scene: string,
  ids: ReadonlySet<string>,
  before = Number.MAX_SAFE_INTEGER,
): AsyncGenerator<Tables['edits']> {
  for (let last = before; ; await nextTurn()) {
    const rows = await transact((tx) => {
      const all = tx.selectFrom('edits').selectAll().where('scene_id', '=', scene).where('number', '<', last)
      const some =
        ids.size > MAX_IDS_IN_QUERY ? all : all.where((row) => row.or([...ids].map((id) => lists('ids', id)(row))))
      return some.orderBy('number', 'desc').limit(ROWS_PER_READ).execute()
    })
    for (const row of rows) {
      last = row.number
      if (row.ids.split(' ').some((id) => ids.has(id))) yield row
    }
    if (rows.length < ROWS_PER_READ) return
  }
}
