import { endSessions } from '../../access/sessions.ts'
import { openDocument } from '../../rooms/documents/epochs.ts'
import { snapshotOf } from '../../rooms/documents/snapshot.ts'
import { writeAsset } from '../../storage/own-assets.ts'
import { writeSetting } from '../../storage/settings.ts'
import { sqlDocumentStore } from '../../storage/sql-document-store.ts'
import type { Storage } from '../../storage/storage.ts'
import type { Database } from '../../storage/tables.ts'
import { type ForEachRow, withCurrentRows } from './current-rows.ts'
import { type Row, TABLE_NAMES } from './format.ts'
import type { Backup } from './read-backup.ts'
import { guardRevocations } from './restored-links.ts'
import { soundModel, undefinedIfDamaged } from './soundness.ts'
import { fillTable, LOCAL_SETTINGS, RESTORED_SETTING } from './tables.ts'

/** Revocations are added to those that the target has, and never replace them. */
const REPLACED_TABLES = TABLE_NAMES.filter((table) => table !== 'revocations')

/** Puts a backup in the place of all that there is, or one scene of it in that scene's place, or changes nothing. */
export async function restoreBackup(backup: Backup, { db, blobs }: Storage, scene: string | undefined) {
  const isChosen = (id: unknown) => scene === undefined || id === scene
  const scenes = (await backup.rows('scenes')).filter(({ id }) => isChosen(id))
  const given = (await backup.rows('scene_assets')).filter(({ scene_id }) => isChosen(scene_id))

  // First, so that no scene is ever without its models. Until a scene is given them, they show nowhere.
  const held = new Set(backup.contents.assets)
  const [models, lost]: [string[], string[]] = [[], []]
  for (const hash of new Set(given.map((row) => String(row.hash)).sort())) {
    if (held.has(hash))
      await writeAsset(db, blobs, hash, await backup.asset(hash))
      // What the backup left out may still be in the store.
    ;(held.has(hash) || (await soundModel(blobs, hash)) ? models : lost).push(hash)
  }

  return withCurrentRows(backup, (forEachRow) =>
    db.transaction().execute(async (tx) => {
      const settleLinks = await guardRevocations(tx, backup)
      if (scene === undefined) await replaceAll(tx, forEachRow, Date.parse(backup.contents.madeAt))
      else await replaceScene(tx, forEachRow, scene)

      const damaged = []
      for (const id of scenes.map(({ id }) => String(id))) if (!(await startNewEpoch(tx, id))) damaged.push(id)
      const deleted = scene === undefined ? scenes.filter(({ deleted_at }) => deleted_at).length : 0
      const counts = { scenes: scenes.length - deleted, deleted, models: models.length }
      return { counts, damaged, lost, links: await settleLinks() }
    }),
  )
}

async function replaceAll(tx: Database, forEachRow: ForEachRow, madeAtMs: number) {
  // The members that they belong to are about to be replaced.
  await endSessions(tx, {})
  await tx.deleteFrom('settings').where('name', 'not in', LOCAL_SETTINGS).execute()
  for (const table of REPLACED_TABLES.toReversed()) if (table !== 'settings') await tx.deleteFrom(table).execute()
  for (const table of REPLACED_TABLES) await fillTable(tx, table, (use) => forEachRow(table, use))
  await writeSetting(tx, RESTORED_SETTING, String(madeAtMs))
}

async function replaceScene(tx: Database, forEachRow: ForEachRow, scene: string) {
  // All that is the scene's goes with it.
  await tx.deleteFrom('scenes').where('id', '=', scene).execute()
  const threads = new Set<unknown>()
  for (const table of REPLACED_TABLES) {
    const isOfScene = (row: Row) =>
      table === 'scenes' ? row.id === scene : row.scene_id === scene || threads.has(row.thread_id)
    await fillTable(tx, table, (use) =>
      forEachRow(table, (row) => {
        if (!isOfScene(row)) return
        if (table === 'threads') threads.add(row.id)
        return use(row)
      }),
    )
  }
  await tx.updateTable('scenes').set({ deleted_at: null }).where('id', '=', scene).execute()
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
