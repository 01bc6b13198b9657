import type { ColumnDefinitionBuilder, Kysely } from 'kysely'

const required = (column: ColumnDefinitionBuilder) => column.notNull()
const key = (column: ColumnDefinitionBuilder) => column.notNull().primaryKey()

export async function up({ schema }: Kysely<unknown>) {
  await schema
    .createTable('nodes')
    .addColumn('id', 'text', key)
    .addColumn('url', 'text', required)
    .addColumn('session', 'text', required)
    .addColumn('expires_at', 'bigint', required)
    .execute()

  await schema
    .createTable('room_leases')
    .addColumn('scene_id', 'text', (column) => key(column).references('scenes.id').onDelete('cascade'))
    .addColumn('node_id', 'text', (column) => required(column).references('nodes.id').onDelete('cascade'))
    .addColumn('claim', 'text', required)
    .execute()
  await schema.createIndex('room_leases_by_node').on('room_leases').column('node_id').execute()
}
