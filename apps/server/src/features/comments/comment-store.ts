import {
  type Author,
  type Comment,
  LIMITS,
  ManyhandsError,
  type PageQuery,
  randomId,
  type Thread,
} from '@manyhands/protocol'
import { distinctNow } from '../../base/clock.ts'
import { parseAuthor, readAuthor } from '../../storage/history-records.ts'
import { afterDatedCursor, datedCursor, pageFiller, toPage } from '../../storage/pages.ts'
import type { Database, Tables } from '../../storage/tables.ts'

type Place = Pick<Thread, 'point' | 'viewpoint'>

/** Without an id, it gets a random one. */
type Said = { id?: string; text: string }

const OPEN = { resolved_at: null, resolved_by: null }

const noSuchComment = () => new ManyhandsError('not-found', 'This scene has no such comment.')

/** Threads of comments. A thread has the id of the comment that began it. */
export class CommentStore {
  readonly #db: Database

  constructor(db: Database) {
    this.#db = db
  }

  /** Newest first. */
  async list(scene: string, { cursor, limit, resolved, entity }: PageQuery & { resolved?: boolean; entity?: string }) {
    let query = this.#threadsOf(scene).where(afterDatedCursor(cursor))
    if (resolved !== undefined) query = query.where('resolved_at', resolved ? 'is not' : 'is', null)
    if (entity !== undefined) query = query.where('entity', '=', entity)
    const found = await query
      .orderBy('created_at', 'desc')
      .orderBy('id', 'desc')
      .limit(limit + 1)
      .execute()

    const comments: Thread[] = []
    const hasRoomAfter = pageFiller()
    let count = 0
    for (const row of found.slice(0, limit)) {
      const thread = await this.#read(row)
      count++
      if (thread) comments.push(thread)
      if (thread && !hasRoomAfter(thread)) break
    }
    const last = count < found.length ? found[count - 1] : undefined
    return { comments, next: last ? datedCursor(last) : null }
  }

  /** Oldest first. */
  async replies(scene: string, to: string, { cursor, limit }: PageQuery) {
    const { thread_id } = await this.find(scene, to)
    const found = await this.#commentsIn(thread_id)
      .where('id', '<>', thread_id)
      .where(afterDatedCursor(cursor, '>'))
      .limit(limit + 1)
      .execute()
    const { rows, next } = toPage(found, limit, datedCursor)
    return { replies: rows.map(toComment), next }
  }

