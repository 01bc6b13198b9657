import type { Kysely } from 'kysely'

export async function up(db: Kysely<unknown>) {
  await db.schema.alterTable('threads').addColumn('resolved_by', 'text').execute()
}
