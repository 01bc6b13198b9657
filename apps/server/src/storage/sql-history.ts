import type { HistoryBatch } from './document-store.ts'
import { indexEdits } from './edit-keys.ts'
import { checkpointRow, editRow } from './history-records.ts'
import type { Database } from './tables.ts'
import { insertNew } from './writes.ts'

/** A batch that is written again, after a failure that had landed, brings the same rows again. */
export function historyWrites(tx: Database, scene: string, { edits, checkpoints }: HistoryBatch) {
  const rows = edits.map((edit) => editRow(scene, edit))
  const checkpointRows = checkpoints.map((checkpoint) => checkpointRow(scene, checkpoint))
  return [...insertNew(tx, 'edits', rows), ...indexEdits(tx, rows), ...insertNew(tx, 'checkpoints', checkpointRows)]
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
