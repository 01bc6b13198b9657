import { atLeast, ManyhandsError, type Role, SCENE_DELETED, TokenEndedError } from '@manyhands/protocol'
import type { SceneCatalog, SceneFilter } from '../storage/scene-catalog.ts'
import type { Tables } from '../storage/tables.ts'
import type { AdminToken } from './admin-token.ts'
import type { Grants } from './grants.ts'
import { GuessLimit } from './guess-limit.ts'
import { hashToken } from './tokens.ts'

export type Bearer = { id: string; label: string; expiresAtMs: number | null } & (
  | { kind: 'admin' }
  | { kind: 'member' }
  | { kind: 'link'; scene: string; role: Role; history: boolean }
)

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

const ADMIN: Bearer = { kind: 'admin', id: 'admin', label: 'Admin', expiresAtMs: null }

export const EXPIRED = 'This link has expired. Ask for a new one.'

/** Decides who a token is, and what it may do. HTTP and sockets both come through here. */
export class Gate {
  readonly #admin: AdminToken
  readonly #grants: Grants
  readonly #catalog: SceneCatalog
  readonly #guessLimit = new GuessLimit()

  constructor(admin: AdminToken, grants: Grants, catalog: SceneCatalog) {
    this.#admin = admin
    this.#grants = grants
    this.#catalog = catalog
  }

  async identify(token: string | undefined, address: string): Promise<Bearer> {
    if (!token) throw new ManyhandsError('unauthorized', 'A token is needed. Open the link that you were given.')
    // Comparing hashes leaks nothing of the token through timing.
    const hash = hashToken(token)
    if (hash === this.#admin.hash && this.#guessLimit.admitsAdmin(address)) return ADMIN

    const grant = await this.#grants.find({ token_hash: hash })
    if (!grant) {
      if (await this.#grants.hasEnded(hash)) throw new TokenEndedError('This link has been revoked.')
      throw this.#guessLimit.wrongGuess(address)
        ? new ManyhandsError('unauthorized', 'This link is not valid. It may have been revoked.')
        : new ManyhandsError('too-fast', 'Too many wrong tokens from this address. Wait a few seconds.')
    }
    if (hasExpired(grant)) throw new TokenEndedError(EXPIRED, new Date(grant.expires_at ?? 0).toISOString())
    return bearerOf(grant)
  }

  /** Who opens the other scene of a request: a second token, or else the request's own. */
  async identifySecond(token: string | undefined, own: Bearer, address: string): Promise<Bearer> {
    if (token === undefined) return own
    return this.identify(token, address).catch((error) => {
      if (!(error instanceof ManyhandsError) || error.code !== 'unauthorized') throw error
      // A 401 would tell the caller that the token in its header is dead.
      throw new ManyhandsError('forbidden', 'The link to the other scene is not valid, or no longer is.')
    })
  }

  /** A bearer who was identified before, unless their token has since ended. A new admin token ends nothing. */
  async recall(id: string): Promise<Bearer | undefined> {
    if (id === ADMIN.id) return ADMIN
    const grant = await this.#grants.find({ id })
    return grant && !hasExpired(grant) ? bearerOf(grant) : undefined
  }

  /** Only the admin learns whether a scene exists. */
  async enter(bearer: Bearer, sceneId: string, need: Need, { evenIfDeleted = false } = {}): Promise<Entry> {
    const scene = await this.#catalog.find(sceneId)
    if (!scene && bearer.kind === 'admin') throw new ManyhandsError('not-found', 'There is no such scene.')
    const role = scene && roleIn(scene, bearer)
    if (!scene || !role) throw new ManyhandsError('forbidden', 'This link is not for this scene.')
    if (scene.deleted_at !== null && !evenIfDeleted) throw new ManyhandsError('not-found', SCENE_DELETED)
    const history = bearer.kind !== 'link' || bearer.history
    const entry = { id: scene.id, name: scene.name, role, history, parent: scene.parent_id ?? undefined }
    checkNeed(entry, need)
    return entry
  }

  /** The scenes that a token opens, of all or of one family. */
  async scenesOf(bearer: Bearer, { family }: Pick<SceneFilter, 'family'> = {}) {
    const scenes = await this.#catalog.list({ ...(family && { family }), ...openedBy(bearer) })
    return scenes.filter(({ id, parent }) => !family || id === family || parent === family)
  }
}

const hasExpired = ({ expires_at }: Tables['grants']) => expires_at !== null && expires_at <= Date.now()

const bearerOf = ({ id, label, scene_id: scene, role, history, expires_at: expiresAtMs }: Tables['grants']): Bearer =>
  scene && role
    ? { kind: 'link', id, label, scene, role, history: history === 1, expiresAtMs }
    : { kind: 'member', id, label, expiresAtMs }

export function checkNeed({ role, history }: Entry, need: Need) {
  if (need !== 'history' && need !== 'comments') {
    if (!atLeast(role, need)) throw new ManyhandsError('forbidden', `This takes a link with the ${need} role.`)
  } else if (!history && !(need === 'comments' && atLeast(role, 'commenter'))) {
    throw new ManyhandsError('forbidden', `This link shows the scene as it is now, without its ${need}.`)
  }
}

/** So that someone who only looks at a scene does not see every experiment on it. */
const opensBranches = (role: Role) => atLeast(role, 'editor')

/** Which scenes a token has a role in. */
export function openedBy(bearer: Bearer): SceneFilter {
  if (bearer.kind === 'link') return opensBranches(bearer.role) ? { family: bearer.scene } : { id: bearer.scene }
  return bearer.kind === 'admin' ? {} : { created_by: bearer.id }
}

function roleIn(scene: Tables['scenes'], bearer: Bearer): Role | undefined {
  if (bearer.kind === 'link') {
    const isOpened = bearer.scene === scene.id || (bearer.scene === scene.parent_id && opensBranches(bearer.role))
    return isOpened ? bearer.role : undefined
  }
  return bearer.kind === 'admin' || scene.created_by === bearer.id ? 'owner' : undefined
}
