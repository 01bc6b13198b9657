import { type Holder, ManyhandsError } from '@manyhands/protocol'
import type { Database } from '../storage/tables.ts'
import type { AdminToken } from './admin-token.ts'
import { accountOf, type Bearer, endOf, tokensOf } from './bearer.ts'
import type { Entry } from './gate.ts'
import type { Members } from './members.ts'
import { readRoles } from './roles.ts'
import { hasExpired } from './tokens.ts'

const SOCKETS_PER_QUERY = 500

interface Socket {
  dismiss(error: ManyhandsError): void
  showAs(member: Holder): void
}

interface Use {
  socket: Socket
  bearer: Bearer
  entry: Entry
}

/** The bearer behind each open socket, so that the socket follows what becomes of their token, their role and their name. */
export class TokensInUse {
  readonly #db: Database
  readonly #admin: AdminToken
  readonly #members: Members
  readonly #uses = new Map<Socket, Use>()
  #checking: Promise<unknown> = Promise.resolve()

  constructor(db: Database, admin: AdminToken, members: Members) {
    this.#db = db
    this.#admin = admin
    this.#members = members
  }

  add(socket: Socket, bearer: Bearer, entry: Entry) {
    this.#uses.set(socket, { socket, bearer, entry })
  }

  delete(socket: Socket) {
    this.#uses.delete(socket)
  }

  /** Finds what has changed, on this node or another. It asks rather than listens, so there is no notice to be missed. */
  recheck(): Promise<void> {
    // One at a time, so that an older answer never follows a newer one.
    const checked = this.#checking.then(() => this.#checkAll())
    this.#checking = checked.catch(() => {})
    return checked
  }

  async #checkAll() {
    const all = [...this.#uses.values()]
    for (let at = 0; at < all.length; at += SOCKETS_PER_QUERY) {
      const some = all.slice(at, at + SOCKETS_PER_QUERY)
      // Roles are read first. A removal ends both a token and a share, and is to be told as the end of the token.
      const lostRoles = await this.#findLostRoles(some.filter(({ bearer }) => bearer.kind === 'member'))
      const endings = new Map([...lostRoles, ...(await this.#findEndedTokens(some))])
      for (const [socket, error] of endings) if (this.#uses.delete(socket)) socket.dismiss(error)
      await this.#followMembers(some.filter(({ socket }) => this.#uses.has(socket)))
    }
  }

  async #findEndedTokens(uses: Use[]) {
    const tokens = uses.flatMap(({ bearer }) => tokensOf(bearer)).filter(({ kind }) => kind !== 'admin')
    const expiries = new Map<string, number | null>([[this.#admin.hash, null]])
    for (const table of ['grants', 'sessions'] as const) {
      const isIn = (token: Bearer) => (token.kind === 'member' && token.session !== null) === (table === 'sessions')
      const hashes = [...new Set(tokens.filter(isIn).map(({ tokenHash }) => tokenHash))]
      const query = this.#db.selectFrom(table).select(['token_hash', 'expires_at']).where('token_hash', 'in', hashes)
      for (const row of hashes.length > 0 ? await query.execute() : []) expiries.set(row.token_hash, row.expires_at)
    }
    const hasEnded = ({ tokenHash }: Bearer) => !expiries.has(tokenHash) || hasExpired(expiries.get(tokenHash) ?? null)
    return uses.flatMap(({ socket, bearer }) => {
      const ended = tokensOf(bearer).find(hasEnded)
      return ended ? [[socket, endOf(bearer, ended, expiries.get(ended.tokenHash))] as const] : []
    })
  }

  /** With another role, the client is to connect again, and is then told of it. */
  async #findLostRoles(uses: Use[]) {
    if (uses.length === 0) return []
    const ids = [...new Set(uses.map(({ entry }) => entry.id))]
    const rows = await this.#db
      .selectFrom('scenes')
      .select(['id', 'parent_id', 'owner_id'])
      .where('id', 'in', ids)
      .execute()
    const scenes = new Map(rows.map((row) => [row.id, row]))
    const roleOf = await readRoles(
      this.#db,
      rows,
      uses.map(({ bearer }) => bearer),
    )
    return uses.flatMap(({ socket, bearer, entry }) => {
      const scene = scenes.get(entry.id)
      // The room of a scene that has been erased closes its own sockets.
      const role = scene ? roleOf(scene, bearer) : entry.role
      if (role === entry.role) return []
      const error = role
        ? new ManyhandsError('unavailable', 'Your role in this scene has changed.')
        : new ManyhandsError('forbidden', 'This scene is no longer shared with you.')
      return [[socket, error] as const]
    })
  }

  async #followMembers(uses: Use[]) {
    const present = uses.flatMap(({ socket, bearer }) => {
      const account = accountOf(bearer)
      return account?.kind === 'member' ? { socket, account } : []
    })
    const ids = present.map(({ account }) => account.id)
    const members = await this.#members.findAll(ids)
    for (const { socket, account } of present) {
      const { name, color } = members.get(account.id) ?? account.profile
      if (name === account.profile.name && color === account.profile.color) continue
      account.profile = { name, color }
      socket.showAs(account.profile)
    }
    // Not waited for, so that the next check is not late.
    void this.#members.noteSeen(ids)
  }
}
