import { setTimeout as pause } from 'node:timers/promises'
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import type { Lease } from '../rooms/lease.ts'
import { moved } from './claim.ts'
import { FORWARDED_HEADER, type Forwarder, MISDIRECTED } from './forwarder.ts'
import type { Leases } from './leases.ts'
import { LONGEST_SEARCH_MS } from './timing.ts'

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The route names a branch, and edits its parent. */
    isParentsRoom?: boolean
  }
}

const SEARCH_PAUSE_MS = 100

/** Any route that names a scene goes to its owner, but for these, which need only the database and the models. */
const ANY_NODE = /^\/s\/|^\/api\/scenes\/:scene\/(imports$|borrowed-assets$|thumbnail$|links$)/
/** The same, but for a link without history: only the room knows which models that may read. */
const ASSETS = /^\/api\/scenes\/:scene\/assets/

type SceneRequest = FastifyRequest<{ Params: { scene?: string } }>

/** Sees to it that a request about a room is handled by the node that owns it. It takes one hop at most. */
export function routeToOwners(app: FastifyInstance, node: string, leases: Leases, forwarder: Forwarder) {
  const misdirected = (reply: FastifyReply) => reply.code(MISDIRECTED).send()

  app.addHook('onRequest', async (request, reply) => {
    const header = request.headers[FORWARDED_HEADER]
    if (header === undefined) return
    const [meantFor, clientAddress] = String(header).split(' ')
    // Another process had this address before, or the sender is no node.
    if (meantFor !== node) return misdirected(reply)
    Object.defineProperty(request, 'ip', { value: clientAddress })
  })

  // By now an HTTP request's token has been checked, and its body has been read, so it can be sent more than once.
  app.addHook('preValidation', async (request: SceneRequest, reply) => {
    const isOfParent = request.routeOptions.config.isParentsRoom && request.scene.parent
    const scene = isOfParent || request.params.scene
    const route = request.routeOptions.url ?? ''
    if (scene === undefined || ANY_NODE.test(route) || (ASSETS.test(route) && request.scene.history)) return

    const untilMs = performance.now() + LONGEST_SEARCH_MS
    while (!request.raw.socket.destroyed && performance.now() < untilMs) {
      const shared = await leases.share(scene)
      if (shared) return keepUntilAnswered(shared, request, reply)
      if (FORWARDED_HEADER in request.headers) return misdirected(reply)

      const owner = await leases.ownerOf(scene)
      if (owner === 'no-such-scene') return
      const taken = owner === 'nobody' && (await leases.take(scene))
      if (taken) return keepUntilAnswered(taken, request, reply)
      if (owner !== 'nobody' && (await forwarder.forward(request, reply, owner))) return
      await pause(SEARCH_PAUSE_MS)
    }
    if (!request.raw.socket.destroyed) request.log.warn({ scene }, 'No node took a request for this scene in time')
    throw moved()
  })
}

/** For a socket, that is until it closes. */
function keepUntilAnswered(lease: Lease, request: FastifyRequest, reply: FastifyReply) {
  if (request.raw.socket.destroyed) lease.release()
  else reply.raw.once('close', lease.release)
}
