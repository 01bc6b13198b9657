import type { Database } from './tables.ts'

/** Whoever ends a link or an invitation notes it here, in the same transaction, so that no restore revives it. */
export async function noteRevoked(tx: Database, tokenHashes: readonly string[], revoked_at = Date.now()) {
  for (const token_hash of tokenHashes) {
    await tx
      .insertInto('revocations')
      .values({ token_hash, revoked_at })
      .onConflict((conflict) => conflict.doNothing())
      .execute()
  }
}
