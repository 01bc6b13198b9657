import { atLeast, ManyhandsError, type Role, SCENE_DELETED, SESSION_PREFIX, splitTokens } from '@manyhands/protocol'
import { hasEnded } from '../storage/revocations.ts'
import type { SceneCatalog, SceneFilter } from '../storage/scene-catalog.ts'
import type { Database, Tables } from '../storage/tables.ts'
import type { AdminToken } from './admin-token.ts'
import { type Account, accountEnded, accountOf, type Bearer, tokenEnded } from './bearer.ts'
import type { Grants } from './grants.ts'
import { GuessLimit } from './guess-limit.ts'
import type { Members } from './members.ts'
import { openedBy, roleIn } from './roles.ts'
import type { Sessions } from './sessions.ts'
import { hasExpired, hashToken } from './tokens.ts'

/** A role or, for what not every viewer may read, its name. */
export type Need = Role | 'comments' | 'history'

/** What a token may do in one scene. */
export interface Entry {
  id: string
  name: string
  role: Role
  /** Without this, it may see only what is in the scene now. */
  history: boolean
  /** Only a branch has one. */
  parent: string | undefined
}

interface Parts {
  db: Database
  admin: AdminToken
  grants: Grants
  members: Members
  sessions: Sessions
  catalog: SceneCatalog
  /** Whether a link opens only beside a member's token or the admin's. */
  requiresSignIn: boolean
}

const ADMIN = { kind: 'admin', id: 'admin', label: 'Admin', expiresAtMs: null } as const

const isUnauthorized = (error: unknown) =>
  error instanceof ManyhandsError && (error.code === 'unauthorized' || error.code === 'signed-out')

/** Decides who a token is, and what it may do. HTTP and sockets both come through here. */
export class Gate {
  readonly #parts: Parts
  readonly #guessLimit = new GuessLimit()

  constructor(parts: Parts) {
    this.#parts = parts
  }

  get requiresSignIn() {
    return this.#parts.requiresSignIn
  }

  async identify(token: string | undefined, address: string): Promise<Bearer> {
    if (!token) throw new ManyhandsError('unauthorized', 'A token is needed. Open the link that you were given.')
    const bearer = await this.#identifyJoined(token, address)
    const account = accountOf(bearer)
    if (!account && this.requiresSignIn)
      throw new ManyhandsError('signed-out', 'On this server, a link opens only for someone who is signed in.')
    if (account?.kind === 'member') await this.#parts.members.noteSeen([account.id])
    return bearer
  }

