import { type Author, type Comment, ManyhandsError, type PageQuery, randomId, type Thread } from '@manyhands/protocol'
import { distinctNow } from '../../base/clock.ts'
import { afterDatedCursor, datedCursor, toPage } from '../../storage/pages.ts'
import type { Database, Tables } from '../../storage/tables.ts'

type Place = Pick<Thread, 'point' | 'viewpoint'>

const noSuchComment = () => new ManyhandsError('not-found', 'This scene has no such comment.')

/** Threads of comments. A thread has the id of the comment that began it. */
export class CommentStore {
  readonly #db: Database

  constructor(db: Database) {
    this.#db = db
  }

  /** Newest first. */
  async list(scene: string, { cursor, limit, resolved, entity }: PageQuery & { resolved?: boolean; entity?: string }) {
    let query = this.#threadsOf(scene).where((row) => afterDatedCursor(row as never, cursor))
    if (resolved !== undefined) query = query.where('resolved_at', resolved ? 'is not' : 'is', null)
    if (entity !== undefined) query = query.where('entity', '=', entity)
    const found = await query
      .orderBy('created_at', 'desc')
      .orderBy('id', 'desc')
      .limit(limit + 1)
      .execute()
    const { rows, next } = toPage(found, limit, datedCursor)

    const said = await this.#commentsIn(rows.map(({ id }) => id))
    const comments = rows.flatMap(({ id, entity, place, resolved_at }): Thread[] => {
      const [first, ...replies] = said.filter(({ thread_id }) => thread_id === id).map(toComment)
      return first
        ? [{ ...first, entity, ...(JSON.parse(place) as Place), resolved: resolved_at !== null, replies }]
        : []
    })
    return { comments, next }
  }

  async begin(scene: string, author: Author, { entity, text, ...place }: Place & Pick<Thread, 'entity' | 'text'>) {
    const comment = newComment(author, text)
    const { id, created_at } = comment
    await this.#db.transaction().execute(async (tx) => {
      const thread = { id, scene_id: scene, created_at, entity, place: JSON.stringify(place), resolved_at: null }
      await tx.insertInto('threads').values(thread).execute()
      await tx
        .insertInto('comments')
        .values({ ...comment, thread_id: id })
        .execute()
    })
    return id
  }

  async reply(scene: string, to: string, author: Author, text: string) {
    const { thread_id } = await this.find(scene, to)
    const comment = newComment(author, text)
    await this.#db
      .insertInto('comments')
      .values({ ...comment, thread_id })
      .execute()
    return comment.id
  }

  async resolve(scene: string, id: string, resolved: boolean) {
    const { thread_id } = await this.find(scene, id)
    await this.#db
      .updateTable('threads')
      .set({ resolved_at: resolved ? Date.now() : null })
      .where('id', '=', thread_id)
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
    const row = await this.#db
      .selectFrom('comments')
      .innerJoin('threads', 'threads.id', 'comments.thread_id')
      .selectAll('comments')
      .where('comments.id', '=', id)
      .where('scene_id', '=', scene)
      .executeTakeFirstOrThrow(noSuchComment)
    return { ...toComment(row), thread_id: row.thread_id }
  }

  /** The people whose words would go if this comment were deleted. */
  async peopleIn(comment: Comment & { thread_id: string }): Promise<string[]> {
    const going = comment.id === comment.thread_id ? (await this.#commentsIn([comment.id])).map(toComment) : [comment]
    return going.map(({ author }) => author.person)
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

  async #commentsIn(threads: string[]) {
    if (threads.length === 0) return []
    return this.#db.selectFrom('comments').selectAll().where('thread_id', 'in', threads).orderBy('created_at').execute()
  }
}

const newComment = (author: Author, text: string) => ({
  id: randomId(),
  created_at: distinctNow(),
  author: JSON.stringify(author),
  text,
})

const toComment = ({ id, text, created_at, author }: Tables['comments']): Comment => ({
  id,
  text,
  createdAt: new Date(created_at).toISOString(),
  author: JSON.parse(author),
})
