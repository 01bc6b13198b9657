import type { ColumnDefinitionBuilder, Kysely } from 'kysely'

const required = (column: ColumnDefinitionBuilder) => column.notNull()
const key = (column: ColumnDefinitionBuilder) => column.notNull().primaryKey()
const ofScene = (column: ColumnDefinitionBuilder) => column.references('scenes.id').onDelete('cascade')

export async function up({ schema }: Kysely<unknown>) {
  await schema.createTable('settings').addColumn('name', 'text', key).addColumn('value', 'text', required).execute()

  await schema
    .createTable('scenes')
    .addColumn('id', 'text', key)
    .addColumn('name', 'text', required)
    .addColumn('created_at', 'bigint', required)
    .addColumn('changed_at', 'bigint', required)
    .addColumn('created_by', 'text')
    .execute()

  await schema
    .createTable('snapshots')
    .addColumn('scene_id', 'text', (column) => key(ofScene(column)))
    .addColumn('through_batch', 'bigint', required)
    .addColumn('checksum', 'bigint', required)
    .addColumn('bytes', 'bytea', required)
    .execute()

  await schema
    .createTable('batches')
    .addColumn('scene_id', 'text', (column) => required(ofScene(column)))
    .addColumn('batch', 'bigint', required)
    .addColumn('saved_at', 'bigint', required)
    .addColumn('checksum', 'bigint', required)
    .addColumn('bytes', 'bytea', required)
    .addPrimaryKeyConstraint('batches_key', ['scene_id', 'batch'])
    .execute()

  await schema
    .createTable('thumbnails')
    .addColumn('scene_id', 'text', (column) => key(ofScene(column)))
    .addColumn('type', 'text', required)
    .addColumn('bytes', 'bytea', required)
    .execute()

  await schema
    .createTable('grants')
    .addColumn('id', 'text', key)
    .addColumn('token_hash', 'text', (column) => required(column).unique())
    .addColumn('scene_id', 'text', ofScene)
    .addColumn('role', 'text')
    .addColumn('label', 'text', required)
    .addColumn('created_at', 'bigint', required)
    .addColumn('expires_at', 'bigint')
    .execute()
  await schema.createIndex('grants_by_scene').on('grants').column('scene_id').execute()

  await schema
    .createTable('scene_assets')
    .addColumn('scene_id', 'text', (column) => required(ofScene(column)))
    .addColumn('hash', 'text', required)
    .addColumn('created_at', 'bigint', required)
    .addPrimaryKeyConstraint('scene_assets_key', ['scene_id', 'hash'])
    .execute()
}
