import { type RawBuilder, sql } from 'kysely'
import type { Blobs } from './blobs.ts'
import type { Database } from './tables.ts'

/** Roughly what a row takes beyond its long columns, with its indexes. */
const ROW_BYTES = sql.lit(200)
/** Between full counts, only new edits are added up. */
const RECOUNT_MS = 3_600_000

const sumOf = (...columns: string[]) =>
  sql<
    number | string | null
  >`sum(${sql.join([ROW_BYTES, ...columns.map((name) => sql`octet_length(${sql.ref(name)})`)], sql` + `)})`

/** Counts the bytes that each scene keeps: its document, history, comments and models. Deleted scenes count too. */
export class Usage {
  readonly #db: Database
  readonly #blobs: Blobs
  readonly #modelBytes = new Map<string, number>()
  #edits = { atMs: 0, byScene: new Map<string, { through: number; bytes: number }>() }

  constructor(db: Database, blobs: Blobs) {
    this.#db = db
    this.#blobs = blobs
  }

  /** A model that several scenes have counts for each of them, and once for the server. `only` is not empty. */
  async measure(only?: readonly string[]) {
    const isChosen = only ? sql<boolean>`scene_id in (${sql.join(only)})` : sql<boolean>`true`
    const scenes = new Map<string, number>()
    const add = (scene: string, bytes: number) => scenes.set(scene, (scenes.get(scene) ?? 0) + bytes)
    const addUp = async (from: string, bytes: RawBuilder<unknown>) => {
      const query = sql<{
        scene_id: string
        bytes: unknown
      }>`select scene_id, ${bytes} as bytes from ${sql.raw(from)} where ${isChosen} group by scene_id`
      for (const row of (await query.execute(this.#db)).rows) add(row.scene_id, Number(row.bytes))
    }
    for (const table of ['snapshots', 'snapshot_pieces', 'batches', 'thumbnails']) await addUp(table, sumOf('bytes'))
    await addUp('checkpoints', sumOf('name'))
    await addUp('comments join threads on threads.id = thread_id', sumOf('text', 'author'))
    if (Date.now() - this.#edits.atMs > RECOUNT_MS) this.#edits = { atMs: Date.now(), byScene: new Map() }
    for (const scene of scenes.keys()) add(scene, await this.#bytesOfEdits(scene))
    let server = [...scenes.values()].reduce((sum, bytes) => sum + bytes, 0)

    const given = await this.#db.selectFrom('scene_assets').select(['scene_id', 'hash']).where(isChosen).execute()
    const hashes = new Set(given.map(({ hash }) => hash))
    await this.#learnSizes(hashes)
    for (const { scene_id, hash } of given) add(scene_id, this.#modelBytes.get(hash) ?? 0)
    for (const hash of hashes) server += this.#modelBytes.get(hash) ?? 0
    return { scenes, server }
  }

  async #bytesOfEdits(scene: string) {
    const { through, bytes } = this.#edits.byScene.get(scene) ?? { through: 0, bytes: 0 }
    const since = await this.#db
      .selectFrom('edits')
      .select(({ fn }) => [fn.max('number').as('through'), sumOf('changes', 'ids', 'actions').as('bytes')])
      .where('scene_id', '=', scene)
      .where('number', '>', through)
      .executeTakeFirstOrThrow()
    const counted = { through: since.through ?? through, bytes: bytes + Number(since.bytes) }
    this.#edits.byScene.set(scene, counted)
    return counted.bytes
  }

  /** A model never changes, so the store is asked only when there is a new one. */
  async #learnSizes(hashes: ReadonlySet<string>) {
    const unknown = [...hashes].filter((hash) => !this.#modelBytes.has(hash))
    if (unknown.length === 0) return
    for await (const { hash, size } of this.#blobs.list()) this.#modelBytes.set(hash, size)
    for (const hash of unknown) if (!this.#modelBytes.has(hash)) this.#modelBytes.set(hash, 0)
  }
}