  async begin(scene: string, author: Author, { id, entity, text, ...place }: Said & Place & Pick<Thread, 'entity'>) {
    const comment = newComment(author, { id, text })
    const { created_at } = comment
    const thread = { id: comment.id, scene_id: scene, created_at, entity, place: JSON.stringify(place), ...OPEN }
    await this.#db.transaction().execute(async (tx) => {
      await tx
        .insertInto('threads')
        .values(thread)
        .onConflict((taken) => taken.doNothing())
        .execute()
      await insertOnce(tx, scene, { ...comment, thread_id: thread.id })
    })
    return comment.id
  }

  /** It reopens the thread, where it would otherwise go unseen. */
  async reply(scene: string, to: string, author: Author, said: Said) {
    const { thread_id } = await this.find(scene, to)
    const comment = newComment(author, said)
    await this.#db.transaction().execute(async (tx) => {
      const isNew = await insertOnce(tx, scene, { ...comment, thread_id })
      if (isNew) await tx.updateTable('threads').set(OPEN).where('id', '=', thread_id).execute()
    })
    return comment.id
  }

  /** Without an author, it reopens the thread. Whoever resolved it first stays on record. */
  async resolve(scene: string, id: string, author: Author | undefined) {
    const { thread_id } = await this.find(scene, id)
    await this.#db
      .updateTable('threads')
      .set(author ? { resolved_at: Date.now(), resolved_by: JSON.stringify(author) } : OPEN)
      .where('id', '=', thread_id)
      .where('resolved_at', author ? 'is' : 'is not', null)
      .execute()
  }

  /** Where each of a scene's threads is pinned. */
  async pins(scene: string) {
    const rows = await this.#threadsOf(scene).execute()
    return rows.map(({ id, entity, place }) => ({ id, entity, ...(JSON.parse(place) as Place) }))
  }

  async repin({ id, entity, point, viewpoint }: Place & Pick<Thread, 'id' | 'entity'>) {
    const place = JSON.stringify({ point, viewpoint })
    await this.#db.updateTable('threads').set({ entity, place }).where('id', '=', id).execute()
  }

  async find(scene: string, id: string) {
    const row = await commentIn(this.#db, scene, id).executeTakeFirstOrThrow(noSuchComment)
    return { ...toComment(row), thread_id: row.thread_id }
  }

  /** The people whose words would go if this comment were deleted. */
  async peopleIn(comment: Comment & { thread_id: string }): Promise<string[]> {
    if (comment.id !== comment.thread_id) return [comment.author.person]
    const rows = await this.#db
      .selectFrom('comments')
      .select('author')
      .distinct()
      .where('thread_id', '=', comment.id)
      .execute()
    return rows.map(({ author }) => parseAuthor(author).person)
  }

  /** A thread's first comment takes the replies with it. */
  async delete({ id, thread_id }: { id: string; thread_id: string }) {
    await this.#db
      .deleteFrom(id === thread_id ? 'threads' : 'comments')
      .where('id', '=', id)
      .execute()
  }

  #threadsOf(scene: string) {
    return this.#db.selectFrom('threads').selectAll().where('scene_id', '=', scene)
  }

  /** Undefined if it has just been deleted. */
  async #read({ id, entity, place, ...row }: Tables['threads']): Promise<Thread | undefined> {
    const said = await this.#commentsIn(id)
      .select(({ selectFrom }) =>
        selectFrom('comments')
          .select(({ fn }) => fn.countAll<number>().as('count'))
          .where('thread_id', '=', id)
          .as('count'),
      )
      .limit(1 + LIMITS.repliesInThread)
      .execute()
    const [first, ...replies] = said.map(toComment)
    const replyCount = Number(said[0]?.count) - 1
    return first && { ...first, entity, ...(JSON.parse(place) as Place), ...stateOf(row), replies, replyCount }
  }

  #commentsIn(thread: string) {
    return this.#db
      .selectFrom('comments')
      .selectAll()
      .where('thread_id', '=', thread)
      .orderBy('created_at')
      .orderBy('id')
  }
}

/** Says whether it is new. One that is there already must be the very same, sent again. */
async function insertOnce(tx: Database, scene: string, comment: Tables['comments']) {
  const added = await tx
    .insertInto('comments')
    .values(comment)
    .onConflict((taken) => taken.doNothing())
    .returning('id')
    .executeTakeFirst()
  if (added) return true
  const stored = await commentIn(tx, scene, comment.id).executeTakeFirst()
  const personOf = (row: Tables['comments']) => toComment(row).author.person
  if (stored?.thread_id === comment.thread_id && stored.text === comment.text && personOf(stored) === personOf(comment))
    return false
  throw new ManyhandsError('conflict', 'Another comment has this id.')
}

const commentIn = (db: Database, scene: string, id: string) =>
  db
    .selectFrom('comments')
    .innerJoin('threads', 'threads.id', 'comments.thread_id')
    .selectAll('comments')
    .where('comments.id', '=', id)
    .where('scene_id', '=', scene)

function stateOf({ resolved_at, resolved_by }: Pick<Tables['threads'], 'resolved_at' | 'resolved_by'>) {
  if (resolved_at === null) return { resolved: false, resolution: null }
  const author = readAuthor(resolved_by)
  return { resolved: true, resolution: { at: new Date(resolved_at).toISOString(), author } }
}

const newComment = (author: Author, { id = randomId(), text }: Said) => ({
  id,
  created_at: distinctNow(),
  author: JSON.stringify(author),
  text,
})

const toComment = ({ id, text, created_at, author }: Tables['comments']): Comment => ({
  id,
  text,
  createdAt: new Date(created_at).toISOString(),
  author: parseAuthor(author),
})
