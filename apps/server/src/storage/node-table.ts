import { sql } from 'kysely'
import type { Database, Tables } from './tables.ts'

/** How long PostgreSQL keeps a node's rooms for it after its last renewal. */
export const LEASE_MS = 5_000

export type Node = Omit<Tables['nodes'], 'expires_at'>

/** Only PostgreSQL's clock decides whose time is up. */
const now = sql<number>`(extract(epoch from clock_timestamp()) * 1000)::bigint`
const expiry = sql<number>`${now} + ${sql.lit(LEASE_MS)}`

export const isLive = sql<boolean>`nodes.expires_at >= ${now}`

export const liveNodes = (db: Database) => db.selectFrom('nodes').select(['id', 'url']).where(isLive).execute()

export const enrol = (db: Database, node: Node) =>
  db
    .insertInto('nodes')
    .values({ ...node, expires_at: expiry })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ expires_at: expiry }))
    .execute()

/** A late renewal is as good as any, for no room of a node is taken until its row is gone. Says whether it was there. */
export async function renew(db: Database, id: string) {
  const result = await db.updateTable('nodes').set({ expires_at: expiry }).where('id', '=', id).executeTakeFirst()
  return result.numUpdatedRows > 0n
}

/** Its leases go with it. */
export const withdraw = (db: Database, id: string) => db.deleteFrom('nodes').where('id', '=', id).execute()

export async function evictExpired(db: Database) {
  // A node that was paused in the middle of a write would keep its lease locked for ever.
  await sql`
    select pg_terminate_backend(pid) from pg_stat_activity
    where xact_start is not null and usename = current_user and pid <> pg_backend_pid()
      and application_name in (select session from nodes where not ${isLive})
  `.execute(db)
  await db
    .deleteFrom('nodes')
    .where((row) => row.not(isLive))
    .execute()
}
