import type { ColumnDefinitionBuilder, Kysely } from 'kysely'
import { nameColumns, startingProfile } from '../member-rows.ts'

const required = (column: ColumnDefinitionBuilder) => column.notNull()
const key = (column: ColumnDefinitionBuilder) => column.notNull().primaryKey()

interface Before {
  grants: { id: string; scene_id: string | null; label: string; created_at: number }
  members: Record<string, string | number>
}

/**
 * Each invitation becomes a member with the same id, so their scenes, links and libraries stay theirs. A scene may be
 * restored alone, so no key leads from its rows to a member.
 */
export async function up(db: Kysely<Before>) {
  const { schema } = db
  await schema
    .createTable('members')
    .addColumn('id', 'text', key)
    .addColumn('name', 'text', required)
    .addColumn('name_key', 'text', required)
    .addColumn('color', 'text', required)
    .addColumn('email', 'text')
    .addColumn('issuer', 'text')
    .addColumn('subject', 'text')
    .addColumn('created_at', 'bigint', required)
    .addColumn('seen_at', 'bigint')
    .addColumn('removed_at', 'bigint')
    .addUniqueConstraint('members_identity', ['issuer', 'subject'])
    .execute()
  await schema.createIndex('members_by_name').on('members').column('name_key').execute()

  await schema
    .createTable('sessions')
    .addColumn('id', 'text', key)
    .addColumn('token_hash', 'text', (column) => required(column).unique())
    .addColumn('member_id', 'text', required)
    .addColumn('created_at', 'bigint', required)
    .addColumn('expires_at', 'bigint', required)
    .execute()
  await schema.createIndex('sessions_by_member').on('sessions').column('member_id').execute()

  await schema
    .createTable('shares')
    .addColumn('id', 'text', key)
    .addColumn('scene_id', 'text', (column) => required(column).references('scenes.id').onDelete('cascade'))
    .addColumn('member_id', 'text', required)
    .addColumn('role', 'text', required)
    .addColumn('created_at', 'bigint', required)
    .addUniqueConstraint('shares_once', ['scene_id', 'member_id'])
    .execute()
  await schema.createIndex('shares_by_member').on('shares').column('member_id').execute()

  await schema.alterTable('scenes').renameColumn('created_by', 'owner_id').execute()
  await schema.createIndex('scenes_by_owner').on('scenes').column('owner_id').execute()

  for (const { id, label, created_at } of await db
    .selectFrom('grants')
    .selectAll()
    .where('scene_id', 'is', null)
    .execute()) {
    const { name, color } = startingProfile(id, label)
    await db
      .insertInto('members')
      .values({ id, ...nameColumns(name), color, created_at })
      .execute()
  }
}
