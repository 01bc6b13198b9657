import type { ColumnDefinitionBuilder, Kysely } from 'kysely'

const required = (column: ColumnDefinitionBuilder) => column.notNull()

export async function up(db: Kysely<unknown>) {
  await db.schema
    .createTable('receipts')
    .addColumn('scene_id', 'text', (column) => required(column).references('scenes.id').onDelete('cascade'))
    .addColumn('writer', 'text', required)
    .addColumn('batch', 'bigint', required)
    .addColumn('through_step', 'bigint', required)
    .addColumn('outcomes', 'text', required)
    .addPrimaryKeyConstraint('receipts_key', ['scene_id', 'writer'])
    .execute()
}
