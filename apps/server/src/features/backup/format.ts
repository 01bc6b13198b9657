// A backup is a zip: manifest.json, tables/NAME.jsonl with a row a line, and assets/HASH.
import { hashSchema } from '@manyhands/protocol'
import { z } from 'zod'
import { ADMIN_SETTING, GIVEN_SETTING } from '../../access/admin-token.ts'
import { ASSETS_SETTING } from '../../cluster/shared-blobs.ts'
import { CLOCK_SETTING } from '../../storage/settings.ts'
import type { Tables } from '../../storage/tables.ts'

/** A migration that changes a table below takes the next number, and a way to read the rows of the one before. */
export const BACKUP_FORMAT = 1

export type TableName = Exclude<keyof Tables, 'nodes' | 'room_leases' | 'own_assets'>
export type Row = Record<string, string | number | Uint8Array | null>

/** Each table with its key, parents first. A new table that is not listed here is a type error. */
export const TABLE_KEYS: { [Name in TableName]: (keyof Tables[Name] & string)[] } = {
  settings: ['name'],
  scenes: ['id'],
  snapshots: ['scene_id'],
  snapshot_pieces: ['scene_id', 'piece'],
  batches: ['scene_id', 'batch'],
  thumbnails: ['scene_id'],
  grants: ['id'],
  revocations: ['token_hash'],
  scene_assets: ['scene_id', 'hash'],
  edits: ['scene_id', 'number'],
  checkpoints: ['id'],
  threads: ['id'],
  comments: ['id'],
}
export const TABLE_NAMES = Object.keys(TABLE_KEYS) as [TableName, ...TableName[]]

/** These belong to an installation, and not to its scenes. They are neither backed up nor replaced. */
export const LOCAL_SETTINGS = [ADMIN_SETTING, GIVEN_SETTING, ASSETS_SETTING, CLOCK_SETTING]

export const MANIFEST = 'manifest.json'
export const tableFile = (name: TableName) => `tables/${name}.jsonl`
export const assetFile = (hash: string) => `assets/${hash}`

export const manifestSchema = z.object({
  manyhandsBackup: z.literal(BACKUP_FORMAT),
  madeBy: z.string(),
  madeAt: z.iso.datetime(),
  /** A table that is not here is empty. */
  rows: z.partialRecord(z.enum(TABLE_NAMES), z.int()),
  assets: z.array(hashSchema),
})
export type Manifest = z.infer<typeof manifestSchema>

const rowSchema = z.record(
  z.string().regex(/^[a-z_]+$/),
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
