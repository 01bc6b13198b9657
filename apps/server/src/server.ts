import type { AddressInfo } from 'node:net'
import { findAdminToken } from './access/admin-token.ts'
import { Gate } from './access/gate.ts'
import { Grants } from './access/grants.ts'
import { openPeople } from './access/people.ts'
import { CommentStore } from './comments/comment-store.ts'
import { type ConversionCaps, Converter } from './conversion/converter.ts'
import { readBackInWorker } from './documents/snapshot.ts'
import { STARTER_NAME, starterDocument } from './documents/starter-scene.ts'
import { Checkpoints } from './history/checkpoints.ts'
import { EditLog } from './history/edit-log.ts'
import { Housekeeping } from './history/housekeeping.ts'
import { Past } from './history/past.ts'
import { addRoutes, createApp, type LogOptions } from './http/app.ts'
import { Rooms } from './rooms/rooms.ts'
import { DEFAULT_TUNING, type Tuning } from './rooms/settings.ts'
import { StartupError } from './startup-error.ts'
import { AssetStore } from './storage/asset-store.ts'
import { openDataFolder } from './storage/data-folder.ts'
import { SceneCatalog } from './storage/scene-catalog.ts'
import { sqlDocumentStore } from './storage/sql-document-store.ts'
import { ThumbnailStore } from './storage/thumbnail-store.ts'

export interface ServerOptions {
  host: string
  port: number
  data: string
  adminToken?: string
  allowedOrigins?: readonly string[]
  log: LogOptions
  tuning?: Partial<Tuning>
  conversion?: Partial<ConversionCaps>
}

export type RunningServer = Awaited<ReturnType<typeof startServer>>

/** Puts the parts together and listens. Throws a `StartupError` at whatever the host can mend. */
export async function startServer({ host, port, data, allowedOrigins = [], ...options }: ServerOptions) {
  const folder = await openDataFolder(data)
  const { db } = folder
  const app = createApp(options.log)
  const store = sqlDocumentStore(db)
  const tuning = { ...DEFAULT_TUNING, ...options.tuning }
  const rooms = new Rooms({ store, readBack: readBackInWorker, tuning, log: app.log })
  const converter = new Converter(options.conversion)
  const catalog = new SceneCatalog(db)
  const stores = {
    catalog,
    assets: new AssetStore(db, folder.assetsPath),
    thumbnails: new ThumbnailStore(db),
    editLog: new EditLog(db),
    checkpoints: new Checkpoints(db),
    comments: new CommentStore(db),
  }
  const housekeeping = new Housekeeping({ ...stores, rooms, log: app.log })

  /** Saves and acknowledges every edit that has come in, then lets go of the sockets and the folder. */
  async function close() {
    await rooms.close()
    await housekeeping.stop()
    await converter.close()
    await app.close()
    await folder.close()
  }

  try {
    const admin = await findAdminToken(folder.path, options.adminToken)
    const grants = new Grants(db)
    const gate = new Gate(admin.token, grants, catalog)
    await addRoutes(app, {
      ...stores,
      gate,
      grants,
      rooms,
      converter,
      past: new Past(rooms, stores.editLog, stores.checkpoints),
      recognise: await openPeople(db),
      allowedOrigins,
    })

    const [oldest] = await catalog.list()
    const firstScene = oldest?.id ?? (await catalog.create(STARTER_NAME, starterDocument(), null))
    await app.listen({ host, port }).catch((error) => Promise.reject(cannotListen(error, host, port)))
    await admin.save?.()
    housekeeping.start()

    const address = app.server.address() as AddressInfo
    const adminToken = { value: admin.token, isNew: admin.save !== undefined }
    return {
      address,
      dataPath: folder.path,
      firstScene,
      adminToken,
      parts: { db, store, gate, rooms, converter, housekeeping },
      close,
    }
  } catch (error) {
    await close()
    throw error
  }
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
