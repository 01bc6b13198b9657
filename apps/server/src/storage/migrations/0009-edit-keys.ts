import { type ColumnDefinitionBuilder, type Kysely, SqliteIntrospector, sql } from 'kysely'

const MAX_IDS = 200
const ROWS_PER_READ = 100

const required = (column: ColumnDefinitionBuilder) => column.notNull()

interface Tables {
  edits: { scene_id: string; number: number; maps: string; ids: string }
  edit_keys: { scene_id: string; key: string; number: number }
}

export async function up(db: Kysely<Tables>) {
  await db.schema
    .createTable('edit_keys')
    .addColumn('scene_id', 'text', (column) => required(column).references('scenes.id').onDelete('cascade'))
    .addColumn('key', 'text', required)
    .addColumn('number', 'bigint', required)
    .addPrimaryKeyConstraint('edit_keys_key', ['scene_id', 'key', 'number'])
    // A row is all key, which SQLite would otherwise store twice.
    .modifyEnd(db.introspection instanceof SqliteIntrospector ? sql`without rowid` : sql``)
    .execute()

  const all = db
    .selectFrom('edits')
    .select(['scene_id', 'number', 'maps', 'ids'])
    .orderBy('scene_id')
    .orderBy('number')
    .limit(ROWS_PER_READ)
  for (let page = await all.execute(), last = page.at(-1); last; last = page.at(-1)) {
    const rows = page.flatMap(({ scene_id, number, maps, ids }) => {
      const words = ids.split(' ').filter((word) => word !== '')
      const keys = [
        ...(words.length > MAX_IDS ? [' many'] : words),
        ...(maps.includes(' trashed ') ? [' trashed'] : []),
      ]
      return keys.map((key) => ({ scene_id, key, number }))
    })
    for (let at = 0; at < rows.length; at += 500)
      await db
        .insertInto('edit_keys')
        .values(rows.slice(at, at + 500))
        .execute()
    page = await all.where(sql<boolean>`(scene_id, number) > (${last.scene_id}, ${last.number})`).execute()
  }
}
