import type { ColumnDefinitionBuilder, Kysely } from 'kysely'

const required = (column: ColumnDefinitionBuilder) => column.notNull()
const key = (column: ColumnDefinitionBuilder) => column.notNull().primaryKey()
const ofScene = (column: ColumnDefinitionBuilder) => column.notNull().references('scenes.id').onDelete('cascade')

export async function up({ schema }: Kysely<unknown>) {
  await schema
    .createTable('edits')
    .addColumn('scene_id', 'text', ofScene)
    .addColumn('number', 'bigint', required)
    .addColumn('made_at', 'bigint', required)
    .addColumn('person', 'text')
    .addColumn('author', 'text')
    .addColumn('cause', 'text')
    .addColumn('maps', 'text', required)
    .addColumn('actions', 'text', required)
    .addColumn('ids', 'text', required)
    .addColumn('changes', 'bytea', required)
    .addPrimaryKeyConstraint('edits_key', ['scene_id', 'number'])
    .execute()

  await schema
    .createTable('checkpoints')
    .addColumn('id', 'text', key)
    .addColumn('scene_id', 'text', ofScene)
    .addColumn('edit', 'bigint', required)
    .addColumn('created_at', 'bigint', required)
    .addColumn('kind', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('author', 'text')
    .execute()
  await schema.createIndex('checkpoints_by_scene').on('checkpoints').columns(['scene_id', 'created_at']).execute()

  await schema
    .createTable('threads')
    .addColumn('id', 'text', key)
    .addColumn('scene_id', 'text', ofScene)
    .addColumn('created_at', 'bigint', required)
    .addColumn('entity', 'text', required)
    .addColumn('place', 'text', required)
    .addColumn('resolved_at', 'bigint')
    .execute()
  await schema.createIndex('threads_by_scene').on('threads').columns(['scene_id', 'created_at']).execute()

  await schema
    .createTable('comments')
    .addColumn('id', 'text', key)
    .addColumn('thread_id', 'text', (column) => required(column).references('threads.id').onDelete('cascade'))
    .addColumn('created_at', 'bigint', required)
    .addColumn('author', 'text', required)
    .addColumn('text', 'text', required)
    .execute()
  await schema.createIndex('comments_by_thread').on('comments').column('thread_id').execute()
}
