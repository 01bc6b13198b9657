import { LIMITS, ManyhandsError, type Profile, randomId, type SearchQuery } from '@manyhands/protocol'
import { sql } from 'kysely'
import { distinctNow } from '../base/clock.ts'
import { nameColumns, nameKey, startingProfile } from '../storage/member-rows.ts'
import { contains } from '../storage/pages.ts'
import type { Database, Tables } from '../storage/tables.ts'
import { holdMember } from './grants.ts'

/** How closely "last seen" is kept. */
const SEEN_EVERY_MS = 60_000

/** Who the provider says that someone is. The issuer and the subject alone tell people apart. */
export interface Identity {
  issuer: string
  subject: string
  name: string
  /** Null unless the provider has verified it. */
  email: string | null
}

export const noSuchMember = () => new ManyhandsError('not-found', 'There is no such member.')

/** The people who belong to this server: their names, their colours, and their identities at the provider. */
export class Members {
  readonly #db: Database
  readonly #notedAtMs = new Map<string, number>()

  constructor(db: Database) {
    this.#db = db
  }

  /** Unless they have been removed. */
  async findCurrent(id: string) {
    const member = (await this.findAll([id])).get(id)
    return member?.removed_at === null ? member : undefined
  }

  /** By id, the removed too. */
  async findAll(ids: readonly (string | null)[]) {
    const wanted = [...new Set(ids.flatMap((id) => id ?? []))]
    const rows =
      wanted.length > 0 ? await this.#db.selectFrom('members').selectAll().where('id', 'in', wanted).execute() : []
    return new Map<string | null, Tables['members']>(rows.map((row) => [row.id, row]))
  }

  /** By name, with any who were removed at the end. The cursor is a count. */
  async search({ search = '', cursor = '0', limit }: SearchQuery, { withRemoved = false } = {}) {
    const start = Number.parseInt(cursor, 10)
    const found = await this.#db
      .selectFrom('members')
      .selectAll()
      .where(({ or, ref }) => or([contains(ref('name_key'), nameKey(search)), contains(ref('email'), search)]))
      .$if(!withRemoved, (query) => query.where('removed_at', 'is', null))
      .orderBy(sql`removed_at is not null`)
      .orderBy('name_key')
      .orderBy('id')
      .limit(limit + 1)
      .offset(start)
      .execute()
    return { members: found.slice(0, limit), next: found.length > limit ? `${start + limit}` : null }
  }

  /** A member cannot take the name of another, be they removed: history still shows it. */
  async setProfile(id: string, { name, color }: Profile) {
    return this.#db.transaction().execute(async (tx) => {
      const member = await holdMember(tx, id)
      if (!member) throw noSuchMember()
      const changes = { ...nameColumns(name ?? member.name), color: color ?? member.color }
      if (changes.name_key !== member.name_key && (await isTaken(tx, changes.name)))
        throw new ManyhandsError('conflict', `Another member is called “${changes.name}”.`)
      await tx.updateTable('members').set(changes).where('id', '=', id).execute()
      return { id, ...changes }
    })
  }

  /** Never rejects: a full disk must not keep anyone out. */
  async noteSeen(ids: readonly string[]) {
    const nowMs = Date.now()
    const due = [...new Set(ids)].filter((id) => Math.abs(nowMs - (this.#notedAtMs.get(id) ?? 0)) > SEEN_EVERY_MS)
    for (const id of due) this.#notedAtMs.set(id, nowMs)
    // A row at a time, so that two nodes never each hold a row that the other waits for.
    for (const id of due) {
      await this.#db
        .updateTable('members')
        .set({ seen_at: nowMs })
        .where('id', '=', id)
        .execute()
        .catch(() => {})
    }
  }

  /** Gives the id of the member who has an identity. If nobody has, they are a new one. */
  async admit({ name, ...identity }: Identity) {
    const { id } = await this.#db
      .insertInto('members')
      .values({ ...(await newMember(this.#db, name)), ...identity })
      .onConflict((conflict) => conflict.columns(['issuer', 'subject']).doUpdateSet({ email: identity.email }))
      .returning('id')
      .executeTakeFirstOrThrow()
    return id
  }

  /** Lets an invited member sign in as themselves. One from an earlier provider gives way. */
  async giveIdentity(id: string, { issuer, subject, email }: Identity) {
    await this.#db.transaction().execute(async (tx) => {
      const member = await holdMember(tx, id)
      if (!member) throw noSuchMember()
      const withIt = tx.selectFrom('members').selectAll().where('issuer', '=', issuer).where('subject', '=', subject)
      const other = await withIt.where('id', '!=', id).executeTakeFirst()
      if (other) {
        const advice = `If that is you, the admin can hand the scenes of “${member.name}” on to them.`
        throw new ManyhandsError('conflict', `That account already belongs to the member “${other.name}”. ${advice}`)
      }
      if (member.issuer === issuer && member.subject !== subject)
        throw new ManyhandsError('conflict', `“${member.name}” already signs in with another account.`)
      await tx.updateTable('members').set({ issuer, subject, email }).where('id', '=', id).execute()
    })
  }
}

const isTaken = (db: Database, name: string) =>
  db.selectFrom('members').select('id').where('name_key', '=', nameKey(name)).executeTakeFirst()

/** A name that is taken gets a number, since presence and history tell members apart by name alone. */
export async function newMember(db: Database, suggestedName: string) {
  const id = randomId()
  const { name: wanted, color } = startingProfile(id, suggestedName)
  let name = wanted
  for (let number = 2; await isTaken(db, name); number++) {
    const start = wanted.slice(0, LIMITS.personNameLength - ` ${number}`.length)
    name = `${startingProfile(id, start).name} ${number}`
  }
  return { id, ...nameColumns(name), color, created_at: distinctNow() }
}
