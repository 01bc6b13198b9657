// pg's pool keeps a connection until it is reset. Here one is also discarded when it has fallen silent, or has reached a
// server that only reads, as after a failover.
import type { Socket } from 'node:net'
import type { PostgresPool, PostgresPoolClient } from 'kysely'
import pg from 'pg'

/** After this long without a byte, the server is asked by another connection whether it is still at work. */
const SILENCE_MS = 5_000
const ASKING_MS = 4_000
/** Sending gives no sign of progress, so a large parameter is allowed time at this rate. */
const SLOWEST_BYTES_PER_MS = 1_000
const READ_ONLY = '25006'
const DISK_IS_FULL = '53100'

export const isPostgresFull = (error: unknown) => (error as NodeJS.ErrnoException).code === DISK_IS_FULL

interface Connection {
  client: pg.PoolClient
  /** Its process on the server. Ids come round again, and so its start is noted too. */
  backend: { pid: number; since: string }
  isInUse: boolean
  isBad: boolean
}

const WHO_AM_I = 'select pid, backend_start::text as since from pg_stat_activity where pid = pg_backend_pid()'
const THAT_BACKEND = 'from pg_stat_activity where pid = $1 and backend_start = $2::timestamptz'

const socketOf = (client: pg.Client) => client.connection.stream as Socket

export class WatchfulPool implements PostgresPool {
  readonly #ways: { settings: pg.PoolConfig; pool: pg.Pool }[]
  /** The way that worked last. */
  #way = 0
  readonly #connections = new Map<pg.PoolClient, Connection>()
  /** The server may never learn that these were given up, and would keep their transactions' locks. */
  readonly #abandoned = new Set<Connection['backend']>()
  readonly #onDiskFull: (() => void) | undefined

  /** Each of the settings is one way to connect. The next is tried when the server turns one down. */
  constructor(ways: pg.PoolConfig[], onDiskFull?: () => void) {
    this.#onDiskFull = onDiskFull
    this.#ways = ways.map((settings) => {
      // Whoever is using a broken connection hears of it from their query. Unheard, these would end the process.
      const pool = new pg.Pool(settings).on('error', () => {}).on('connect', (client) => client.on('error', () => {}))
      return { settings, pool: pool.on('remove', (client) => this.#connections.delete(client)) }
    })
  }

  async connect(): Promise<PostgresPoolClient> {
    const client = await this.#checkOut()
    const connection = this.#connections.get(client) ?? (await this.#introduce(client))
    if (connection.isBad) {
      client.release(true)
      return this.connect()
    }
    connection.isInUse = true
    return {
      // Kysely's type also allows a cursor, which nothing here uses.
      query: ((text: string, values: unknown[]) =>
        this.#query(connection, text, values)) as unknown as PostgresPoolClient['query'],
      release() {
        connection.isInUse = false
        client.release(connection.isBad)
      },
    }
  }

  async end() {
    await Promise.all(this.#ways.map(({ pool }) => pool.end()))
  }

  async #checkOut() {
    const failures: NodeJS.ErrnoException[] = []
    for (const step of this.#ways.keys()) {
      const way = (this.#way + step) % this.#ways.length
      try {
        const client = await this.#ways[way]?.pool.connect()
        this.#way = way
        if (client) return client
      } catch (error) {
        const failure = error as NodeJS.ErrnoException
        if (failure.syscall || /timeout/.test(failure.message)) throw failure
        failures.push(failure)
      }
    }
    throw failures.find(({ message }) => !message.includes('does not support SSL')) ?? failures[0]
  }

  /** A new connection also ends, on the server, those that were abandoned. */
  async #introduce(client: pg.PoolClient) {
    const cutOff = setTimeout(() => socketOf(client).destroy(), 2 * SILENCE_MS)
    try {
      const [backend] = (await client.query(WHO_AM_I)).rows
      for (const old of [...this.#abandoned]) {
        await client.query(`select pg_terminate_backend(pid) ${THAT_BACKEND}`, [old.pid, old.since])
        this.#abandoned.delete(old)
      }
      const connection = { client, backend, isInUse: false, isBad: false }
      this.#connections.set(client, connection)
      return connection
    } catch (error) {
      client.release(true)
      throw error
    } finally {
      clearTimeout(cutOff)
    }
  }

  async #query(connection: Connection, text: string, values: unknown[]) {
    const stopWatching = this.#watch(connection, values)
    try {
      return await connection.client.query(text, values)
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException
      if (isPostgresFull(error)) this.#onDiskFull?.()
      if (code === READ_ONLY) this.#distrustAll()
      if (message === 'Query read timeout') this.#abandon(connection)
      throw error
    } finally {
      stopWatching()
    }
  }

  #watch(connection: Connection, values: unknown[]) {
    const socket = socketOf(connection.client)
    const bytes = values.reduce((sum: number, value) => sum + (value instanceof Uint8Array ? value.length : 0), 0)
    let [bytesRead, isAnswered] = [socket.bytesRead, false]
    const isSilent = () => !isAnswered && socket.bytesRead === bytesRead
    const check = async () => {
      // The answer may come in while the server is being asked.
      if (isSilent() && !(await this.#isAtWork(connection)) && isSilent()) return this.#abandon(connection)
      bytesRead = socket.bytesRead
      if (!isAnswered) timer = setTimeout(check, SILENCE_MS)
    }
    let timer = setTimeout(check, SILENCE_MS + bytes / SLOWEST_BYTES_PER_MS)
    return () => {
      isAnswered = true
      clearTimeout(timer)
    }
  }

  /** A query that is slow, or waits for a lock, is left to run. */
  async #isAtWork({ backend }: Connection) {
    const client = new pg.Client(this.#ways[this.#way]?.settings).on('error', () => {})
    const cutOff = setTimeout(() => socketOf(client).destroy(), ASKING_MS)
    try {
      await client.connect()
      const isWorking = "state = 'active' and wait_event_type is distinct from 'Client'"
      return (
        (await client.query(`select ${THAT_BACKEND} and ${isWorking}`, [backend.pid, backend.since])).rowCount === 1
      )
    } catch {
      return false
    } finally {
      client.end().finally(() => clearTimeout(cutOff))
    }
  }

  #abandon(connection: Connection) {
    connection.isInUse = false
    this.#distrustAll()
  }

  /** What has befallen one connection has most likely befallen all, and finding that out one by one would take minutes. */
  #distrustAll() {
    this.#way = 0
    for (const connection of this.#connections.values()) {
      connection.isBad = true
      if (connection.isInUse) continue
      this.#abandoned.add(connection.backend)
      socketOf(connection.client).destroy()
    }
  }
}
