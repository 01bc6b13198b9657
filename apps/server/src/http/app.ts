import cors from '@fastify/cors'
import helmet from '@fastify/helmet'
import websocket from '@fastify/websocket'
import { LIMITS, ManyhandsError, VERSION_PREFIX } from '@manyhands/protocol'
import Fastify, { type FastifyInstance, LogController } from 'fastify'
import { serializerCompiler, validatorCompiler } from 'fastify-type-provider-zod'
import { sendError } from './errors.ts'
import type { Metrics } from './metrics.ts'
import { describeRoutes } from './openapi.ts'
import { withoutPublicPath } from './public-url.ts'

export interface LogOptions {
  level: string
  write(line: string): void
}

const SELF = "'self'"
const CONTENT_SECURITY_POLICY = {
  defaultSrc: [SELF],
  // The mesh decoders are WebAssembly in workers made from blobs, and glTF loads its images through blobs.
  scriptSrc: [SELF, "'wasm-unsafe-eval'"],
  workerSrc: [SELF, 'blob:'],
  imgSrc: [SELF, 'blob:', 'data:'],
  connectSrc: [SELF, 'blob:', 'data:'],
  fontSrc: [SELF, 'data:'],
  styleSrc: [SELF, "'unsafe-inline'"],
  baseUri: [SELF],
  formAction: [SELF],
  objectSrc: ["'none'"],
  frameAncestors: ["'none'"],
}

const SOCKET_OPTIONS = {
  // `socketTransport` depends on this.
  perMessageDeflate: false,
  maxPayload: LIMITS.messageBytes,
  closeTimeout: 2_000,
  // The default would answer with the first one offered, which could be the token.
  handleProtocols: (offered: Set<string>) => [...offered].find((name) => name.startsWith(VERSION_PREFIX)) ?? false,
}

export interface ProxyOptions {
  publicUrl?: URL
  /** Those whose `X-Forwarded-For` is believed: addresses, or ranges like 10.0.0.0/8. */
  trustProxy?: string[]
}

export function createApp({ level, write }: LogOptions, { publicUrl, trustProxy }: ProxyOptions): FastifyInstance {
  // Stock clients carry their token in the address, and Fastify and its plugins quote addresses in several messages.
  const stream = { write: (line: string) => write(line.replace(/\?[^\s"]*/g, '?…')) }
  const app = Fastify({
    logger: { level, stream, timestamp: () => `,"time":"${new Date().toISOString()}"` },
    trustProxy: trustProxy ?? (publicUrl ? 'loopback' : false),
    rewriteUrl: ({ url = '/' }) => (publicUrl ? withoutPublicPath(url, publicUrl) : url),
    logController: new LogController({ disableRequestLogging: true }),
    forceCloseConnections: true,
    // Features are loaded as they register, which a busy machine may be slow to do.
    pluginTimeout: 0,
    frameworkErrors: sendError,
  })
  app.setValidatorCompiler(validatorCompiler)
  app.setSerializerCompiler(serializerCompiler)
  app.setErrorHandler(sendError)
  app.setNotFoundHandler((request, reply) =>
    sendError(new ManyhandsError('not-found', 'No such route.'), request, reply),
  )
  return app
}

/** What every route that is added after this has: security headers, sockets, a description, timing and a log line. */
export async function prepareForRoutes(app: FastifyInstance, allowedOrigins: readonly string[], metrics: Metrics) {
  await app.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: CONTENT_SECURITY_POLICY },
    // Over plain HTTP on a LAN, browsers complain of these. HSTS is for whoever ends TLS to decide.
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    strictTransportSecurity: false,
  })
  if (allowedOrigins.length > 0) {
    await app.register(cors, {
      origin: [...allowedOrigins],
      methods: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
    })
  }
  await app.register(websocket, {
    options: SOCKET_OPTIONS,
    // ws has already closed the socket, with the code that names the fault.
    errorHandler: (err, _socket, request) => request.log.info({ err }, 'A socket broke the WebSocket protocol'),
  })

  await describeRoutes(app)
  app.addHook('onResponse', ({ method, routeOptions: { url: route }, ip, log }, reply, done) => {
    const { statusCode: status, elapsedTime } = reply
    // The route's pattern, and never the address, which may hold a token.
    if (route?.startsWith('/api/')) {
      metrics.answered(status, elapsedTime)
      log.info({ method, route, status, ms: Math.round(elapsedTime), client: ip }, 'Answered a request')
    }
    done()
  })
}
