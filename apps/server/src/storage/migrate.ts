import { type Migration, Migrator, sql } from 'kysely'
import * as initial from './migrations/0001-initial.ts'
import * as history from './migrations/0002-history.ts'
import * as cluster from './migrations/0003-cluster.ts'
import * as ownAssets from './migrations/0004-own-assets.ts'
import * as keeping from './migrations/0005-keeping.ts'
import * as issuers from './migrations/0006-issuers.ts'
import * as receipts from './migrations/0007-receipts.ts'
import * as resolvers from './migrations/0008-resolvers.ts'
import * as editKeys from './migrations/0009-edit-keys.ts'
import * as libraries from './migrations/0010-libraries.ts'
import * as branches from './migrations/0011-branches.ts'
import * as members from './migrations/0012-members.ts'
import type { Database } from './tables.ts'

/**
 * A migration that has been released is never changed: add the next number. Each runs on SQLite and on PostgreSQL, so
 * columns have PostgreSQL's types, which SQLite accepts.
 */
const MIGRATIONS: Record<string, Migration> = {
  '0001-initial': initial,
  '0002-history': history,
  '0003-cluster': cluster,
  '0004-own-assets': ownAssets,
  '0005-keeping': keeping,
  '0006-issuers': issuers,
  '0007-receipts': receipts,
  '0008-resolvers': resolvers,
  '0009-edit-keys': editKeys,
  '0010-libraries': libraries,
  '0011-branches': branches,
  '0012-members': members,
}

export const SCHEMA_VERSION = Object.keys(MIGRATIONS).length
export const FROM_NEWER_VERSION = 'it was written by a newer version of Manyhands'

export async function migrate(db: Database, version = SCHEMA_VERSION) {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } })
  const { error } = await migrator.migrateTo(Object.keys(MIGRATIONS)[version - 1] ?? '')
  if (/previously executed migration .* is missing/.test(String(error))) {
    throw new Error(FROM_NEWER_VERSION, { cause: error })
  }
  if (error) throw error
}

/** For whoever must change nothing. */
export async function checkMigrated(db: Database) {
  const { rows } = await sql`select name from kysely_migration`.execute(db).catch((cause) => {
    throw new Error('it holds no scenes of Manyhands', { cause })
  })
  if (rows.length > SCHEMA_VERSION) throw new Error(FROM_NEWER_VERSION)
  if (rows.length < SCHEMA_VERSION) throw new Error('it belongs to an older version of Manyhands, which can do this')
}
