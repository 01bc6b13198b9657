import { LIMITS, ManyhandsError, MEMBER_PERSON, PERSON_HEADER } from '@manyhands/protocol'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import { accountOf, type Bearer } from '../access/bearer.ts'
import { checkNeed, type Entry, type Need } from '../access/gate.ts'
import type { Actor } from '../rooms/peer.ts'
import { allowance } from './allowances.ts'
import { showAuthorsTo } from './labels.ts'
import type { Core } from './plugin.ts'

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Who may use the route: a right in the scene that it names, a kind of token, or anyone. */
    needs?: Need | keyof typeof KINDS | 'nothing'
    /** What it gives would outlive a link, so a link may not use it, whatever its role. */
    isNotForLinks?: boolean
    /** It lists scenes, links or people, and counts against the limit on that. */
    isList?: boolean
    /** Open sockets are checked again before it answers. */
    changesAccess?: boolean
    /** Other routes answer 404 for a scene that is deleted. */
    evenIfDeleted?: boolean
  }
  interface FastifyRequest {
    bearer: Bearer
    /** Whom an edit or a comment that this request makes is from. */
    readonly actor: Actor
    /** Only on routes that need a right in a scene. */
    scene: Entry
  }
}

/** The kinds of token that meet each need, and what the others are told. */
const KINDS = {
  admin: [['admin'], 'This takes the admin token.'],
  member: [['admin', 'member'], 'This takes the admin token, or a member’s.'],
  self: [['member'], 'This takes a member’s own token.'],
  token: [['admin', 'member', 'link'], ''],
} satisfies Record<string, [Bearer['kind'][], string]>

const isKind = (needs: string): needs is keyof typeof KINDS => needs in KINDS

function checkKind({ kind }: Bearer, needs: keyof typeof KINDS) {
  const [kinds, refusal]: [string[], string] = KINDS[needs]
  if (!kinds.includes(kind)) throw new ManyhandsError('forbidden', refusal)
}

/** Asks for the scene as it was. */
type Moment = { at?: unknown } | undefined

export const bearerToken = (request: FastifyRequest) => /^Bearer +(.+)$/i.exec(request.headers.authorization ?? '')?.[1]

/** A member is one person on every device. Someone with no person, such as a stock client, is known only by their link. */
export function actorOf(bearer: Bearer, person = `link:${bearer.id}`): Actor {
  const [account, link] = [accountOf(bearer), { id: bearer.id, label: bearer.label }]
  if (account?.kind !== 'member') return { person, link, isSignedIn: account !== undefined }
  return { person: MEMBER_PERSON + account.id, link, isSignedIn: true, member: account.profile }
}

/** Checks each route's `config.needs`, before its body is read. A route that names none is the admin's alone. */
export function guardRoutes(app: FastifyInstance, parts: Pick<Core, 'gate' | 'identifyPerson' | 'tokensInUse'>) {
  const { gate, identifyPerson, tokensInUse } = parts
  const chargeList = allowance(LIMITS.listsPerSecond, LIMITS.listBurst, 'lists a second')
  app.decorateRequest('bearer')
  app.decorateRequest('scene')
  app.decorateRequest('actor', {
    getter() {
      const secret = this.headers[PERSON_HEADER]
      const person = typeof secret === 'string' ? identifyPerson(secret) : undefined
      return actorOf(this.bearer, person?.secret === secret ? person?.id : undefined)
    },
  })
  app.addHook<{ Params: { scene?: string } }>('onRequest', async (request, reply) => {
    reply.header('cache-control', 'no-store')
    const { needs = 'admin', evenIfDeleted, isNotForLinks, isList } = request.routeOptions.config
    if (needs === 'nothing') return
    const bearer = await gate.identify(bearerToken(request), request.ip)
    request.bearer = bearer

    if (isList) chargeList(`${bearer.id} ${request.ip}`)
    if (isNotForLinks) checkKind(bearer, 'member')
    if (isKind(needs)) checkKind(bearer, needs)
    else request.scene = await gate.enter(bearer, request.params.scene ?? '', needs, { evenIfDeleted })
  })
  // These are here, and not in the routes, so that a new route cannot forget them.
  app.addHook<{ Querystring: Moment; Body: Moment }>('preHandler', async ({ scene, query, body }) => {
    if (scene && (query?.at ?? body?.at) !== undefined) checkNeed(scene, 'history')
  })
  app.addHook('onSend', async ({ routeOptions, log }, { statusCode }) => {
    if (!routeOptions.config.changesAccess || statusCode >= 300) return
    // The change is made, and the next regular check would find it.
    await tokensInUse.recheck().catch((err) => log.warn({ err }, 'Cannot check the open sockets'))
  })
  app.addHook('preSerialization', async ({ scene, routeOptions }, _reply, answer) => {
    const { needs } = routeOptions.config
    return needs === 'history' || needs === 'comments' ? showAuthorsTo(scene.role, answer) : answer
  })
}
