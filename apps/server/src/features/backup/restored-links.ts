// A link, a share or a membership that was ended since a backup must not work again because of it.
import { membershipKey, removeMember } from '../../access/membership.ts'
import { shareKey } from '../../access/shares.ts'
import { installationId } from '../../storage/installation.ts'
import { noteRevoked } from '../../storage/revocations.ts'
import { readSetting } from '../../storage/settings.ts'
import type { Database } from '../../storage/tables.ts'
import type { Backup } from './read-backup.ts'
import { RESTORED_SETTING } from './tables.ts'

/** Called before the rows are replaced. The function that it gives is called after, and counts what became of the links. */
export async function guardRevocations(tx: Database, backup: Backup) {
  const before = await tokensIn(tx)
  for (const { token_hash, revoked_at } of await backup.rows('revocations')) {
    await noteRevoked(tx, [String(token_hash)], Number(revoked_at))
  }
  await noteRevoked(tx, await unrecordedRevocations(tx, backup, before))

  return async () => {
    const { numDeletedRows } = await tx
      .deleteFrom('grants')
      .where('token_hash', 'in', tx.selectFrom('revocations').select('token_hash'))
      .executeTakeFirst()
    await endAgain(tx)
    const after = await tokensIn(tx)
    const liveOnlyIn = (these: typeof before, those: typeof before) =>
      [...these].filter(([hash, isLive]) => isLive && !those.has(hash)).length
    return {
      stillRevoked: Number(numDeletedRows),
      liveAgain: liveOnlyIn(after, before),
      ended: liveOnlyIn(before, after),
    }
  }
}

/** The links of those who are no longer owners were revoked with their shares, and so are gone already. */
async function endAgain(tx: Database) {
  const revocations = await tx.selectFrom('revocations').select('token_hash').execute()
  const ended = new Set(revocations.map(({ token_hash }) => token_hash))
  for (const member of await tx.selectFrom('members').selectAll().where('removed_at', 'is', null).execute()) {
    if (ended.has(membershipKey(member))) await removeMember(tx, member.id)
  }
  for (const share of await tx.selectFrom('shares').select('id').execute()) {
    if (ended.has(shareKey(share))) await tx.deleteFrom('shares').where('id', '=', share.id).execute()
  }
}

/** Whether each is unexpired, by its hash. */
async function tokensIn(tx: Database) {
  const rows = await tx.selectFrom('grants').select(['token_hash', 'expires_at']).execute()
  return new Map(rows.map(({ token_hash, expires_at }) => [token_hash, expires_at === null || expires_at > Date.now()]))
}

/**
 * The version that wrote backups without revocations revoked a link by deleting it. So a link of such a backup was
 * revoked if this installation has its scene and not the link, unless an earlier restore took it back to before the link.
 */
async function unrecordedRevocations(tx: Database, backup: Backup, present: ReadonlyMap<string, boolean>) {
  if ('revocations' in backup.contents.rows || (await backup.installation()) !== (await installationId(tx))) return []
  const scenes = new Set((await tx.selectFrom('scenes').select('id').execute()).map(({ id }) => id))
  const restoredAsOfMs = Number((await readSetting(tx, RESTORED_SETTING)) ?? Number.POSITIVE_INFINITY)
  return (await backup.rows('grants'))
    .filter(({ scene_id }) => scene_id === null || scenes.has(String(scene_id)))
    .filter(({ created_at }) => Number(created_at) <= restoredAsOfMs)
    .map(({ token_hash }) => String(token_hash))
    .filter((hash) => !present.has(hash))
}
