import { StartupError } from '../base/startup-error.ts'
import { liveNodes } from '../storage/node-table.ts'
import type { Storage } from '../storage/storage.ts'

export const ASSETS_SETTING = 'cluster-assets'

/** A node with a store of its own would take uploads that no other could serve. The first node up names the store. */
export async function checkBlobsAreShared({ db, blobs }: Storage) {
  const [name, value] = [ASSETS_SETTING, blobs.where]
  const theirs = await db.selectFrom('settings').select('value').where('name', '=', name).executeTakeFirst()
  if (theirs?.value === value) return
  if (theirs && (await liveNodes(db)).length > 0) {
    throw new StartupError(`The other nodes keep models in ${theirs.value}, not ${value}. Give all the same --assets.`)
  }
  await db
    .insertInto('settings')
    .values({ name, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute()
}
