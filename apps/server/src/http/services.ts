import type { Gate } from '../access/gate.ts'
import type { Grants } from '../access/grants.ts'
import type { Recognise } from '../access/people.ts'
import type { Rooms } from '../rooms/rooms.ts'
import type { AssetStore } from '../storage/asset-store.ts'
import type { SceneCatalog } from '../storage/scene-catalog.ts'

/** What the routes are given to work with. */
export interface Services {
  gate: Gate
  grants: Grants
  recognise: Recognise
  catalog: SceneCatalog
  assets: AssetStore
  rooms: Rooms
  /** Other sites whose pages may use the API and the socket. */
  allowedOrigins: readonly string[]
}
