import { createHash, randomBytes } from 'node:crypto'
import type { Database } from './tables.ts'

export const KEY_SETTING = 'person-key'

/** A secret that is made once for each installation. A backup has it, so a server that is moved stays the same one. */
export async function installationKey(db: Database) {
  const stored = () => db.selectFrom('settings').select('value').where('name', '=', KEY_SETTING)
  // Nothing is written while it is there, since the disk may be full.
  const found = await stored().executeTakeFirst()
  if (found) return found.value
  await db
    .insertInto('settings')
    .values({ name: KEY_SETTING, value: randomBytes(24).toString('base64url') })
    .onConflict((conflict) => conflict.doNothing())
    .execute()
  return (await stored().executeTakeFirstOrThrow()).value
}

/** It tells one installation from another, and is no secret. */
export const installationIdOf = (key: string) =>
  createHash('sha256').update(`installation ${key}`).digest('base64url').slice(0, 16)

export const installationId = async (db: Database) => installationIdOf(await installationKey(db))
