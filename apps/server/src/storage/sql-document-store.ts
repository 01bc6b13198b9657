import { crc32 } from 'node:zlib'
import { packUpdates, unpackUpdates } from '@manyhands/protocol'
import { nowMs } from '../base/clock.ts'
import type { DocumentStore } from './document-store.ts'
import { editsTouching } from './edit-keys.ts'
import { readAuthor } from './history-records.ts'
import { readSnapshot, writeSnapshot } from './snapshots.ts'
import { endOfHistory, historyWrites } from './sql-history.ts'
import { dropOldReceipts, readReceipts, receiptWrites } from './sql-receipts.ts'
import type { Transact } from './tables.ts'
import { writeAll } from './writes.ts'

/** SQLite does not notice a flipped bit inside a blob, and Yjs might read it as another scene. */
const sealed = (bytes: Uint8Array) => ({ bytes, checksum: crc32(bytes) })

function unsealed({ bytes, checksum }: { bytes: Uint8Array; checksum: number }, what: string) {
  if (crc32(bytes) !== checksum) throw new Error(`${what} is damaged: its checksum is wrong.`)
  return bytes
}

export const sqlDocumentStore = (transact: Transact): DocumentStore => ({
  load: (scene) =>
    transact(async (tx) => {
      const snapshot = await readSnapshot(tx, scene)
      const batches = await tx
        .selectFrom('batches')
        .selectAll()
        .where('scene_id', '=', scene)
        .orderBy('batch')
        .execute()
      const updates = batches.flatMap((row, index) => {
        const expected = snapshot.through_batch + index + 1
        if (row.batch !== expected) throw new Error(`Batch ${expected} of the log is missing.`)
        return unpackUpdates(unsealed(row, `Batch ${row.batch} of the log`))
      })
      return {
        snapshot: unsealed(snapshot, 'The snapshot'),
        updates,
        lastBatch: snapshot.through_batch + batches.length,
        receipts: await readReceipts(tx, scene),
        ...(await endOfHistory(tx, scene)),
      }
    }, 'one moment'),

  append: (scene, batch, updates, history) =>
    transact((tx) => {
      const ofBatch = tx
        .insertInto('batches')
        .values({ scene_id: scene, batch, saved_at: nowMs(), ...sealed(packUpdates(updates)) })
        .onConflict((conflict) =>
          conflict.columns(['scene_id', 'batch']).doUpdateSet((row) => ({
            bytes: row.ref('excluded.bytes'),
            checksum: row.ref('excluded.checksum'),
          })),
        )
      const ofReceipts = receiptWrites(tx, scene, batch, history.receipts)
      return writeAll(tx, [ofBatch, ...historyWrites(tx, scene, history), ...ofReceipts])
    }),

  replace: (scene, snapshot, through) =>
    transact(async (tx) => {
      await writeSnapshot(tx, scene, snapshot, through)
      // The time of the last edit must outlive its batch.
      const last = await tx
        .selectFrom('batches')
        .select('saved_at')
        .where((each) => each.and({ scene_id: scene, batch: through }))
        .executeTakeFirst()
      const changed_at = last?.saved_at ?? 0
      await tx
        .updateTable('scenes')
        .set({ changed_at })
        .where('id', '=', scene)
        .where('changed_at', '<', changed_at)
        .execute()
      await tx.deleteFrom('batches').where('scene_id', '=', scene).where('batch', '<=', through).execute()
      await dropOldReceipts(tx, scene)
    }),

  async *editsOf(scene, ids, read) {
    for await (const { author, number } of editsTouching(transact, scene, ids)) {
      const row = await transact((tx) =>
        tx
          .selectFrom('edits')
          .select('changes')
          .where((each) => each.and({ scene_id: scene, number }))
          .executeTakeFirst(),
      )
      if (row) yield { author: readAuthor(author), changes: await read(row.changes) }
    }
  },
})
