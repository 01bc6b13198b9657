import type { AddressInfo } from 'node:net'
import { LIMITS } from '@manyhands/protocol'
import { AdminToken } from './access/admin-token.ts'
import { Gate } from './access/gate.ts'
import { Grants } from './access/grants.ts'
import { Members } from './access/members.ts'
import { openPeople } from './access/people.ts'
import type { ProviderSettings } from './access/provider.ts'
import { Sessions } from './access/sessions.ts'
import { offerSignIn } from './access/sign-in.ts'
import { TokensInUse } from './access/tokens-in-use.ts'
import { likelyOrigin } from './base/addresses.ts'
import { type JobCaps, JobThreads } from './base/job-threads.ts'
import { repeat } from './base/repeat.ts'
import { StartupError } from './base/startup-error.ts'
import { Cluster } from './cluster/cluster.ts'
import { registerFeatures } from './features/index.ts'
import { STARTER_NAME, starterDocument } from './features/scenes/starter-scene.ts'
import { createApp, type LogOptions, type ProxyOptions, prepareForRoutes } from './http/app.ts'
import { type DownloadCaps, Downloads } from './http/downloads.ts'
import { Metrics } from './http/metrics.ts'
import type { Core } from './http/plugin.ts'
import { Checkpoints } from './rooms/checkpoints.ts'
import { compactInWorker } from './rooms/documents/snapshot.ts'
import { EditLog } from './rooms/edit-log.ts'
import type { JUDGING } from './rooms/elsewhere/judge-jobs.ts'
import { HistoryReader } from './rooms/history-reader.ts'
import { Rooms } from './rooms/rooms.ts'
import { DEFAULT_TUNING, type Tuning } from './rooms/settings.ts'
import { AssetStore } from './storage/asset-store.ts'
import { SceneCatalog } from './storage/scene-catalog.ts'
import { type Quotas, Space } from './storage/space.ts'
import { sqlDocumentStore } from './storage/sql-document-store.ts'
import { type Location, openStorage } from './storage/storage.ts'
import { transactOn } from './storage/tables.ts'

/** How often the admin token, and the access behind each open socket, are read again. */
const ACCESS_CHECK_MS = 500

export interface ServerOptions extends Location, ProxyOptions, Quotas {
  host: string
  port: number
  /** Where the other nodes of a cluster reach this one. */
  nodeUrl?: string
  adminToken?: string
  provider?: ProviderSettings
  /** Whether a link opens only for a member or the admin. */
  requireSignIn?: boolean
  allowedOrigins?: readonly string[]
  log: LogOptions
  tuning?: Partial<Tuning>
  jobs?: Partial<JobCaps>
  downloads?: Partial<DownloadCaps>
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
  const catalog = new SceneCatalog(db)
  const space = new Space(storage, options)
  const threads = new JobThreads(options.jobs)
  // Someone who pastes does not wait behind an export.
  const editThreads = new JobThreads({
    atOnce: 1,
    waitingPerLink: LIMITS.peopleInRoom,
    waitingPerScene: LIMITS.peopleInRoom,
  })
  const judging = editThreads.of<typeof JUDGING>('rooms/elsewhere/judge-worker.ts')
  const rooms = new Rooms(
    {
      store,
      judging,
      space,
      compact: compactInWorker,
      tuning,
      log: app.log,
      meter: metrics,
      isLive: (scene) => catalog.isLive(scene),
    },
    cluster?.roomLeases,
  )
  let stopChecks: (() => void)[] = []

  /** Saves and acknowledges every edit that has come in, then lets go of the sockets and the storage. */
  async function close() {
    for (const stop of stopChecks) stop()
    await Promise.all([threads.close(), editThreads.close()])
    await (cluster ? cluster.leave(() => rooms.close()) : rooms.close())
    await app.close()
    await storage.close()
  }

  async function start() {
    const admin = await AdminToken.find(storage, options.adminToken)
    const [grants, members, sessions] = [new Grants(db), new Members(db), new Sessions(db)]
    const tokensInUse = new TokensInUse(db, admin, members)
    const [editLog, checkpoints] = [new EditLog(db), new Checkpoints(db)]
    const { publicUrl, provider, requireSignIn: requiresSignIn = false } = options
    const core: Core = {
      db,
      catalog,
      assets: new AssetStore(db, storage.blobs),
      space,
      gate: new Gate({ db, admin, grants, members, sessions, catalog, requiresSignIn }),
      grants,
      members,
      sessions,
      provider,
      tokensInUse,
      identifyPerson: await openPeople(db),
      rooms,
      editLog,
      checkpoints,
      history: new HistoryReader(rooms, editLog, checkpoints),
      threads,
      downloads: new Downloads(options.downloads),
      cluster,
      metrics,
      log: app.log,
      allowedOrigins,
      publicUrl,
    }
    await prepareForRoutes(app, allowedOrigins, metrics)
    await registerFeatures(app, core)

    const [oldest] = await catalog.list()
    const firstScene = oldest?.id ?? (await catalog.create(STARTER_NAME, starterDocument(), null))
    await app.listen({ host, port }).catch((error) => Promise.reject(cannotListen(error, host, port)))
    const address = app.server.address() as AddressInfo
    const nodeUrl = options.nodeUrl ?? likelyOrigin(address)
    await cluster?.join(nodeUrl, admin.isGiven)
    await admin.keep(db)
    const warn = (message: string) => (err: unknown) => app.log.warn({ err }, message)
    stopChecks = [
      repeat(ACCESS_CHECK_MS, () => admin.refresh(), warn('Cannot check for a new admin token')),
      repeat(ACCESS_CHECK_MS, () => tokensInUse.recheck(), warn('Cannot check the open sockets')),
    ]

    return {
      address,
      publicUrl,
      nodeUrl: cluster && nodeUrl,
      kept: { scenes: storage.where, models: storage.blobs.where },
      firstScene,
      adminToken: admin,
      /** A code that signs in as admin once. Undefined if this node knows only the token's hash. */
      offerSignIn: async () => admin.value && offerSignIn(db, admin.value),
      parts: { ...core, store },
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
