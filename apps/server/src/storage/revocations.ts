import { sql } from 'kysely'
import { isPostgresFull } from './postgres-pool.ts'
import type { Database } from './tables.ts'

/**
 * Whoever ends a token, a share or a membership notes it here, in the same transaction, so that no restore revives it.
 * Deleting rows takes no room in PostgreSQL, but a note may. On a full disk it ends without one.
 */
export async function noteRevoked(tx: Database, tokenHashes: readonly string[], revoked_at = Date.now()) {
  if (tx.isTransaction) await sql`savepoint noting`.execute(tx)
  try {
    for (const token_hash of tokenHashes) {
      await tx
        .insertInto('revocations')
        .values({ token_hash, revoked_at })
        .onConflict((conflict) => conflict.doNothing())
        .execute()
    }
  } catch (error) {
    if (!tx.isTransaction || !isPostgresFull(error)) throw error
    await sql`rollback to noting`.execute(tx)
  }
  if (tx.isTransaction) await sql`release noting`.execute(tx)
}

/** Under this prefix a hash matches no grant, so a restore does bring the link back with its scene. */
const ERASED = 'erased '

/** For a scene that is about to be erased, so that browsers can be told to forget its links and their copies. */
export async function noteErased(tx: Database, scene: string) {
  const links = await tx.selectFrom('grants').select('token_hash').where('scene_id', '=', scene).execute()
  await noteRevoked(
    tx,
    links.map(({ token_hash }) => ERASED + token_hash),
  )
}

/** Of a token that has no grant: whether it once had one here. */
export async function hasEnded(db: Database, tokenHash: string) {
  const noted = db
    .selectFrom('revocations')
    .select('token_hash')
    .where('token_hash', 'in', [tokenHash, ERASED + tokenHash])
  return (await noted.executeTakeFirst()) !== undefined
}
