import type { ColumnDefinitionBuilder, Kysely } from 'kysely'

const required = (column: ColumnDefinitionBuilder) => column.notNull()
const ofScene = (column: ColumnDefinitionBuilder) => required(column).references('scenes.id').onDelete('cascade')

/** A branch and its parent may each be erased or restored alone, so no key leads from the one's rows to the other. */
export async function up(db: Kysely<unknown>) {
  await db.schema.alterTable('scenes').addColumn('parent_id', 'text').execute()
  await db.schema.alterTable('scenes').addColumn('archived_at', 'bigint').execute()
  await db.schema.createIndex('scenes_by_parent').on('scenes').column('parent_id').execute()

  await db.schema
    .createTable('branch_sides')
    .addColumn('scene_id', 'text', ofScene)
    .addColumn('branch_id', 'text', required)
    .addColumn('through_edit', 'bigint', required)
    .addColumn('changes', 'bytea', required)
    .addPrimaryKeyConstraint('branch_sides_key', ['scene_id', 'branch_id'])
    .execute()

  await db.schema
    .createTable('merges')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('scene_id', 'text', ofScene)
    .addColumn('branch_id', 'text', required)
    .addColumn('number', 'bigint', required)
    .addColumn('changes', 'bytea', required)
    .execute()
  await db.schema.createIndex('merges_by_branch').on('merges').column('branch_id').execute()
}
