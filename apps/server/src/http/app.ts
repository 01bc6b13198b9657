import cors from '@fastify/cors'
import helmet from '@fastify/helmet'
import websocket from '@fastify/websocket'
import { LIMITS, ManyhandsError, VERSION_PREFIX } from '@manyhands/protocol'
import Fastify, { type FastifyInstance, LogController } from 'fastify'
import { serializerCompiler, validatorCompiler } from 'fastify-type-provider-zod'
import { commentRoutes } from '../features/comments/comment-routes.ts'
import { editorRoutes } from '../features/editor/editor-routes.ts'
import { assetRoutes } from '../features/gltf/routes/asset-routes.ts'
import { exportRoutes } from '../features/gltf/routes/export-routes.ts'
import { importRoutes } from '../features/gltf/routes/import-routes.ts'
import { activityRoutes } from '../features/history/activity-routes.ts'
import { checkpointRoutes } from '../features/history/checkpoint-routes.ts'
import { grantRoutes } from '../features/links/grant-routes.ts'
import { addOperatingRoutes } from '../features/operating/operating-routes.ts'
import { copyRoutes } from '../features/scenes/copy-routes.ts'
import { sceneRoutes } from '../features/scenes/scene-routes.ts'
import { syncRoute } from '../features/sync/sync-route.ts'
import { thumbnailRoutes } from '../features/thumbnails/thumbnail-routes.ts'
import { sendError } from './errors.ts'
import { guardRoutes } from './guards.ts'
import { describeRoutes } from './openapi.ts'
import { withoutPublicPath } from './public-url.ts'
import type { Services } from './services.ts'

export interface LogOptions {
  level: string
  write(line: string): void
}

const API_ROUTES = [
  sceneRoutes,
  copyRoutes,
  thumbnailRoutes,
  grantRoutes,
  assetRoutes,
  importRoutes,
  exportRoutes,
  activityRoutes,
  checkpointRoutes,
  commentRoutes,
]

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

export async function addRoutes(app: FastifyInstance, services: Services) {
  await app.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: CONTENT_SECURITY_POLICY },
    // Over plain HTTP on a LAN, browsers complain of these. HSTS is for whoever ends TLS to decide.
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    strictTransportSecurity: false,
  })
  if (services.allowedOrigins.length > 0) {
    await app.register(cors, {
      origin: [...services.allowedOrigins],
      methods: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
    })
  }
  await app.register(websocket, {
    options: SOCKET_OPTIONS,
    // ws has already closed the socket, with the code that names the fault.
    errorHandler: (err, _socket, request) => request.log.info({ err }, 'A socket broke the WebSocket protocol'),
  })

  await describeRoutes(app)
  addOperatingRoutes(app, services)
  await app.register(editorRoutes, services)
  await app.register(syncRoute, services)
  await app.register(
    async (api) => {
      guardRoutes(api, services.gate)
      for (const routes of API_ROUTES) await api.register(routes, services)
    },
    { prefix: '/api' },
  )
}
