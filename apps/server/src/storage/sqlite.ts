import { once } from 'node:events'
import type { Worker } from 'node:worker_threads'
import {
  CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely'
import { startWorker } from '../base/workers.ts'
import type { Answer, Order, Statement } from './sqlite-worker.ts'
import type { Database, Tables } from './tables.ts'
import type { Query } from './writes.ts'

/** The file is opened by the first query. */
export const openSqlite = (file: string): Database =>
  new Kysely<Tables>({
    dialect: {
      createDriver: () => new ThreadDriver(file),
      createAdapter: () => new AtomicMigrations(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
  })

/** SQLite can change its schema in a transaction, though Kysely assumes not. A crash then leaves no half migration. */
class AtomicMigrations extends SqliteAdapter {
  override get supportsTransactionalDdl() {
    return true
  }
}

/** A view would take with it all of the memory that it looks into, so bytes are copied. */
const toStatement = ({ sql, parameters }: CompiledQuery): Statement => ({
  sql,
  parameters: parameters.map((value) => (value instanceof Uint8Array ? new Uint8Array(value) : value)),
})

/** One connection, on a thread of its own, which its users take in turn. */
class ThreadDriver implements Driver, DatabaseConnection {
  readonly #file: string
  #worker!: Worker
  #lastUse = Promise.resolve()
  #endUse = () => {}
  readonly #asking: { resolve(answer: Answer): void; reject(error: Error): void }[] = []
  /** Within a transaction: what goes with its next query. Waking the thread costs more than a small write does. */
  #held: Statement[] | undefined
  #ended: Error | undefined

  constructor(file: string) {
    this.#file = file
  }

  async init() {
    const end = (error: Error) => {
      this.#ended ??= error
      for (const { reject } of this.#asking.splice(0)) reject(error)
    }
    this.#worker = startWorker('storage/sqlite-worker.ts', { workerData: this.#file })
      .on('message', (answer: Answer) => this.#asking.shift()?.resolve(answer))
      .on('error', end)
      .on('exit', () => end(new Error('The database is closed.')))
  }

  async acquireConnection() {
    const earlier = this.#lastUse
    let endUse = () => {}
    this.#lastUse = new Promise((resolve) => {
      endUse = resolve
    })
    await earlier
    this.#endUse = endUse
    return this
  }

  async releaseConnection() {
    this.#endUse()
  }

  async beginTransaction() {
    this.#held = [toStatement(CompiledQuery.raw('begin'))]
  }

  commitTransaction = () => this.#end('commit')

  async rollbackTransaction() {
    this.#held = []
    await this.#end('rollback')
  }

  async #end(sql: string) {
    const ending = this.executeQuery(CompiledQuery.raw(sql))
    this.#held = undefined
    await ending
  }

  async executeQuery<Row>(query: Query): Promise<QueryResult<Row>> {
    if (this.#ended) throw this.#ended
    if (query.canWait && this.#held?.push(toStatement(query))) return { rows: [] }
    const statements = [...(this.#held?.splice(0) ?? []), toStatement(query)]
    const handedOver = statements
      .flatMap(({ parameters }) => parameters)
      .flatMap((value) => (value instanceof Uint8Array ? [value.buffer as ArrayBuffer] : []))
    const answer = await new Promise<Answer>((resolve, reject) => {
      this.#worker.postMessage(statements satisfies Order, handedOver)
      this.#asking.push({ resolve, reject })
    })
    if ('error' in answer) throw Object.assign(new Error(answer.error.message), { code: answer.error.code })
    return {
      rows: answer.rows as Row[],
      numAffectedRows: answer.changes === undefined ? undefined : BigInt(answer.changes),
    }
  }

  async *streamQuery<Row>(query: CompiledQuery) {
    yield this.executeQuery<Row>(query)
  }

  async destroy() {
    await this.acquireConnection()
    if (!this.#ended) {
      this.#worker.postMessage(null satisfies Order)
      await once(this.#worker, 'exit')
    }
    this.#endUse()
  }
}
