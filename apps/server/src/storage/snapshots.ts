// pg reads a value as one string of hex, and V8 makes no string over 512 MB. So a snapshot is stored in pieces: the
// first in `snapshots`, with the checksum of the whole, and any others in `snapshot_pieces`.
import { crc32 } from 'node:zlib'
import type { Database } from './tables.ts'

const PIECE_BYTES = 16 * 2 ** 20

/** In a transaction. */
export async function writeSnapshot(tx: Database, scene_id: string, snapshot: Uint8Array, through_batch: number) {
  const pieceAt = (index: number) => snapshot.subarray(index * PIECE_BYTES, (index + 1) * PIECE_BYTES)
  await tx
    .insertInto('snapshots')
    .values({ scene_id, through_batch, bytes: pieceAt(0), checksum: crc32(snapshot) })
    .onConflict((conflict) =>
      conflict.column('scene_id').doUpdateSet(({ ref }) => ({
        through_batch: ref('excluded.through_batch'),
        bytes: ref('excluded.bytes'),
        checksum: ref('excluded.checksum'),
      })),
    )
    .execute()
  await tx.deleteFrom('snapshot_pieces').where('scene_id', '=', scene_id).execute()
  for (let piece = 1; pieceAt(piece).length > 0; piece++) {
    await tx
      .insertInto('snapshot_pieces')
      .values({ scene_id, piece, bytes: pieceAt(piece) })
      .execute()
  }
}

/** In a transaction that sees one moment. A missing piece shows as a wrong checksum. */
export async function readSnapshot(tx: Database, scene_id: string) {
  const row = await tx.selectFrom('snapshots').selectAll().where('scene_id', '=', scene_id).executeTakeFirstOrThrow()
  const pieces = [row.bytes]
  while (pieces.at(-1)?.length === PIECE_BYTES) {
    const next = await tx
      .selectFrom('snapshot_pieces')
      .select('bytes')
      .where((each) => each.and({ scene_id, piece: pieces.length }))
      .executeTakeFirst()
    if (!next) break
    pieces.push(next.bytes)
  }
  return pieces.length === 1 ? row : { ...row, bytes: Buffer.concat(pieces) }
}
