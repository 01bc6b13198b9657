import type { Checkpoint, Role } from '@manyhands/protocol'
import type { Kysely } from 'kysely'

/** The database as the last migration leaves it. Times are milliseconds since 1970. */
export interface Tables {
  settings: { name: string; value: string }
  /** `changed_at` leaves out the edits that are still in `batches`, so that saving one is a single write. */
  scenes: {
    id: string
    name: string
    created_at: number
    changed_at: number
    /** A member, or else the scene is the admin's. A branch has its parent's. */
    owner_id: string | null
    deleted_at: number | null
    /** Of a branch. That scene may since have been erased. */
    parent_id: string | null
    archived_at: number | null
  }
  /** What a branch or its parent has changed since they parted, up to one of its edits. `changes` is JSON. */
  branch_sides: { scene_id: string; branch_id: string; through_edit: number; changes: Uint8Array }
  /** How a merge or an update that a scene received moved a branch's base. `changes` is JSON. */
  merges: { id: string; scene_id: string; branch_id: string; number: number; changes: Uint8Array }
  snapshots: { scene_id: string; through_batch: number; bytes: Uint8Array; checksum: number }
  snapshot_pieces: { scene_id: string; piece: number; bytes: Uint8Array }
  batches: { scene_id: string; batch: number; saved_at: number; bytes: Uint8Array; checksum: number }
  /** How far each writer's steps have been taken, as of a batch. `outcomes` is JSON. */
  receipts: { scene_id: string; writer: string; batch: number; through_step: number; outcomes: string }
  thumbnails: { scene_id: string; type: string; bytes: Uint8Array; saved_at: number | null }
  /** A row is never deleted, so that scenes keep their owners. `issuer` and `subject` are their identity at the provider. */
  members: {
    id: string
    name: string
    name_key: string
    color: string
    email: string | null
    issuer: string | null
    subject: string | null
    /** When they joined, or were last let back in. */
    created_at: number
    seen_at: number | null
    removed_at: number | null
  }
  sessions: { id: string; token_hash: string; member_id: string; created_at: number; expires_at: number }
  /** A role in a scene for one member, or for `ALL_MEMBERS`. */
  shares: { id: string; scene_id: string; member_id: string; role: Role; created_at: number }
  /** A scene's link or, with no scene and no role, the invitation of the member who has the same id. */
  grants: {
    id: string
    token_hash: string
    scene_id: string | null
    role: Role | null
    label: string
    /** 1 if it may read activity, checkpoints and the trash, or else 0. */
    history: number
    /** The link or the member that made it, or null for the admin. */
    issuer_id: string | null
    created_at: number
    expires_at: number | null
  }
  /** The tokens, shares and memberships that were ended. They outlive their scenes, and any restore. */
  revocations: { token_hash: string; revoked_at: number }
  scene_assets: { scene_id: string; hash: string; created_at: number }
  /** The scenes that a scene uses as libraries. Each is read on the right of a link, a member or the admin, and `name` is as last read. */
  libraries: { scene_id: string; library_id: string; name: string; bearer_id: string; created_at: number }
  /** The files that this database put in the store, and so may delete. */
  own_assets: { hash: string; written_at: number }
  /** `author` and `actions` are JSON. `person`, `maps` and `ids` repeat what is in the other columns, to search by. */
  edits: {
    scene_id: string
    number: number
    made_at: number
    person: string | null
    author: string | null
    cause: string | null
    maps: string
    actions: string
    ids: string
    changes: Uint8Array
  }
  /** An index of `edits`, by the ids that they changed. */
  edit_keys: { scene_id: string; key: string; number: number }
  checkpoints: {
    id: string
    scene_id: string
    edit: number
    created_at: number
    kind: Checkpoint['kind']
    name: string
    author: string | null
  }
  /** `place` is JSON: the point and the viewpoint. */
  threads: {
    id: string
    scene_id: string
    created_at: number
    entity: string
    place: string
    resolved_at: number | null
    resolved_by: string | null
  }
  comments: { id: string; thread_id: string; created_at: number; author: string; text: string }
  /** The servers that share a PostgreSQL database. `session` names a node's connections to it. */
  nodes: { id: string; url: string; session: string; expires_at: number; admin_token_from: 'variable' | null }
  room_leases: { scene_id: string; node_id: string; claim: string }
}

export type Database = Kysely<Tables>

/** Runs some work all at once or not at all. SQLite's transactions always see one moment; PostgreSQL's must be asked to. */
export type Transact = <T>(work: (tx: Database) => Promise<T>, sees?: 'one moment') => Promise<T>

export const transactOn =
  (db: Database): Transact =>
  (work, sees) =>
    (sees ? db.transaction().setIsolationLevel('repeatable read') : db.transaction()).execute(work)
