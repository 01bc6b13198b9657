import { decodeGreeting, LIMITS, ManyhandsError, TokenBucket, toWireError, WIRE_VERSION } from '@manyhands/protocol'
import type { FastifyRequest } from 'fastify'
import type { WebSocket } from 'ws'
import { endOf, tokensOf } from '../../access/bearer.ts'
import { actorOf, bearerToken } from '../../http/guards.ts'
import type { Plugin } from '../../http/plugin.ts'
import { readEditorPage } from '../editor/editor-page.ts'
import { keepAlive, pulse } from './keep-alive.ts'
import { unmaskOnArrival } from './unmask.ts'
import { WaitingSocket } from './waiting-socket.ts'

type SyncRequest = FastifyRequest<{ Params: { scene: string }; Querystring: { token?: unknown } }>

/**
 * Every socket is accepted, and a refusal is a close code: y-websocket would retry an HTTP 401 for ever,
 * and a browser does not tell a page why an upgrade failed.
 */
const syncRoute: Plugin<
  'gate' | 'tokensInUse' | 'identifyPerson' | 'rooms' | 'allowedOrigins' | 'publicUrl' | 'cluster' | 'metrics'
> = async (app, { gate, tokensInUse, identifyPerson, rooms, allowedOrigins, publicUrl, cluster, metrics }) => {
  const newcomers = new TokenBucket(LIMITS.connectionsPerSecond, LIMITS.connectionBurst)
  const build = readEditorPage(publicUrl)?.build
  const origins = publicUrl ? [publicUrl.origin, ...allowedOrigins] : allowedOrigins

  async function admit(socket: WaitingSocket, request: SyncRequest) {
    checkOrigin(request, origins)
    const greeting = decodeGreeting(request.headers['sec-websocket-protocol'])
    if (greeting) checkVersion(greeting.version)
    const { token: inQuery } = request.query
    const token = greeting?.token ?? (typeof inQuery === 'string' ? inQuery : bearerToken(request))

    const bearer = await gate.identify(token, request.ip)
    const entry = await gate.enter(bearer, request.params.scene, 'viewer')
    if (!newcomers.take(performance.now())) {
      throw new ManyhandsError('too-fast', `More than ${LIMITS.connectionsPerSecond} connections a second. Try again.`)
    }
    if (!socket.isOpen) return
    // Before the scene loads, which may take longer than a token is allowed to outlive its end.
    tokensInUse.add(socket, bearer, entry)
    for (const each of tokensOf(bearer)) {
      if (each.expiresAtMs !== null) socket.dismissAt(each.expiresAtMs, endOf(bearer, each, each.expiresAtMs))
    }

    const { id, name, role, history } = entry
    const person = greeting && identifyPerson(greeting.person)
    await rooms.with(id, (room) => {
      const actor = actorOf(bearer, person?.id)
      // A secret for a member's person would let whoever next uses that browser be them.
      const secret = actor.member ? actor.person : person?.secret
      const welcome = greeting && secret ? { name, person: secret, build, isCluster: cluster !== undefined } : undefined
      socket.enter(room, { ...actor, role, history, welcome })
    })
  }

  app.get('/sync/:scene', { websocket: true }, (webSocket: WebSocket, request: SyncRequest) => {
    unmaskOnArrival(request.socket)
    const socket = new WaitingSocket(webSocket, request.socket)
    webSocket.on('close', () => tokensInUse.delete(socket))
    pulse(webSocket)
    admit(socket, request).then(
      () => socket.isOpen && keepAlive(webSocket, () => request.socket.bytesRead),
      (err) => {
        if (!(err instanceof ManyhandsError)) request.log.error({ err }, 'A connection failed')
        metrics.refused('socket', toWireError(err).code)
        socket.dismiss(err)
      },
    )
  })
}

function checkVersion(version: number) {
  if (version === WIRE_VERSION) return
  const advice =
    version < WIRE_VERSION ? 'Reload the page, or upgrade this script’s manyhands package.' : 'Upgrade the server.'
  throw new ManyhandsError(
    'unsupported-version',
    `This client has wire version ${version}, and the server ${WIRE_VERSION}. ${advice}`,
  )
}

/** Browsers let any site open a socket to any server, and say which site it is. Scripts say nothing. */
function checkOrigin({ headers: { origin }, host }: SyncRequest, allowed: readonly string[]) {
  if (origin === undefined || allowed.includes(origin) || (URL.canParse(origin) && new URL(origin).host === host))
    return
  throw new ManyhandsError('forbidden', 'Pages on that site may not connect. The server’s --allow-origin can let them.')
}

export default syncRoute
