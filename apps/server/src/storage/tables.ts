import type { Role } from '@manyhands/protocol'
import type { Kysely } from 'kysely'

/** The database as the last migration leaves it. Times are milliseconds since 1970. */
export interface Tables {
  settings: { name: string; value: string }
  scenes: { id: string; name: string; created_at: number; created_by: string | null }
  snapshots: { scene_id: string; through_batch: number; bytes: Uint8Array; checksum: number }
  batches: { scene_id: string; batch: number; bytes: Uint8Array; checksum: number }
  /** A scene's link or, with no scene and no role, a member's invitation. */
  grants: {
    id: string
    token_hash: string
    scene_id: string | null
    role: Role | null
    label: string
    created_at: number
    expires_at: number | null
  }
  scene_assets: { scene_id: string; hash: string; created_at: number }
}

export type Database = Kysely<Tables>
