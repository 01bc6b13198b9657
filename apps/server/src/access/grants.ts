import { EventEmitter } from 'node:events'
import { type Role, randomId } from '@manyhands/protocol'
import { noteRevoked } from '../storage/revocations.ts'
import type { Database } from '../storage/tables.ts'
import { hashToken, newToken } from './tokens.ts'

const HASHES_PER_QUERY = 1_000

interface NewGrant {
  label: string
  expiresAt?: string | null
}

/** Links to scenes, and members' invitations, whose scene is `null`. Only the hash of each token is kept. */
export class Grants extends EventEmitter<{ revoked: [tokenHash: string] }> {
  readonly #db: Database

  constructor(db: Database) {
    super()
    this.#db = db
  }

  async issue(scene: string | null, role: Role | null, { label, expiresAt }: NewGrant) {
    const [id, token] = [randomId(), newToken()]
    const times = { created_at: Date.now(), expires_at: expiresAt ? Date.parse(expiresAt) : null }
    await this.#db
      .insertInto('grants')
      .values({ id, token_hash: hashToken(token), scene_id: scene, role, label, ...times })
      .execute()
    return { id, token }
  }

  find(tokenHash: string) {
    return this.#db.selectFrom('grants').selectAll().where('token_hash', '=', tokenHash).executeTakeFirst()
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
      .selectAll()
      .where((row) => row.and({ scene_id: scene }))
      .orderBy('created_at')
      .execute()
    return rows.map(({ id, role, label, created_at, expires_at }) => ({
      id,
      role: role ?? 'viewer',
      label,
      createdAt: new Date(created_at).toISOString(),
      expiresAt: expires_at === null ? null : new Date(expires_at).toISOString(),
    }))
  }

  /** Says whether there was one. */
  async revoke(scene: string | null, id: string): Promise<boolean> {
    const revoked = await this.#db.transaction().execute(async (tx) => {
      const row = await tx
        .deleteFrom('grants')
        .where((each) => each.and({ id, scene_id: scene }))
        .returning('token_hash')
        .executeTakeFirst()
      if (row) await noteRevoked(tx, [row.token_hash])
      return row
    })
    if (revoked) this.emit('revoked', revoked.token_hash)
    return revoked !== undefined
  }
}
