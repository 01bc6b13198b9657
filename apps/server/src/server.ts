import type { AddressInfo } from 'node:net'
import { AdminToken } from './access/admin-token.ts'
import { Gate } from './access/gate.ts'
import { Grants } from './access/grants.ts'
import { openPeople } from './access/people.ts'
import { TokensInUse } from './access/tokens-in-use.ts'
import { likelyOrigin } from './base/addresses.ts'
import { repeat } from './base/repeat.ts'
import { StartupError } from './base/startup-error.ts'
import { Cluster } from './cluster/cluster.ts'
import { CommentStore } from './features/comments/comment-store.ts'
import { readEditorPage } from './features/editor/editor-page.ts'
import { type ConversionCaps, Converter } from './features/gltf/conversion/converter.ts'
import { Housekeeping } from './features/housekeeping/housekeeping.ts'
import { Metrics } from './features/operating/metrics.ts'
import { STARTER_NAME, starterDocument } from './features/scenes/starter-scene.ts'
import { ThumbnailStore } from './features/thumbnails/thumbnail-store.ts'
import { addRoutes, createApp, type LogOptions, type ProxyOptions } from './http/app.ts'
import { Checkpoints } from './rooms/checkpoints.ts'
import { compactInWorker } from './rooms/documents/snapshot.ts'
import { EditLog } from './rooms/edit-log.ts'
import { HistoryReader } from './rooms/history-reader.ts'
import { Rooms } from './rooms/rooms.ts'
import { DEFAULT_TUNING, type Tuning } from './rooms/settings.ts'
import { AssetStore } from './storage/asset-store.ts'
import { SceneCatalog } from './storage/scene-catalog.ts'
import { sqlDocumentStore } from './storage/sql-document-store.ts'
import { type Location, openStorage } from './storage/storage.ts'
import { transactOn } from './storage/tables.ts'

const ADMIN_CHECK_MS = 1_000

export interface ServerOptions extends Location, ProxyOptions {
  host: string
  port: number
  /** Where the other nodes of a cluster reach this one. */
  nodeUrl?: string
  adminToken?: string
  allowedOrigins?: readonly string[]
  log: LogOptions
  tuning?: Partial<Tuning>
  conversion?: Partial<ConversionCaps>
}

export type RunningServer = Awaited<ReturnType<typeof startServer>>

/** Puts the parts together and listens. Throws a `StartupError` at whatever the host can mend. */
export async function startServer({ host, port, allowedOrigins = [], ...options }: ServerOptions) {
  const storage = await openStorage(options)
  const { db } = storage
  const app = createApp(options.log, options)
  const cluster = storage.shared && new Cluster(app, storage, storage.shared)
  const metrics = new Metrics()
  const store = sqlDocumentStore(transactOn(db))
  const tuning = { ...DEFAULT_TUNING, ...options.tuning }
  const rooms = new Rooms(
    { store, compact: compactInWorker, tuning, log: app.log, meter: metrics },
    cluster?.roomLeases,
  )
  const converter = new Converter(options.conversion)
  const catalog = new SceneCatalog(db)
  const stores = {
    catalog,
    assets: new AssetStore(db, storage.blobs),
    thumbnails: new ThumbnailStore(db),
    editLog: new EditLog(db),
    checkpoints: new Checkpoints(db),
    comments: new CommentStore(db),
  }
  const housekeeping = new Housekeeping({ ...stores, rooms, log: app.log })
  let stopWatchingAdmin = () => {}

  /** Saves and acknowledges every edit that has come in, then lets go of the sockets and the storage. */
  async function close() {
    stopWatchingAdmin()
    await (cluster ? cluster.leave(() => rooms.close()) : rooms.close())
    await housekeeping.stop()
    await converter.close()
    await app.close()
    await storage.close()
  }

  async function start() {
    const admin = await AdminToken.find(storage, options.adminToken)
    const grants = new Grants(db)
    const gate = new Gate(admin, grants, catalog)
    const tokensInUse = new TokensInUse(admin, grants)
    const { publicUrl } = options
    await addRoutes(app, {
      ...stores,
      gate,
      grants,
      rooms,
      converter,
      history: new HistoryReader(rooms, stores.editLog, stores.checkpoints),
      identifyPerson: await openPeople(db),
      allowedOrigins,
      publicUrl,
      page: readEditorPage(publicUrl),
      tokensInUse,
      db,
      metrics,
      cluster,
    })

    const [oldest] = await catalog.list()
    const firstScene = oldest?.id ?? (await catalog.create(STARTER_NAME, starterDocument(), null))
    await app.listen({ host, port }).catch((error) => Promise.reject(cannotListen(error, host, port)))
    const address = app.server.address() as AddressInfo
    const nodeUrl = options.nodeUrl ?? likelyOrigin(address)
    await cluster?.join(nodeUrl, tokensInUse, admin.isGiven)
    await admin.keep(db)
    const warn = (err: unknown) => app.log.warn({ err }, 'Cannot check for a new admin token')
    stopWatchingAdmin = repeat(ADMIN_CHECK_MS, () => admin.refresh(), warn)
    housekeeping.start()

    return {
      address,
      publicUrl,
      nodeUrl: cluster && nodeUrl,
      kept: { scenes: storage.where, models: storage.blobs.where },
      firstScene,
      adminToken: admin,
      parts: { db, store, gate, rooms, converter, housekeeping },
      close,
    }
  }

  // Nodes that start together must make one admin token and one starter scene between them.
  return storage.exclusively(start).catch(async (error) => {
    await close()
    throw error
  })
}

function cannotListen(cause: NodeJS.ErrnoException, host: string, port: number) {
  const messages: Record<string, string> = {
    EADDRINUSE: `Port ${port} is already in use. Stop what is using it, or choose another with --port.`,
    EACCES: `This user may not listen on port ${port}. Choose another with --port.`,
  }
  return new StartupError(messages[cause.code ?? ''] ?? `Cannot listen on ${host}: ${cause.message}. Check --host.`, {
    cause,
  })
}
