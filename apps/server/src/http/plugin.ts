import type { FastifyPluginAsyncZod } from 'fastify-type-provider-zod'
import type { Gate } from '../access/gate.ts'
import type { Grants } from '../access/grants.ts'
import type { Members } from '../access/members.ts'
import type { IdentifyPerson } from '../access/people.ts'
import type { ProviderSettings } from '../access/provider.ts'
import type { Sessions } from '../access/sessions.ts'
import type { TokensInUse } from '../access/tokens-in-use.ts'
import type { JobThreads } from '../base/job-threads.ts'
import type { Cluster } from '../cluster/cluster.ts'
import type { Checkpoints } from '../rooms/checkpoints.ts'
import type { EditLog } from '../rooms/edit-log.ts'
import type { HistoryReader } from '../rooms/history-reader.ts'
import type { Rooms } from '../rooms/rooms.ts'
import type { Log } from '../rooms/settings.ts'
import type { AssetStore } from '../storage/asset-store.ts'
import type { SceneCatalog } from '../storage/scene-catalog.ts'
import type { Space } from '../storage/space.ts'
import type { Database } from '../storage/tables.ts'
import type { Downloads } from './downloads.ts'
import type { Metrics } from './metrics.ts'

/** What the server has without any feature. A feature makes its own stores and jobs from these. */
export interface Core {
  db: Database
  catalog: SceneCatalog
  assets: AssetStore
  space: Space
  gate: Gate
  grants: Grants
  members: Members
  sessions: Sessions
  /** Where members sign in, if the host has set that. */
  provider: ProviderSettings | undefined
  tokensInUse: TokensInUse
  identifyPerson: IdentifyPerson
  rooms: Rooms
  editLog: EditLog
  checkpoints: Checkpoints
  history: HistoryReader
  threads: JobThreads
  downloads: Downloads
  cluster: Cluster | undefined
  metrics: Metrics
  log: Log
  /** Other sites whose pages may use the API and the socket. */
  allowedOrigins: readonly string[]
  publicUrl: URL | undefined
}

/** A Fastify plugin that is given the named parts of the core, and any options of its own. */
export type Plugin<Uses extends keyof Core, Own extends object = object> = FastifyPluginAsyncZod<Pick<Core, Uses> & Own>
