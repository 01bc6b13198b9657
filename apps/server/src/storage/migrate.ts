import { type Migration, Migrator } from 'kysely'
import * as initial from './migrations/0001-initial.ts'
import * as history from './migrations/0002-history.ts'
import type { Database } from './tables.ts'

/** A migration that has been released is never changed: add the next number. */
const MIGRATIONS: Record<string, Migration> = { '0001-initial': initial, '0002-history': history }

export async function migrate(db: Database) {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } })
  const { error } = await migrator.migrateToLatest()
  if (/previously executed migration .* is missing/.test(String(error))) {
    throw new Error('it was written by a newer version of Manyhands', { cause: error })
  }
  if (error) throw error
}
