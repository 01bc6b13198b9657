import type { Kysely } from 'kysely'

/** Links from before this keep the history that they could read, and count as the admin's. */
export async function up({ schema }: Kysely<unknown>) {
  await schema
    .alterTable('grants')
    .addColumn('history', 'integer', (column) => column.notNull().defaultTo(1))
    .execute()
  await schema.alterTable('grants').addColumn('issuer_id', 'text').execute()
  await schema.createIndex('grants_by_issuer').on('grants').column('issuer_id').execute()
  await schema.alterTable('thumbnails').addColumn('saved_at', 'bigint').execute()
}
