import { decodeGreeting, LIMITS, ManyhandsError, TokenBucket, toWireError, WIRE_VERSION } from '@manyhands/protocol'
import type { FastifyRequest } from 'fastify'
import type { WebSocket } from 'ws'
import { EXPIRED } from '../../access/gate.ts'
import { hashToken } from '../../access/tokens.ts'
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
    // Noted before the check, so that a revocation during the check or the load finds the socket.
    tokensInUse.add(socket, hashToken(token ?? ''))

    const bearer = await gate.identify(token, request.ip)
    const { id, name, role, history } = await gate.enter(bearer, request.params.scene, 'viewer')
    if (!newcomers.take(performance.now())) {
      throw new ManyhandsError('too-fast', `More than ${LIMITS.connectionsPerSecond} connections a second. Try again.`)
    }
    if (bearer.expiresAtMs !== null) socket.dismissAt(bearer.expiresAtMs, new ManyhandsError('unauthorized', EXPIRED))

    const person = greeting && identifyPerson(greeting.person)
    const welcome = person && { name, person: person.secret, build, isCluster: cluster !== undefined }
    await rooms.with(id, (room) => socket.enter(room, { ...actorOf(bearer, person?.id), role, history, welcome }))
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
