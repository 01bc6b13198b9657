import type { HistoryBatch } from './document-store.ts'
import { indexEdits } from './edit-keys.ts'
import { checkpointRow, editRow } from './history-records.ts'
import type { Database } from './tables.ts'

/** A statement takes only so many parameters. */
const ROWS_PER_INSERT = 500

/** A batch that is written again, after a failure that had landed, brings the same rows again. */
export async function appendHistory(tx: Database, scene: string, { edits, checkpoints }: HistoryBatch) {
  for (let at = 0; at < edits.length; at += ROWS_PER_INSERT) {
    const rows = edits.slice(at, at + ROWS_PER_INSERT).map((edit) => editRow(scene, edit))
    await tx
      .insertInto('edits')
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .execute()
    await indexEdits(tx, rows)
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
  const readByBranches = await tx
    .selectFrom('branch_sides')
    .select('through_edit')
    .where('scene_id', '=', scene)
    .orderBy('through_edit', 'desc')
    .limit(1)
    .executeTakeFirst()
  // The edits before the oldest checkpoint go in time, and their numbers must not come round again.
  return {
    lastEdit: Math.max(edit?.number ?? 0, lastCheckpoint?.edit ?? 0, readByBranches?.through_edit ?? 0),
    lastEditAtMs: edit?.made_at,
    lastCheckpoint,
  }
}
