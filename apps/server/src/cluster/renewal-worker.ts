// Renews a node's lease from a thread and a connection of its own, so that a busy node does not lose its rooms.
import { parentPort, workerData } from 'node:worker_threads'
import { repeat } from '../base/repeat.ts'
import { LEASE_MS, renew } from '../storage/node-table.ts'
import { connectPostgres } from '../storage/postgres.ts'
import { Deadline } from './deadline.ts'
import type { RenewalOrder } from './membership.ts'
import { MARGIN_MS, RENEW_EVERY_MS } from './timing.ts'

const order: RenewalOrder = workerData
const [lease, stall] = [new Deadline(order.lease), new Deadline(order.stall)]
const db = connectPostgres(order.database, { max: 1, connectionTimeoutMillis: LEASE_MS, query_timeout: LEASE_MS })

async function renewOnce() {
  if (stall.hasPassed) return
  const extend = lease.prepare(LEASE_MS - MARGIN_MS)
  if (await renew(db, order.node)) extend()
}

repeat(RENEW_EVERY_MS, renewOnce, (error) => parentPort?.postMessage(String(error)))
