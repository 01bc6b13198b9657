import type { LoggedEdit, PageQuery } from '@manyhands/protocol'
import { nextSlice } from '../base/slices.ts'
import { DELETES, editsTouching, indexEdits } from '../storage/edit-keys.ts'
import { type EditRecord, editRow, readAuthor } from '../storage/history-records.ts'
import { toPage } from '../storage/pages.ts'
import { type Database, transactOn } from '../storage/tables.ts'
import { writeAll } from '../storage/writes.ts'

const PER_READ = { edits: 500, bytes: 4 * 1024 * 1024 }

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

  /** As they are stored. */
  async changesOf(scene: string, number: number) {
    const row = await this.#of(scene).select('changes').where('number', '=', number).executeTakeFirst()
    return row?.changes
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

  firstAfter(scene: string, after: number) {
    const query = this.#of(scene).select(['number', 'author']).where('number', '>', after)
    return query.orderBy('number').limit(1).executeTakeFirst()
  }

  /** The last edit, or the last up to a number. */
  lastUpTo(scene: string, number = Number.MAX_SAFE_INTEGER) {
    const query = this.#of(scene).select(['number', 'made_at']).where('number', '<=', number)
    return query.orderBy('number', 'desc').limit(1).executeTakeFirst()
  }

  /** Of the edits after one as they are stored, or infinite if they are many. */
  async bytesAfter(scene: string, after: number) {
    const sizes = await this.#sizesAfter(scene, after).execute()
    return sizes.length < PER_READ.edits ? sizes.reduce((sum, { bytes }) => sum + bytes, 0) : Number.POSITIVE_INFINITY
  }

  /** Oldest first and as they are stored, a few at a time. */
  async *pages(scene: string, { after = 0, through = Number.MAX_SAFE_INTEGER, onlyDeleting = false }) {
    for (let last = after; ; await nextSlice()) {
      const all = this.#sizesAfter(scene, last).where('number', '<=', through)
      const deleting = this.#db
        .selectFrom('edit_keys')
        .select('number')
        .where('scene_id', '=', scene)
        .where('key', '=', DELETES)
        .where('number', '>', last)
        .orderBy('number')
        .limit(PER_READ.edits)
      const sizes = await (onlyDeleting ? all.where('number', 'in', deleting) : all).execute()
      const numbers = []
      for (let bytes = 0, next = sizes[0]; next && bytes < PER_READ.bytes; next = sizes[numbers.length]) {
        numbers.push(next.number)
        bytes += next.bytes
        last = next.number
      }
      if (numbers.length === 0) return
      yield this.#of(scene)
        .select(['number', 'made_at', 'author', 'changes'])
        .where('number', 'in', numbers)
        .orderBy('number')
        .execute()
    }
  }

  /** The edits that deleted anything or brought it back, oldest first and as they are stored. */
  async deletions(scene: string) {
    const edits = []
    for await (const rows of this.pages(scene, { onlyDeleting: true })) edits.push(...rows)
    return edits
  }

  /** Takes out a range of edits, and puts `digest` in their place. It has no actions, so it is never listed. */
  async replace(
    scene: string,
    after: number,
    through: number,
    digest?: Pick<EditRecord, 'number' | 'atMs' | 'content'>,
    transact = transactOn(this.#db),
  ) {
    await transact(async (tx) => {
      for (const table of ['edits', 'edit_keys'] as const) {
        await tx
          .deleteFrom(table)
          .where('scene_id', '=', scene)
          .where('number', '>', after)
          .where('number', '<=', through)
          .execute()
      }
      if (!digest) return
      const row = editRow(scene, { ...digest, author: null, cause: null })
      await tx.insertInto('edits').values(row).execute()
      await writeAll(tx, indexEdits(tx, [row]))
    })
  }

  #sizesAfter(scene: string, after: number) {
    return this.#of(scene)
      .select(({ fn }) => ['number', fn<number>('length', ['changes']).as('bytes')])
      .where('number', '>', after)
      .orderBy('number')
      .limit(PER_READ.edits)
  }

  #of(scene: string) {
    return this.#db.selectFrom('edits').where('scene_id', '=', scene)
  }
}
