import type { SearchQuery } from '@manyhands/protocol'
import { issuerLabel, toListedGrant } from '../../access/grants.ts'
import { isoOf, isoOrNull } from '../../base/clock.ts'
import type { Core } from '../../http/plugin.ts'
import { nameKey } from '../../storage/member-rows.ts'
import { contains, readDatedPage } from '../../storage/pages.ts'
import type { Database } from '../../storage/tables.ts'

type Parts = Pick<Core, 'db' | 'members' | 'space'>

const membersNamed = (db: Database, search = '') =>
  db
    .selectFrom('members')
    .select('members.id')
    .where(({ ref }) => contains(ref('name_key'), nameKey(search)))

export async function memberRecords({ db, members }: Parts, query: SearchQuery) {
  const page = await members.search(query, { withRemoved: true })
  if (page.members.length === 0) return { members: [], next: null }
  const holdings = await db
    .selectFrom('members')
    .leftJoin('grants', 'grants.id', 'members.id')
    .select(['members.id', 'grants.label', 'grants.expires_at'])
    .select(({ selectFrom, fn }) => [
      selectFrom('scenes').select(fn.countAll().as('count')).whereRef('owner_id', '=', 'members.id').as('scenes'),
      selectFrom('sessions')
        .select(fn.countAll().as('count'))
        .whereRef('member_id', '=', 'members.id')
        .where('sessions.expires_at', '>', Date.now())
        .as('sessions'),
    ])
    .where(
      'members.id',
      'in',
      page.members.map(({ id }) => id),
    )
    .execute()
  const byId = new Map(holdings.map((row) => [row.id, row]))
  const records = page.members.map(({ subject, seen_at, removed_at, ...member }) => {
    const { label = null, expires_at = null, scenes, sessions } = byId.get(member.id) ?? {}
    return {
      ...member,
      hasIdentity: subject !== null,
      invitation: label === null ? null : { label, expiresAt: isoOrNull(expires_at) },
      sessions: Number(sessions),
      scenes: Number(scenes),
      seenAt: isoOrNull(seen_at),
      isRemoved: removed_at !== null,
    }
  })
  return { members: records, next: page.next }
}

/** Deleted scenes are among them, since they still take room. A search goes by the scene's name and its owner's. */
export async function sceneRecords({ db, members, space }: Parts, { search, ...page }: SearchQuery) {
  const listed = db
    .selectFrom('scenes')
    .selectAll()
    .select(({ selectFrom }) =>
      selectFrom('scenes as parents')
        .select('parents.name')
        .whereRef('parents.id', '=', 'scenes.parent_id')
        .as('parent_name'),
    )
    .where((row) => row.or([contains(row.ref('name'), search), row('owner_id', 'in', membersNamed(db, search))]))
  const { rows, next } = await readDatedPage(listed, page, 'newest')
  const owners = await members.findAll(rows.map(({ owner_id }) => owner_id))
  const bytes = await space.usedBy(rows.map(({ id }) => id))
  const scenes = rows.map(({ id, name, owner_id, parent_id, parent_name, created_at, deleted_at }) => {
    const owner = owners.get(owner_id)
    return {
      id,
      name,
      parent: parent_id !== null && parent_name !== null ? { id: parent_id, name: parent_name } : null,
      owner: owner ? { ...owner, isRemoved: owner.removed_at !== null } : null,
      bytes: bytes.get(id) ?? 0,
      createdAt: isoOf(created_at),
      isDeleted: deleted_at !== null,
    }
  })
  return { scenes, next }
}

/** A search goes by the link's label, its scene's name, and that of the member who made it. */
export async function linkRecords({ db, members }: Parts, { search, ...page }: SearchQuery) {
  const liveScenes = db.selectFrom('scenes').select('scenes.id').where('deleted_at', 'is', null)
  const scenesNamed = liveScenes.where(({ ref }) => contains(ref('name'), search))
  const listed = db
    .selectFrom('grants')
    .selectAll()
    .select(issuerLabel)
    .select(({ selectFrom }) =>
      selectFrom('scenes').select('name').whereRef('scenes.id', '=', 'grants.scene_id').as('scene_name'),
    )
    .where('scene_id', 'in', liveScenes)
    .where((row) => row.or([row('expires_at', 'is', null), row('expires_at', '>', Date.now())]))
    .where((row) =>
      row.or([
        contains(row.ref('label'), search),
        row('scene_id', 'in', scenesNamed),
        row('issuer_id', 'in', membersNamed(db, search)),
      ]),
    )
  const { rows, next } = await readDatedPage(listed, page, 'newest')
  const issuers = await members.findAll(rows.map(({ issuer_id }) => issuer_id))
  const links = rows.map((row) => ({
    ...toListedGrant(row),
    isByLink: row.issuer_id !== null && !issuers.has(row.issuer_id),
    scene: { id: row.scene_id ?? '', name: row.scene_name ?? '' },
  }))
  return { links, next }
}
