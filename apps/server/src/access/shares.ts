import { ALL_MEMBERS, atLeast, LIMITS, ManyhandsError, type PageQuery, type Role, randomId } from '@manyhands/protocol'
import { distinctNow } from '../base/clock.ts'
import { readDatedPage } from '../storage/pages.ts'
import { noteRevoked } from '../storage/revocations.ts'
import type { Database, Tables } from '../storage/tables.ts'
import type { Bearer } from './bearer.ts'
import { endLinksUnlessOwner, holdMember } from './grants.ts'
import { noSuchMember } from './members.ts'

/** Who owns each scene, and which members it is shared with. Whoever stops being an owner loses the links that they made. */
export class Shares {
  readonly #db: Database

  constructor(db: Database) {
    this.#db = db
  }

  /** Oldest first. */
  async list(scene: string, page: PageQuery) {
    const ofScene = this.#db.selectFrom('shares').selectAll().where('scene_id', '=', scene)
    const withAll = await ofScene.where('member_id', '=', ALL_MEMBERS).executeTakeFirst()
    const listed = ofScene.where('member_id', '!=', ALL_MEMBERS)
    return { all: withAll?.role ?? null, ...(await readDatedPage(listed, page, 'oldest')) }
  }

  /** Gives a member, or `ALL_MEMBERS`, a role in place of any that they had. */
  async set(scene: string, member: string, role: Role) {
    if (member === ALL_MEMBERS && role === 'owner')
      throw new ManyhandsError('bad-request', 'All members may be editors at most. Add owners one by one.')
    await this.#db.transaction().execute(async (tx) => {
      if (member !== ALL_MEMBERS && !(await holdMember(tx, member))) throw noSuchMember()
      if ((await holdScene(tx, scene)).owner_id === member)
        throw new ManyhandsError('conflict', 'This member owns the scene. To change that, hand it on.')
      await checkRoomForShare(tx, scene, member)
      await putShare(tx, scene, member, role)
      await endLinksUnlessOwner(tx, member, scene)
    })
  }

  /** Says whether there was one. */
  end(scene: string, member: string) {
    return this.#db.transaction().execute(async (tx) => {
      await holdMember(tx, member)
      const wasShared = await endShares(tx, { scene_id: scene, member_id: member })
      await endLinksUnlessOwner(tx, member, scene)
      return wasShared
    })
  }

  /** Its branches go with it. The former owner stays as an editor. */
  async changeOwner(scene: string, heir: string, by: Bearer) {
    await this.#db.transaction().execute(async (tx) => {
      const scenes = tx.selectFrom('scenes').selectAll()
      const { owner_id: former, parent_id } = await scenes.where('id', '=', scene).executeTakeFirstOrThrow()
      if (by.kind !== 'admin' && by.id !== former)
        throw new ManyhandsError('forbidden', 'Only the member whose scene it is, or the admin, can hand it on.')
      if (await scenes.where('id', '=', parent_id).executeTakeFirst())
        throw new ManyhandsError('bad-request', 'A branch belongs to its parent’s owner. Hand on the parent.')

      // Always in one order, so that two nodes never each hold a row that the other waits for.
      const current = new Set<string | null>()
      for (const id of [heir, former ?? heir].sort()) if (await holdMember(tx, id)) current.add(id)
      if (!current.has(heir)) throw noSuchMember()
      if ((await holdScene(tx, scene)).owner_id !== former)
        throw new ManyhandsError('conflict', 'The scene has just been handed to someone else.')
      if (heir === former) return

      await giveScenes(tx, heir, { id: scene, parent_id: scene })
      if (former === null || !current.has(former)) return
      await putShare(tx, scene, former, 'editor')
      await endLinksUnlessOwner(tx, former, scene)
    })
  }

  /** Gives all the scenes of a member who was removed to another, the deleted too. */
  async handOnAll(former: string, heir: string) {
    await this.#db.transaction().execute(async (tx) => {
      const member = await tx.selectFrom('members').select('removed_at').where('id', '=', former).executeTakeFirst()
      if (member?.removed_at === null)
        throw new ManyhandsError('conflict', 'This member has not been removed. Hand on their scenes one by one.')
      if (!member || !(await holdMember(tx, heir))) throw noSuchMember()
      await giveScenes(tx, heir, { owner_id: former })
    })
  }
}

/** What the end of a share is noted under. */
export const shareKey = ({ id }: Pick<Tables['shares'], 'id'>) => `share ${id}`

export async function endShares(tx: Database, which: Partial<Tables['shares']>) {
  const ended = await tx
    .deleteFrom('shares')
    .where((row) => row.and(which))
    .returning('id')
    .execute()
  await noteRevoked(tx, ended.map(shareKey))
  return ended.length > 0
}

/** A lower role is a new share, so that no restore brings back the higher one. */
async function putShare(tx: Database, scene_id: string, member_id: string, role: Role) {
  const shares = tx.selectFrom('shares').selectAll()
  const former = await shares.where((row) => row.and({ scene_id, member_id })).executeTakeFirst()
  const id = former && atLeast(role, former.role) ? former.id : randomId()
  if (former && id !== former.id) await noteRevoked(tx, [shareKey(former)])
  await tx
    .insertInto('shares')
    .values({ id, scene_id, member_id, role, created_at: distinctNow() })
    .onConflict((conflict) => conflict.columns(['scene_id', 'member_id']).doUpdateSet({ id, role }))
    .execute()
}

/** The scenes that match any of the columns. An owner needs no share. */
async function giveScenes(tx: Database, heir: string, anyOf: Partial<Tables['scenes']>) {
  await tx
    .updateTable('scenes')
    .set({ owner_id: heir })
    .where((row) => row.or(anyOf))
    .execute()
  const owned = tx.selectFrom('scenes').select('id').where('owner_id', '=', heir)
  const needless = tx.deleteFrom('shares').where('member_id', '=', heir).where('scene_id', 'in', owned)
  await noteRevoked(tx, (await needless.returning('id').execute()).map(shareKey))
}

async function holdScene(tx: Database, id: string) {
  const scene = await tx
    .updateTable('scenes')
    .set(({ ref }) => ({ owner_id: ref('owner_id') }))
    .where('id', '=', id)
    .returning('owner_id')
    .executeTakeFirst()
  if (!scene) throw new ManyhandsError('not-found', 'There is no such scene.')
  return scene
}

async function checkRoomForShare(tx: Database, scene: string, member: string) {
  const others = tx.selectFrom('shares').select('id').where('scene_id', '=', scene).where('member_id', '!=', member)
  if (
    member === ALL_MEMBERS ||
    !(await others
      .limit(1)
      .offset(LIMITS.sharesPerScene - 1)
      .executeTakeFirst())
  )
    return
  const most = LIMITS.sharesPerScene.toLocaleString('en')
  throw new ManyhandsError('conflict', `A scene may have ${most} shares. Share it with all members instead.`)
}
