import { MAX_RECEIPTS, type Receipt } from './document-store.ts'
import type { Database } from './tables.ts'

/** The least recent first. */
export async function readReceipts(tx: Database, scene: string): Promise<Receipt[]> {
  const rows = await latestOf(tx, scene).selectAll().execute()
  return rows
    .toReversed()
    .map(({ writer, through_step, outcomes }) => ({ writer, through: through_step, outcomes: JSON.parse(outcomes) }))
}

export async function writeReceipts(tx: Database, scene: string, batch: number, receipts: readonly Receipt[]) {
  const latest = new Map(receipts.map((receipt) => [receipt.writer, receipt]))
  if (latest.size === 0) return
  const rows = [...latest.values()].map(({ writer, through, outcomes }) => ({
    scene_id: scene,
    writer,
    batch,
    through_step: through,
    outcomes: JSON.stringify(outcomes),
  }))
  await tx
    .insertInto('receipts')
    .values(rows)
    .onConflict((conflict) =>
      conflict.columns(['scene_id', 'writer']).doUpdateSet((row) => ({
        batch: row.ref('excluded.batch'),
        through_step: row.ref('excluded.through_step'),
        outcomes: row.ref('excluded.outcomes'),
      })),
    )
    .execute()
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
