// How someone becomes a member by invitation, and how anyone stops being one.
import { distinctNow, isoOrNull } from '../base/clock.ts'
import { noteRevoked } from '../storage/revocations.ts'
import type { Database, Tables } from '../storage/tables.ts'
import { endGrants, holdMember, shortenLinks } from './grants.ts'
import { newMember, noSuchMember } from './members.ts'
import { endSessions } from './sessions.ts'
import { endShares } from './shares.ts'
import { hashToken, newToken } from './tokens.ts'

interface Terms {
  label: string
  expiresAt?: string | null
}

/** The label is their name until they choose one. */
export const invite = (db: Database, terms: Terms) =>
  db.transaction().execute(async (tx) => {
    const member = await newMember(tx, terms.label)
    await tx.insertInto('members').values(member).execute()
    return addInvitation(tx, member, terms)
  })

/** A new invitation for the same member, in place of any that they had. */
export const renewInvitation = (db: Database, id: string, expiresAt: Terms['expiresAt']) =>
  db.transaction().execute(async (tx) => {
    const member = await holdMember(tx, id)
    if (!member) throw noSuchMember()
    const former = await tx.deleteFrom('grants').where('id', '=', id).returningAll().executeTakeFirst()
    if (former) await noteRevoked(tx, [former.token_hash])
    if (expiresAt && member.subject === null) await shortenLinks(tx, id, Date.parse(expiresAt))
    return addInvitation(tx, member, { label: former?.label ?? member.name, expiresAt })
  })

async function addInvitation(tx: Database, { id, created_at }: Membership, { label, expiresAt }: Terms) {
  const [token, expires_at] = [newToken(), expiresAt ? Date.parse(expiresAt) : null]
  await tx
    .insertInto('grants')
    .values({ id, token_hash: hashToken(token), label, history: 1, created_at, expires_at })
    .execute()
  return { id, token, expiresAt: isoOrNull(expires_at) }
}

type Membership = Pick<Tables['members'], 'id' | 'created_at'>

/** What a removal is noted under. Being let back in starts a membership with another key. */
export const membershipKey = ({ id, created_at }: Membership) => `member ${id} ${created_at}`

/** Ends their invitation, sessions, shares and links. Their scenes, and their name in history, stay. */
export async function removeMember(tx: Database, id: string) {
  const member = await holdMember(tx, id)
  if (!member) throw noSuchMember()
  await tx.updateTable('members').set({ removed_at: Date.now() }).where('id', '=', id).execute()
  await noteRevoked(tx, [membershipKey(member)])
  await endSessions(tx, { member_id: id })
  await endShares(tx, { member_id: id })
  await endGrants(tx, { id })
  await endGrants(tx, { issuer_id: id })
}

/** They may sign in, or be invited, again. Nothing that ended comes back, but the scenes that they still own are theirs. */
export async function reinstateMember(db: Database, id: string) {
  const { numUpdatedRows } = await db
    .updateTable('members')
    .set({ removed_at: null, created_at: distinctNow() })
    .where('id', '=', id)
    .where('removed_at', 'is not', null)
    .executeTakeFirst()
  if (!numUpdatedRows) throw noSuchMember()
}
