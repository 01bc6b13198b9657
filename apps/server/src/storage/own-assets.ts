// A store may hold another database's models, by mistake or while moving. So a database deletes only what it put there.
import { nowMs } from '../base/clock.ts'
import type { Blobs } from './blobs.ts'
import type { Database } from './tables.ts'

/** Covers the write itself, and a store whose clock is ahead. A file dated later was written again by someone else. */
const WRITE_SLACK_MS = 3_600_000

/** The record goes first: it waits for a deletion that is under way, and holds off any later one. */
export async function writeAsset(db: Database, blobs: Blobs, hash: string, bytes: Uint8Array) {
  const now = { written_at: nowMs() }
  const { numUpdatedRows } = await db.updateTable('own_assets').set(now).where('hash', '=', hash).executeTakeFirst()
  if (numUpdatedRows === 0n && !(await blobs.has(hash))) {
    await db
      .insertInto('own_assets')
      .values({ hash, ...now })
      .onConflict((conflict) => conflict.column('hash').doUpdateSet(now))
      .execute()
  }
  await blobs.write(hash, bytes)
}

export async function deleteUnusedAssets(db: Database, blobs: Blobs, writtenBeforeMs: number) {
  const rows = await db
    .selectFrom('own_assets')
    .selectAll()
    .where('written_at', '<', writtenBeforeMs)
    .where('hash', 'not in', givenHashes(db))
    .execute()
  const unused = new Map(rows.map(({ hash, written_at }) => [hash, written_at]))
  if (unused.size === 0) return

  for await (const { hash, writtenMs } of blobs.list()) {
    const recordedMs = unused.get(hash)
    if (recordedMs === undefined) continue
    await db.transaction().execute(async (tx) => {
      // A listing takes time, in which the same model may have been uploaded again.
      const { numDeletedRows } = await tx
        .deleteFrom('own_assets')
        .where((row) => row.and({ hash, written_at: recordedMs }))
        .where((row) => row.not(row.exists(givenHashes(tx).where('hash', '=', hash))))
        .executeTakeFirst()
      if (numDeletedRows > 0n && writtenMs <= recordedMs + WRITE_SLACK_MS) await blobs.delete(hash)
    })
  }
}

const givenHashes = (db: Database) => db.selectFrom('scene_assets').select('hash')
