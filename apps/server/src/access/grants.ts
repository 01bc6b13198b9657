import { EventEmitter } from 'node:events'
import { atLeast, LIMITS, ManyhandsError, type Role, randomId } from '@manyhands/protocol'
import { hasEnded, noteRevoked } from '../storage/revocations.ts'
import type { Database, Tables } from '../storage/tables.ts'
import { hashToken, newToken } from './tokens.ts'

const HASHES_PER_QUERY = 1_000

interface NewGrant {
  label: string
  expiresAt?: string | null
  history?: boolean
  /** The id of the link or the invitation that makes it. The admin has none, so a new admin token ends nothing. */
  issuer?: string
}

const isoOrNull = (timeMs: number | null) => (timeMs === null ? null : new Date(timeMs).toISOString())

/** Null is never. */
const earlier = (a: number | null, b: number | null) => (a === null || b === null ? (a ?? b) : Math.min(a, b))

/** Links to scenes, and members' invitations, whose scene is `null`. Only the hash of each token is kept. */
export class Grants extends EventEmitter<{ revoked: [tokenHash: string] }> {
  readonly #db: Database

  constructor(db: Database) {
    super()
    this.#db = db
  }

  /** It expires no later than its issuer. */
  issue(scene: string | null, role: Role | null, { label, expiresAt, history = false, issuer }: NewGrant) {
    const [id, token] = [randomId(), newToken()]
    return this.#db.transaction().execute(async (tx) => {
      if (scene !== null) await checkRoomForLink(tx, scene)
      const latestMs = issuer === undefined ? null : (await holdIssuer(tx, issuer)).expires_at
      const expires_at = earlier(expiresAt ? Date.parse(expiresAt) : null, latestMs)
      await tx
        .insertInto('grants')
        .values({
          id,
          token_hash: hashToken(token),
          scene_id: scene,
          role,
          label,
          history: history || atLeast(role ?? 'owner', 'editor') ? 1 : 0,
          issuer_id: issuer ?? null,
          created_at: Date.now(),
          expires_at,
        })
        .execute()
      return { id, token, expiresAt: isoOrNull(expires_at) }
    })
  }

  /** A scene that is restored alone may bring back links whose issuers are gone. Those are not found. */
  async find(which: { token_hash: string } | { id: string }) {
    const all = this.#db.selectFrom('grants').selectAll()
    const grant = await all.where((row) => row.and(which)).executeTakeFirst()
    for (let id = grant?.issuer_id; grant && id; ) {
      const issuer = await all.where('id', '=', id).executeTakeFirst()
      if (!issuer) return undefined
      grant.expires_at = earlier(grant.expires_at, issuer.expires_at)
      id = issuer.issuer_id
    }
    return grant
  }

  hasEnded(tokenHash: string) {
    return hasEnded(this.#db, tokenHash)
  }

  /** Those of the hashes that no grant has. */
  async findMissing(tokenHashes: readonly string[]) {
    const missing = new Set(tokenHashes)
    for (let at = 0; at < tokenHashes.length; at += HASHES_PER_QUERY) {
      const some = tokenHashes.slice(at, at + HASHES_PER_QUERY)
      const found = await this.#db.selectFrom('grants').select('token_hash').where('token_hash', 'in', some).execute()
      for (const { token_hash } of found) missing.delete(token_hash)
    }
    return missing
  }

  async list(scene: string | null) {
    const rows = await this.#db
      .selectFrom('grants')
      .leftJoin('grants as issuers', 'issuers.id', 'grants.issuer_id')
      .selectAll('grants')
      .select('issuers.label as issuer_label')
      .where('grants.scene_id', scene === null ? 'is' : '=', scene)
      .orderBy('grants.created_at')
      .execute()
    return rows.map(({ id, role, label, history, issuer_id, issuer_label, created_at, expires_at }) => ({
      id,
      role: role ?? 'viewer',
      label,
      history: history === 1,
      issuer: issuer_id === null ? null : { id: issuer_id, label: issuer_label ?? '' },
      createdAt: new Date(created_at).toISOString(),
      expiresAt: isoOrNull(expires_at),
    }))
  }

  /** Ends it, the links that it made, and those that they made. Says whether there was one. */
  async revoke(scene: string | null, id: string): Promise<boolean> {
    const hashes = await this.#db.transaction().execute(async (tx) => {
      const remove = (which: Partial<Tables['grants']>) =>
        tx
          .deleteFrom('grants')
          .where((row) => row.and(which))
          .returning(['id', 'token_hash'])
          .execute()
      const ended = await remove({ id, scene_id: scene })
      for (const issuer of ended) ended.push(...(await remove({ issuer_id: issuer.id })))
      const endedHashes = ended.map(({ token_hash }) => token_hash)
      await noteRevoked(tx, endedHashes)
      return endedHashes
    })
    for (const hash of hashes) this.emit('revoked', hash)
    return hashes.length > 0
  }
}

async function checkRoomForLink(tx: Database, scene: string) {
  const last = tx
    .selectFrom('grants')
    .select('id')
    .where('scene_id', '=', scene)
    .limit(1)
    .offset(LIMITS.linksPerScene - 1)
  if (!(await last.executeTakeFirst())) return
  throw new ManyhandsError(
    'conflict',
    `A scene may have ${LIMITS.linksPerScene.toLocaleString('en')} links. Revoke some first.`,
  )
}

/** Writing to its row makes a revocation on another node wait, and so find the link that is being made. */
async function holdIssuer(tx: Database, id: string) {
  const issuer = await tx
    .updateTable('grants')
    .set(({ ref }) => ({ label: ref('label') }))
    .where('id', '=', id)
    .returning('expires_at')
    .executeTakeFirst()
  if (!issuer) throw new ManyhandsError('unauthorized', 'This link has been revoked.')
  return issuer
}
