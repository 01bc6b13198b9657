import type { LoggedEdit, MapName, PageQuery } from '@manyhands/protocol'
import { type EditRecord, editRow, readAuthor, readChanges } from '../storage/history-records.ts'
import { toPage } from '../storage/pages.ts'
import { editsTouching, lists } from '../storage/sql-history.ts'
import { type Database, transactOn } from '../storage/tables.ts'

const EDITS_PER_READ = 500

export type StoredEdit = Omit<EditRecord, 'cause' | 'actions'>

/** Reads the record of each scene's edits. The rooms write it, along with the edits themselves. */
export class EditLog {
  readonly #db: Database

  constructor(db: Database) {
    this.#db = db
  }

  /** Newest first. With `ids`, only those that changed any of them. */
  async list(
    scene: string,
    { cursor, limit, person, ids }: PageQuery & { person?: string; ids?: ReadonlySet<string> },
  ) {
    const before = cursor === undefined ? Number.MAX_SAFE_INTEGER : Number.parseInt(cursor, 10)
    let query = this.#of(scene).select(['number', 'made_at', 'author', 'cause', 'actions']).where('actions', '<>', '[]')
    if (person !== undefined) query = query.where('person', '=', person)
    query = query
      .where('number', '<', before)
      .orderBy('number', 'desc')
      .limit(limit + 1)
    const found = ids ? [] : await query.execute()
    for await (const row of ids ? editsTouching(transactOn(this.#db), scene, ids, before) : []) {
      if (row.actions !== '[]' && (person === undefined || row.person === person) && found.push(row) > limit) break
    }
    const { rows, next } = toPage(found, limit, ({ number }) => `${number}`)
    const edits = rows.map(
      ({ number, made_at, author, cause, actions }): LoggedEdit => ({
        number,
        at: new Date(made_at).toISOString(),
        author: readAuthor(author),
        cause,
        actions: JSON.parse(actions),
      }),
    )
    return { edits, next }
  }

  async changesOf(scene: string, number: number) {
    const row = await this.#of(scene).select('changes').where('number', '=', number).executeTakeFirst()
    return row && readChanges(row.changes)
  }

  /** Each person as they last appeared, the most recent first. */
  async authors(scene: string) {
    const latest = this.#of(scene)
      .select(({ fn }) => fn.max('number').as('number'))
      .groupBy('person')
    const rows = await this.#of(scene)
      .select('author')
      .where('number', 'in', latest)
      .orderBy('number', 'desc')
      .limit(1_000)
      .execute()
    return rows.flatMap(({ author }) => readAuthor(author) ?? [])
  }

  /** The number of the last edit up to a time, or 0. */
  async numberAt(scene: string, timeMs: number) {
    const query = this.#of(scene).select('number').where('made_at', '<=', timeMs).orderBy('number', 'desc').limit(1)
    return (await query.executeTakeFirst())?.number ?? 0
  }

  /** The number of the first edit that is dated between two times. */
  async firstBetween(scene: string, afterMs: number, beforeMs: number) {
    const query = this.#of(scene).select('number').where('made_at', '>', afterMs).where('made_at', '<', beforeMs)
    return (await query.orderBy('number').limit(1).executeTakeFirst())?.number
  }

  /** Oldest first, a few at a time, and with a pause for others' drags after each few. */
  async *read(
    scene: string,
    { after = 0, through = Number.MAX_SAFE_INTEGER, map = undefined as MapName | undefined },
  ): AsyncGenerator<StoredEdit> {
    const all = this.#of(scene).select(['number', 'made_at', 'author', 'changes']).where('number', '<=', through)
    const query = (map ? all.where(lists('maps', map)) : all).orderBy('number').limit(EDITS_PER_READ)
    for (let last = after; ; ) {
      const rows = await query.where('number', '>', last).execute()
      for (const { number, made_at, author, changes } of rows) {
        last = number
        yield { number, atMs: made_at, author: readAuthor(author), changes: readChanges(changes) }
      }
      if (rows.length < EDITS_PER_READ) return
      await new Promise(setImmediate)
    }
  }

  /** Takes out a range of edits, and puts `digest` in their place. It has no actions, so it is never listed. */
  async replace(scene: string, after: number, through: number, digest?: StoredEdit, transact = transactOn(this.#db)) {
    await transact(async (tx) => {
      await tx
        .deleteFrom('edits')
        .where('scene_id', '=', scene)
        .where('number', '>', after)
        .where('number', '<=', through)
        .execute()
      if (digest)
        await tx
          .insertInto('edits')
          .values(editRow(scene, { ...digest, cause: null, actions: [] }))
          .execute()
    })
  }

  #of(scene: string) {
    return this.#db.selectFrom('edits').where('scene_id', '=', scene)
  }
}