  /** Who a second token in a request is, such as the one that opens its other scene. Without one, it is the request's own. */
  async identifySecond(token: string | undefined, own: Bearer, address: string): Promise<Bearer> {
    if (token === undefined) return own
    return this.#identifyJoined(token, address).catch((error) => {
      if (!isUnauthorized(error)) throw error
      // A 401 would tell the caller that the token in its header is dead.
      throw new ManyhandsError('forbidden', 'The link to the other scene is not valid, or no longer is.')
    })
  }

  /** A bearer who was identified before, unless their link or membership has since ended. A new admin token ends nothing. */
  async recall(id: string): Promise<Bearer | undefined> {
    if (id === ADMIN.id) return { ...ADMIN, tokenHash: '' }
    const [grant, member] = [await this.#parts.grants.find({ id }), await this.#parts.members.findCurrent(id)]
    if (member?.subject) return asMember(member, { token_hash: '', expires_at: null })
    return grant && !hasExpired(grant.expires_at) ? this.#bearerOf(grant) : undefined
  }

  /** Only the admin learns whether a scene exists. */
  async enter(bearer: Bearer, sceneId: string, need: Need, { evenIfDeleted = false } = {}): Promise<Entry> {
    const scene = await this.#parts.catalog.find(sceneId)
    if (!scene && bearer.kind === 'admin') throw new ManyhandsError('not-found', 'There is no such scene.')
    const role = scene && (await roleIn(this.#parts.db, scene, bearer))
    if (!scene || !role) {
      const why = bearer.kind === 'link' ? 'This link is not for this scene.' : 'This scene is not shared with you.'
      throw new ManyhandsError('forbidden', why)
    }
    if (scene.deleted_at !== null && !evenIfDeleted) throw new ManyhandsError('not-found', SCENE_DELETED)
    const history = bearer.kind !== 'link' || bearer.history
    const entry = { id: scene.id, name: scene.name, role, history, parent: scene.parent_id ?? undefined }
    checkNeed(entry, need)
    return entry
  }

  /** The scenes that a token opens, of all or of one family. */
  scenesOf(bearer: Bearer, only: Pick<SceneFilter, 'family'> = {}) {
    return this.#parts.catalog.list({ ...only, ...openedBy(bearer) })
  }

  async #identifyJoined(token: string, address: string): Promise<Bearer> {
    // The admin token may be any text, so it is not taken apart.
    const [own, beside] = hashToken(token) === this.#parts.admin.hash ? [token] : splitTokens(token)
    const bearer = await this.#identifyOne(own, address)
    if (bearer.kind !== 'link' || beside === undefined) return bearer
    const account = await this.#identifyOne(beside, address).catch((error) => {
      throw isUnauthorized(error) ? accountEnded() : error
    })
    if (account.kind === 'link') throw accountEnded()
    return { ...bearer, account }
  }

  async #identifyOne(token: string, address: string): Promise<Bearer> {
    const { db, admin, grants, sessions } = this.#parts
    // Comparing hashes leaks nothing of the token through timing.
    const tokenHash = hashToken(token)
    if (tokenHash === admin.hash && this.#guessLimit.admitsAdmin(address)) return { ...ADMIN, tokenHash }

    const isSession = token.startsWith(SESSION_PREFIX)
    const row = await (isSession ? sessions.find(tokenHash) : grants.find({ token_hash: tokenHash }))
    const bearer = row && (await this.#bearerOf(row))
    if (bearer && hasExpired(bearer.expiresAtMs)) throw tokenEnded(isSession, bearer.expiresAtMs)
    if (bearer) return bearer
    if (await hasEnded(db, tokenHash)) throw tokenEnded(isSession)
    throw this.#guessLimit.wrongGuess(address)
      ? new ManyhandsError('unauthorized', 'This link is not valid. It may have been revoked.')
      : new ManyhandsError('too-fast', 'Too many wrong tokens from this address. Wait a few seconds.')
  }

  async #bearerOf(row: Tables['grants'] | Tables['sessions']): Promise<Bearer | undefined> {
    if ('member_id' in row) {
      const member = await this.#parts.members.findCurrent(row.member_id)
      return member && asMember(member, row, row.id)
    }
    const { id, label, scene_id: scene, role, history, expires_at: expiresAtMs, token_hash: tokenHash } = row
    if (scene && role) return { kind: 'link', id, label, scene, role, history: history === 1, expiresAtMs, tokenHash }
    const member = await this.#parts.members.findCurrent(id)
    return member && { ...asMember(member, row), label }
  }
}

const asMember = (
  { id, name, color, subject }: Tables['members'],
  token: Pick<Tables['grants'], 'token_hash' | 'expires_at'>,
  session: string | null = null,
): Account => ({
  kind: 'member',
  id,
  label: '',
  profile: { name, color },
  session,
  hasIdentity: subject !== null,
  expiresAtMs: token.expires_at,
  tokenHash: token.token_hash,
})

export function checkNeed({ role, history }: Entry, need: Need) {
  if (need !== 'history' && need !== 'comments') {
    if (!atLeast(role, need)) throw new ManyhandsError('forbidden', `This takes the ${need} role.`)
  } else if (!history && !(need === 'comments' && atLeast(role, 'commenter'))) {
    throw new ManyhandsError('forbidden', `This link shows the scene as it is now, without its ${need}.`)
  }
}
