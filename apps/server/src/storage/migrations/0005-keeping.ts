import { type ColumnDefinitionBuilder, type Kysely, sql } from 'kysely'

const PIECE_BYTES = 16 * 2 ** 20

const required = (column: ColumnDefinitionBuilder) => column.notNull()

export async function up(db: Kysely<unknown>) {
  await db.schema.alterTable('scenes').addColumn('deleted_at', 'bigint').execute()

  await db.schema
    .createTable('revocations')
    .addColumn('token_hash', 'text', (column) => required(column).primaryKey())
    .addColumn('revoked_at', 'bigint', required)
    .execute()

  await db.schema
    .createTable('snapshot_pieces')
    .addColumn('scene_id', 'text', (column) => required(column).references('scenes.id').onDelete('cascade'))
    .addColumn('piece', 'bigint', required)
    .addColumn('bytes', 'bytea', required)
    .addPrimaryKeyConstraint('snapshot_pieces_key', ['scene_id', 'piece'])
    .execute()

  // The database cuts up its own large snapshots, which could not be read whole.
  const size = sql.lit(PIECE_BYTES)
  for (let piece = 1; ; piece++) {
    const start = sql.lit(piece * PIECE_BYTES)
    const { numAffectedRows } = await sql`
      insert into snapshot_pieces
      select scene_id, ${sql.lit(piece)}, substr(bytes, ${start} + 1, ${size}) from snapshots where length(bytes) > ${start}
    `.execute(db)
    if (!numAffectedRows) break
  }
  await sql`update snapshots set bytes = substr(bytes, 1, ${size}) where length(bytes) > ${size}`.execute(db)
}
