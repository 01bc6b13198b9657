import { atLeast, LIMITS, ManyhandsError, type PageQuery, type Role, randomId } from '@manyhands/protocol'
import type { ExpressionBuilder } from 'kysely'
import { distinctNow, isoOf, isoOrNull } from '../base/clock.ts'
import { readDatedPage } from '../storage/pages.ts'
import { noteRevoked } from '../storage/revocations.ts'
import type { Database, Tables } from '../storage/tables.ts'
import { type Bearer, tokenEnded } from './bearer.ts'
import { readRoles, roleIn } from './roles.ts'
import { hashToken, newToken } from './tokens.ts'

interface NewLink {
  label: string
  expiresAt?: string | null
  history?: boolean
  /** The admin's links have none, so a new admin token ends nothing. */
  issuer?: Bearer
}

/** Null is never. */
const earlier = (a: number | null, b: number | null) => (a === null || b === null ? (a ?? b) : Math.min(a, b))

/** Links to scenes. Members' invitations are in the same table, with no scene. Only the hash of each token is kept. */
export class Grants {
  readonly #db: Database

  constructor(db: Database) {
    this.#db = db
  }

  /** It expires no later than the link or the invitation that makes it. A session sets no such bound. */
  issue(scene: string, role: Role, { label, expiresAt, history = false, issuer }: NewLink) {
    const [id, token] = [randomId(), newToken()]
    const maker = issuer?.kind === 'admin' ? undefined : issuer
    return this.#db.transaction().execute(async (tx) => {
      await checkRoomForLink(tx, scene)
      const latestMs = maker ? await holdIssuer(tx, maker, scene) : null
      const expires_at = earlier(expiresAt ? Date.parse(expiresAt) : null, latestMs)
      await tx
        .insertInto('grants')
        .values({
          id,
          token_hash: hashToken(token),
          scene_id: scene,
          role,
          label,
          history: history || atLeast(role, 'editor') ? 1 : 0,
          issuer_id: maker?.id ?? null,
          created_at: distinctNow(),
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
      const link = await all.where('id', '=', id).where('scene_id', 'is not', null).executeTakeFirst()
      if (!link) {
        const member = this.#db.selectFrom('members').select('id').where('id', '=', id).where('removed_at', 'is', null)
        return (await member.executeTakeFirst()) && grant
      }
      grant.expires_at = earlier(grant.expires_at, link.expires_at)
      id = link.issuer_id
    }
    return grant
  }

  /** A scene's links or, with `null`, the invitations. Oldest first. */
  async list(scene: string | null, page: PageQuery) {
    const listed = this.#db
      .selectFrom('grants')
      .selectAll()
      .select(issuerLabel)
      .where('scene_id', scene === null ? 'is' : '=', scene)
    const { rows, next } = await readDatedPage(listed, page, 'oldest')
    return { grants: rows.map(toListedGrant), next }
  }

  /** Says whether there was one. */
  revoke(scene: string, id: string): Promise<boolean> {
    return this.#db.transaction().execute((tx) => endGrants(tx, { id, scene_id: scene }))
  }
}

/** A member's name, or a link's label. */
export const issuerLabel = ({ fn, selectFrom }: ExpressionBuilder<Tables, 'grants'>) =>
  fn
    .coalesce(
      selectFrom('members').select('members.name').whereRef('members.id', '=', 'grants.issuer_id'),
      selectFrom('grants as issuers').select('issuers.label').whereRef('issuers.id', '=', 'grants.issuer_id'),
    )
    .as('issuer_label')

export const toListedGrant = (row: Tables['grants'] & { issuer_label: string | null }) => ({
  id: row.id,
  role: row.role ?? 'viewer',
  label: row.label,
  history: row.history === 1,
  issuer: row.issuer_id === null ? null : { id: row.issuer_id, label: row.issuer_label ?? '' },
  createdAt: isoOf(row.created_at),
  expiresAt: isoOrNull(row.expires_at),
})

/** Ends them, the links that they made, and those that those made. Says whether there were any. */
export async function endGrants(tx: Database, which: Partial<Tables['grants']>) {
  const remove = (columns: typeof which) =>
    tx
      .deleteFrom('grants')
      .where((row) => row.and(columns))
      .returning(['id', 'token_hash'])
      .execute()
  const ended = await remove(which)
  for (const issuer of ended) ended.push(...(await remove({ issuer_id: issuer.id })))
  await noteRevoked(
    tx,
    ended.map(({ token_hash }) => token_hash),
  )
  return ended.length > 0
}

/** Ends the links that a member made to a scene and its branches, wherever they are no longer an owner. */
export async function endLinksUnlessOwner(tx: Database, id: string, scene: string) {
  const member = { kind: 'member', id } as const
  const family = await tx
    .selectFrom('scenes')
    .select(['id', 'parent_id', 'owner_id'])
    .where((row) => row.or({ id: scene, parent_id: scene }))
    .execute()
  const roleOf = await readRoles(tx, family, [member])
  for (const each of family) {
    if (roleOf(each, member) !== 'owner') await endGrants(tx, { issuer_id: id, scene_id: each.id })
  }
}

/** Has all the links that an issuer made, and those that they made, expire by some time. */
export async function shortenLinks(tx: Database, issuer: string, latestMs: number) {
  const issuers = [issuer]
  for (const issuer_id of issuers) {
    const shortened = await tx
      .updateTable('grants')
      .set({ expires_at: latestMs })
      .where('issuer_id', '=', issuer_id)
      .where((row) => row.or([row('expires_at', 'is', null), row('expires_at', '>', latestMs)]))
      .returning('id')
      .execute()
    issuers.push(...shortened.map(({ id }) => id))
  }
}

/** Writing to their row makes whatever else changes their access wait, on any node. Undefined if they were removed. */
export const holdMember = (tx: Database, id: string) =>
  tx
    .updateTable('members')
    .set(({ ref }) => ({ color: ref('color') }))
    .where('id', '=', id)
    .where('removed_at', 'is', null)
    .returningAll()
    .executeTakeFirst()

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

/** Makes a revocation on another node wait, and so find the link that is being made. Gives the link's latest expiry. */
async function holdIssuer(tx: Database, issuer: Bearer, sceneId: string) {
  if (issuer.kind === 'member') {
    if (!(await holdMember(tx, issuer.id))) throw tokenEnded(issuer.session !== null)
    const scene = await tx.selectFrom('scenes').selectAll().where('id', '=', sceneId).executeTakeFirst()
    if (scene && (await roleIn(tx, scene, issuer)) !== 'owner')
      throw new ManyhandsError('forbidden', 'You are no longer an owner of this scene.')
    if (issuer.session) return null
  }
  const grant = await tx
    .updateTable('grants')
    .set(({ ref }) => ({ label: ref('label') }))
    .where('id', '=', issuer.id)
    .returning('expires_at')
    .executeTakeFirst()
  if (!grant) throw tokenEnded(false)
  return grant.expires_at
}
