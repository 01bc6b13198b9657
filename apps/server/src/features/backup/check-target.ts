import { StartupError } from '../../base/startup-error.ts'
import { liveNodes } from '../../storage/node-table.ts'
import type { Place } from '../../storage/storage.ts'

/** It changes nothing, and takes a database of any age. A data folder's lock has already kept any server out. */
export async function checkIsFree({ db, shared, where }: Place, overwrite: boolean) {
  if (shared && (await liveNodes(db).catch(noneWithoutTable)).length > 0) {
    throw new StartupError(`Nodes are running on ${where}. Stop them all before a restore.`)
  }
  if (
    !overwrite &&
    (await db.selectFrom('scenes').select('id').limit(1).execute().catch(noneWithoutTable)).length > 0
  ) {
    throw new StartupError(`${where} already holds scenes. To replace them all for good, add --overwrite.`)
  }
}

function noneWithoutTable(error: NodeJS.ErrnoException) {
  if (error.code === '42P01' || error.message.includes('no such table')) return []
  throw error
}
