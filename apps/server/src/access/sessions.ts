import { LIMITS, ManyhandsError, type PageQuery, randomId, SESSION_PREFIX } from '@manyhands/protocol'
import { distinctNow, isoOf } from '../base/clock.ts'
import { sliceOf } from '../storage/pages.ts'
import { noteRevoked } from '../storage/revocations.ts'
import type { Database, Tables } from '../storage/tables.ts'
import { holdMember } from './grants.ts'
import { hasExpired, hashToken, newToken } from './tokens.ts'

/** A session is a token that a member got by signing in. Only its hash is kept, where every node can find it. */
export class Sessions {
  readonly #db: Database

  constructor(db: Database) {
    this.#db = db
  }

  /** Gives its token. */
  begin(member: string, lifetimeMs: number): Promise<string> {
    const token = newToken(SESSION_PREFIX)
    return this.#db.transaction().execute(async (tx) => {
      if (!(await holdMember(tx, member)))
        throw new ManyhandsError('forbidden', 'You have been removed from this server. Its admin can let you back in.')
      for (const [count, { id, expires_at }] of (await newestFirst(tx, member)).entries()) {
        if (hasExpired(expires_at) || count + 1 >= LIMITS.sessionsPerMember) await endSessions(tx, { id })
      }
      const times = { created_at: distinctNow(), expires_at: Date.now() + lifetimeMs }
      await tx
        .insertInto('sessions')
        .values({ id: randomId(), token_hash: hashToken(token), member_id: member, ...times })
        .execute()
      return token
    })
  }

  find(tokenHash: string) {
    return this.#db.selectFrom('sessions').selectAll().where('token_hash', '=', tokenHash).executeTakeFirst()
  }

  async list(member: string, query: PageQuery) {
    const live = (await newestFirst(this.#db, member))
      .filter(({ expires_at }) => !hasExpired(expires_at))
      .map(({ id, created_at, expires_at }) => ({ id, createdAt: isoOf(created_at), expiresAt: isoOf(expires_at) }))
    const { items, next } = sliceOf(live, query)
    return { sessions: items, next }
  }

  /** One of a member's, or all. Says whether there were any. */
  end(member_id: string, id?: string) {
    return this.#db.transaction().execute((tx) => endSessions(tx, { member_id, ...(id !== undefined && { id }) }))
  }
}

const newestFirst = (db: Database, member: string) =>
  db.selectFrom('sessions').selectAll().where('member_id', '=', member).orderBy('created_at', 'desc').execute()

export async function endSessions(tx: Database, which: Partial<Tables['sessions']>) {
  const ended = await tx
    .deleteFrom('sessions')
    .where((row) => row.and(which))
    .returning('token_hash')
    .execute()
  await noteRevoked(
    tx,
    ended.map(({ token_hash }) => token_hash),
  )
  return ended.length > 0
}
