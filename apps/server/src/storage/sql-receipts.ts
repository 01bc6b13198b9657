import { MAX_RECEIPTS, type Receipt } from './document-store.ts'
import type { Database } from './tables.ts'
import { inInserts } from './writes.ts'

/** The least recent first. */
export async function readReceipts(tx: Database, scene: string): Promise<Receipt[]> {
  const rows = await latestOf(tx, scene).selectAll().execute()
  return rows
    .toReversed()
    .map(({ writer, through_step, outcomes }) => ({ writer, through: through_step, outcomes: JSON.parse(outcomes) }))
}

export function receiptWrites(tx: Database, scene: string, batch: number, receipts: readonly Receipt[]) {
  const latest = new Map(receipts.map((receipt) => [receipt.writer, receipt]))
  const rows = [...latest.values()].map(({ writer, through, outcomes }) => ({
    scene_id: scene,
    writer,
    batch,
    through_step: through,
    outcomes: JSON.stringify(outcomes),
  }))
  return inInserts(rows).map((some) =>
    tx
      .insertInto('receipts')
      .values(some)
      .onConflict((conflict) =>
        conflict.columns(['scene_id', 'writer']).doUpdateSet((row) => ({
          batch: row.ref('excluded.batch'),
          through_step: row.ref('excluded.through_step'),
          outcomes: row.ref('excluded.outcomes'),
        })),
      ),
  )
}

export async function dropOldReceipts(tx: Database, scene: string) {
  await tx
    .deleteFrom('receipts')
    .where('scene_id', '=', scene)
    .where('writer', 'not in', latestOf(tx, scene).select('writer'))
    .execute()
}

const latestOf = (tx: Database, scene: string) =>
  tx.selectFrom('receipts').where('scene_id', '=', scene).orderBy('batch', 'desc').limit(MAX_RECEIPTS)
