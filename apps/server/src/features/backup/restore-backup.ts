import type { Kysely } from 'kysely'
import { openDocument } from '../../rooms/documents/epochs.ts'
import { snapshotOf } from '../../rooms/documents/snapshot.ts'
import type { Blobs } from '../../storage/blobs.ts'
import { evictExpired } from '../../storage/node-table.ts'
import { writeAsset } from '../../storage/own-assets.ts'
import { sqlDocumentStore } from '../../storage/sql-document-store.ts'
import type { Storage } from '../../storage/storage.ts'
import type { Database } from '../../storage/tables.ts'
import { checkIsFree } from './check-target.ts'
import { LOCAL_SETTINGS, type Row, TABLE_NAMES, type TableName } from './format.ts'
import type { Backup } from './read-backup.ts'
import { soundModel, undefinedIfDamaged } from './soundness.ts'

const ROWS_PER_INSERT = 200
const BYTES_PER_INSERT = 8 * 1024 * 1024

/** Puts a backup in the place of all that there is, or changes nothing. Gives its damaged scenes and lost models. */
export function restoreBackup(backup: Backup, storage: Storage, { overwrite = false }) {
  const { db, blobs } = storage
  return storage.exclusively(async () => {
    if (storage.shared) await evictExpired(db)
    await checkIsFree(storage, overwrite)
    // First, so that no scene is ever without its models. Until a scene is given them, they show nowhere.
    for (const hash of backup.contents.assets) await writeAsset(db, blobs, hash, await backup.asset(hash))

    return db.transaction().execute(async (tx) => {
      // Everything else hangs on a scene.
      for (const table of ['scenes', 'grants'] as const) await tx.deleteFrom(table).execute()
      await tx.deleteFrom('settings').where('name', 'not in', LOCAL_SETTINGS).execute()
      for (const table of TABLE_NAMES) await fillTable(tx, backup, table)

      const damaged = []
      for (const { id } of await tx.selectFrom('scenes').select('id').execute()) {
        if (!(await startNewEpoch(tx, id))) damaged.push(id)
      }
      return { damaged, lost: await lostModels(tx, blobs, backup) }
    })
  })
}

/** What the backup left out may still be in the store. */
async function lostModels(tx: Database, blobs: Blobs, backup: Backup) {
  const held = new Set(backup.contents.assets)
  const lost = []
  for (const { hash } of await tx.selectFrom('scene_assets').select('hash').distinct().orderBy('hash').execute()) {
    if (!held.has(hash) && !(await soundModel(blobs, hash))) lost.push(hash)
  }
  return lost
}

async function fillTable(tx: Database, backup: Backup, table: TableName) {
  let [rows, bytes]: [Row[], number] = [[], 0]
  const flush = async () => {
    if (rows.length > 0) await (tx as unknown as Kysely<Record<string, Row>>).insertInto(table).values(rows).execute()
    rows = []
    bytes = 0
  }
  await backup.forEachRow(table, async (row) => {
    for (const value of Object.values(row)) bytes += typeof value === 'number' ? 0 : (value?.length ?? 0)
    if (rows.push(row) >= ROWS_PER_INSERT || bytes >= BYTES_PER_INSERT) await flush()
  })
  await flush()
}

/**
 * Otherwise a tab that was left open would sync back all that came after the backup. The values stay the same, so the
 * history still leads to them. False for a scene that was already damaged when it was backed up.
 */
async function startNewEpoch(tx: Database, scene: string) {
  const store = sqlDocumentStore((work) => work(tx))
  const loaded = await store
    .load(scene)
    .then(({ snapshot, updates, lastBatch }) => ({ doc: openDocument([snapshot, ...updates]), lastBatch }))
    .catch(undefinedIfDamaged)
  if (!loaded) return false
  await store.replace(scene, snapshotOf(loaded.doc, 'rebuild'), loaded.lastBatch)
  return true
}
