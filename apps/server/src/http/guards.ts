import { ManyhandsError, PERSON_HEADER } from '@manyhands/protocol'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import { type Bearer, checkNeed, type Entry, type Gate, type Need } from '../access/gate.ts'
import type { IdentifyPerson } from '../access/people.ts'
import type { Actor } from '../rooms/peer.ts'
import { showAuthorsTo } from './labels.ts'

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Who may use the route: a right in the scene that it names, a kind of token, or anyone. */
    needs?: Need | 'admin' | 'member' | 'token' | 'nothing'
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

/** Asks for the scene as it was. */
type Moment = { at?: unknown } | undefined

export const bearerToken = (request: FastifyRequest) => /^Bearer +(.+)$/i.exec(request.headers.authorization ?? '')?.[1]

/** Someone with no person of their own, such as a stock client, is known only by their link. */
export const actorOf = ({ id, label }: Bearer, person = `link:${id}`): Actor => ({ person, link: { id, label } })

/** Checks each route's `config.needs`, before its body is read. A route that names none is the admin's alone. */
export function guardRoutes(app: FastifyInstance, gate: Gate, identifyPerson: IdentifyPerson) {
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
    const { needs = 'admin', evenIfDeleted } = request.routeOptions.config
    if (needs === 'nothing') return
    const bearer = await gate.identify(bearerToken(request), request.ip)
    request.bearer = bearer

    if (needs === 'admin' && bearer.kind !== 'admin')
      throw new ManyhandsError('forbidden', 'This takes the admin token.')
    if (needs === 'member' && bearer.kind === 'link') {
      throw new ManyhandsError('forbidden', 'This takes the admin token, or a member’s invitation from the admin.')
    }
    if (needs !== 'admin' && needs !== 'member' && needs !== 'token') {
      request.scene = await gate.enter(bearer, request.params.scene ?? '', needs, { evenIfDeleted })
    }
  })
  // These are here, and not in the routes, so that a new route cannot forget them.
  app.addHook<{ Querystring: Moment; Body: Moment }>('preHandler', async ({ scene, query, body }) => {
    if (scene && (query?.at ?? body?.at) !== undefined) checkNeed(scene, 'history')
  })
  app.addHook('preSerialization', async ({ scene, routeOptions }, _reply, answer) => {
    const { needs } = routeOptions.config
    return needs === 'history' || needs === 'comments' ? showAuthorsTo(scene.role, answer) : answer
  })
}
