import type { Worker } from 'node:worker_threads'
import { startWorker } from '../base/workers.ts'
import type { Log } from '../rooms/settings.ts'
import { enrol, LEASE_MS, type Node, withdraw } from '../storage/node-table.ts'
import type { Database } from '../storage/tables.ts'
import { Deadline } from './deadline.ts'
import { LONGEST_STALL_MS, MARGIN_MS, RENEW_EVERY_MS } from './timing.ts'

export interface RenewalOrder {
  database: string
  node: string
  lease: SharedArrayBuffer
  stall: SharedArrayBuffer
}

/** This node's own row in PostgreSQL, on which all its rooms' leases hang. */
export class Membership {
  readonly #db: Database
  readonly #log: Log
  readonly #lease = new Deadline()
  readonly #stall = new Deadline()
  #running: { node: Node; renewer: Worker; timer: NodeJS.Timeout } | undefined

  constructor(db: Database, log: Log) {
    this.#db = db
    this.#log = log
  }

  /** While it is true, no other node can have taken any of this one's rooms. */
  get isCurrent() {
    return !this.#lease.hasPassed
  }

  async begin(node: Node, database: string) {
    const showLife = () => this.#stall.prepare(LONGEST_STALL_MS)()
    showLife()
    const order: RenewalOrder = { database, node: node.id, lease: this.#lease.memory, stall: this.#stall.memory }
    const renewer = startWorker('cluster/renewal-worker.ts', { workerData: order })
      .on('message', (reason) => this.#log.warn({ reason }, 'Cannot renew the lease of this node'))
      .on('error', (err) => this.#log.error({ err }, 'The lease of this node is no longer being renewed'))
    this.#running = { node, renewer, timer: setInterval(showLife, RENEW_EVERY_MS) }
    await this.resume()
  }

  /** After a lapse, the caller must first have given up every room. */
  async resume() {
    if (!this.#running) return
    const extend = this.#lease.prepare(LEASE_MS - MARGIN_MS)
    await enrol(this.#db, this.#running.node)
    extend()
  }

  async end() {
    if (!this.#running) return
    const { node, renewer, timer } = this.#running
    this.#running = undefined
    clearInterval(timer)
    await renewer.terminate()
    this.#lease.prepare(0)()
    // Failing that, the row expires.
    await withdraw(this.#db, node.id).catch(() => {})
  }
}
