import { sql } from 'kysely'
import { StartupError } from '../../base/startup-error.ts'
import { liveNodes } from '../../storage/node-table.ts'
import type { Place } from '../../storage/storage.ts'
import type { Database } from '../../storage/tables.ts'

export interface RestoreChoices {
  overwrite?: boolean
  /** Only this one is restored, and the others stay as they are. */
  scene?: string
}

/** It changes nothing, and takes a database of any age. A data folder's lock has already kept any server out. */
export async function checkIsFree({ db, shared, where }: Place, { overwrite, scene }: RestoreChoices) {
  if (shared && (await liveNodes(db).catch(noneWithoutTable)).length > 0) {
    throw new StartupError(`Nodes are running on ${where}. Stop them all before a restore.`)
  }
  if (overwrite) return
  const remedy = 'add --overwrite. What it replaces is backed up first.'
  if (scene === undefined) {
    if (await holdsWork(db)) throw new StartupError(`${where} already holds scenes. To replace them all, ${remedy}`)
  } else if ((await scenesIn(db)).some(({ id, deleted_at }) => id === scene && !deleted_at)) {
    throw new StartupError(`${where} already has the scene ${scene}. To replace it, ${remedy}`)
  }
}

const scenesIn = (db: Database) => db.selectFrom('scenes').selectAll().execute().catch(noneWithoutTable)

/** The starter scene is the only one that nobody made. Looking at it, which gives it a thumbnail, is no work. */
export async function holdsWork(db: Database) {
  const isTouched = (await scenesIn(db)).some(
    // A database that has not been migrated has the owner under this name.
    (scene) =>
      ('created_by' in scene ? scene.created_by : scene.owner_id) !== null || scene.changed_at > scene.created_at,
  )
  if (isTouched) return true
  for (const table of ['batches', 'edits', 'checkpoints', 'threads', 'grants', 'members', 'scene_assets'] as const) {
    if ((await db.selectFrom(table).select(sql`1`.as('one')).limit(1).execute().catch(noneWithoutTable)).length > 0)
      return true
  }
  return false
}

function noneWithoutTable(error: NodeJS.ErrnoException) {
  if (error.code === '42P01' || error.message.includes('no such table')) return []
  throw error
}
