import type { ColumnDefinitionBuilder, Kysely } from 'kysely'

const required = (column: ColumnDefinitionBuilder) => column.notNull()

/** A link outlives its library and its grant, so that the scene's editors can be told what became of it. */
export async function up(db: Kysely<unknown>) {
  await db.schema
    .createTable('libraries')
    .addColumn('scene_id', 'text', (column) => required(column).references('scenes.id').onDelete('cascade'))
    .addColumn('library_id', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('bearer_id', 'text', required)
    .addColumn('created_at', 'bigint', required)
    .addPrimaryKeyConstraint('libraries_key', ['scene_id', 'library_id'])
    .execute()
}
