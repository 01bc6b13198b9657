import { type Kysely, sql } from 'kysely'

export async function up(db: Kysely<unknown>) {
  await db.schema
    .createTable('own_assets')
    .addColumn('hash', 'text', (column) => column.notNull().primaryKey())
    .addColumn('written_at', 'bigint', (column) => column.notNull())
    .execute()
  await sql`insert into own_assets select distinct hash, ${sql.lit(Date.now())} from scene_assets`.execute(db)

  await db.schema.alterTable('nodes').addColumn('admin_token_from', 'text').execute()
}
