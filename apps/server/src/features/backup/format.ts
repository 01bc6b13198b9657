// A backup is a zip: manifest.json, tables/NAME.jsonl with a row a line, and assets/HASH.
import { hashSchema } from '@manyhands/protocol'
import { z } from 'zod'
import type { Tables } from '../../storage/tables.ts'

/** Of the zip's layout. The manifest's `schema` says how many migrations its tables have had. */
export const BACKUP_FORMAT = 2

/** Sessions are left out, so that no restore signs anyone in. */
export type TableName = Exclude<keyof Tables, 'nodes' | 'room_leases' | 'own_assets' | 'sessions'>
export type Row = Record<string, string | number | Uint8Array | null>

/** Each table with its key, parents first. A new table that is not listed here is a type error. */
export const TABLE_KEYS: { [Name in TableName]: (keyof Tables[Name] & string)[] } = {
  settings: ['name'],
  scenes: ['id'],
  snapshots: ['scene_id'],
  snapshot_pieces: ['scene_id', 'piece'],
  batches: ['scene_id', 'batch'],
  receipts: ['scene_id', 'writer'],
  thumbnails: ['scene_id'],
  members: ['id'],
  shares: ['id'],
  grants: ['id'],
  revocations: ['token_hash'],
  scene_assets: ['scene_id', 'hash'],
  libraries: ['scene_id', 'library_id'],
  branch_sides: ['scene_id', 'branch_id'],
  merges: ['id'],
  edits: ['scene_id', 'number'],
  edit_keys: ['scene_id', 'key', 'number'],
  checkpoints: ['id'],
  threads: ['id'],
  comments: ['id'],
}
export const TABLE_NAMES = Object.keys(TABLE_KEYS) as TableName[]

export const MANIFEST = 'manifest.json'
export const tableFile = (name: string) => `tables/${name}.jsonl`
export const assetFile = (hash: string) => `assets/${hash}`

const sqlName = z.string().regex(/^[a-z_]+$/)

export const manifestSchema = z.object({
  manyhandsBackup: z.literal([1, BACKUP_FORMAT]),
  /** Backups of format 1 do not say, and all have the tables of this one. */
  schema: z.int().positive().default(4),
  madeBy: z.string(),
  madeAt: z.iso.datetime(),
  /** How many each table has, parents first. */
  rows: z.record(sqlName, z.int()).refine((rows) => 'scenes' in rows),
  assets: z.array(hashSchema),
})
export type Manifest = z.infer<typeof manifestSchema>

const rowSchema = z.record(
  sqlName,
  z.union([
    z.string(),
    z.number(),
    z.null(),
    z.object({ base64: z.string() }).transform(({ base64 }) => Buffer.from(base64, 'base64')),
  ]),
)

export function writeRow(row: Row) {
  const fields = Object.entries(row).map(([name, value]) => [
    name,
    value instanceof Uint8Array ? { base64: Buffer.from(value).toString('base64') } : value,
  ])
  return `${JSON.stringify(Object.fromEntries(fields))}\n`
}

export const readRow = (line: string): Row => rowSchema.parse(JSON.parse(line))
