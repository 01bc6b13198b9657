import type { Database } from './tables.ts'

/** What the system's clock said when a server last looked. */
export const CLOCK_SETTING = 'clock'

export const readSetting = async (db: Database, name: string) =>
  (await db.selectFrom('settings').select('value').where('name', '=', name).executeTakeFirst())?.value

export async function writeSetting(db: Database, name: string, value: string) {
  await db
    .insertInto('settings')
    .values({ name, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute()
}
