import type { FastifyInstance } from 'fastify'
import { newToken } from '../access/tokens.ts'
import { repeat } from '../base/repeat.ts'
import type { RoomLeases } from '../rooms/rooms.ts'
import type { Log } from '../rooms/settings.ts'
import { evictExpired, LEASE_MS, liveNodes } from '../storage/node-table.ts'
import { sqlDocumentStore } from '../storage/sql-document-store.ts'
import type { Storage } from '../storage/storage.ts'
import { Forwarder } from './forwarder.ts'
import { Leases } from './leases.ts'
import { Membership } from './membership.ts'
import { routeToOwners } from './routing.ts'
import { checkBlobsAreShared } from './shared-blobs.ts'
import { MARGIN_MS } from './timing.ts'

const LAPSE_CHECK_MS = 100
const UPKEEP_MS = 500

/** This process as one of several on a database. Nodes agree on nothing among themselves: PostgreSQL decides. */
export class Cluster {
  readonly roomLeases: RoomLeases
  readonly #id = newToken()
  readonly #storage: Storage
  readonly #shared: NonNullable<Storage['shared']>
  readonly #log: Log
  readonly #membership: Membership
  readonly #leases: Leases
  readonly #forwarder: Forwarder
  #stopUpkeep: (() => void)[] = []

  /** Before any route is added to `app`. */
  constructor(app: FastifyInstance, storage: Storage, shared: NonNullable<Storage['shared']>) {
    this.#storage = storage
    this.#shared = shared
    this.#log = app.log
    this.#forwarder = new Forwarder(app.log)
    this.#membership = new Membership(storage.db, app.log)
    this.#leases = new Leases(storage.db, this.#id, this.#membership)
    this.roomLeases = {
      take: (scene) => this.#leases.take(scene),
      storeUnder: (lease) => sqlDocumentStore(lease.transact),
    }
    routeToOwners(app, this.#id, this.#leases, this.#forwarder)
  }

  get isMember() {
    return this.#membership.isCurrent
  }

  get forwarding() {
    return this.#forwarder.size
  }

  /** `url` is where the other nodes reach this one. */
  async join(url: string, isAdminTokenGiven: boolean) {
    const { db } = this.#storage
    await evictExpired(db)
    await checkBlobsAreShared(this.#storage)
    const admin_token_from = isAdminTokenGiven ? 'variable' : null
    await this.#membership.begin(
      { id: this.#id, url, session: this.#shared.session, admin_token_from },
      this.#shared.url,
    )

    const warn = (message: string) => (err: unknown) => this.#log.warn({ err }, message)
    // This one waits on no query, so a database that does not answer cannot hold it up.
    const watch = setInterval(() => this.isMember || this.#leases.loseAll(), LAPSE_CHECK_MS)
    // By then the row of a process that crashed at this address has expired.
    const twinCheck = setTimeout(() => this.#warnOfTwin(url).catch(warn('Cannot list the nodes')), LEASE_MS + MARGIN_MS)
    this.#stopUpkeep = [
      () => clearTimeout(twinCheck),
      () => clearInterval(watch),
      repeat(UPKEEP_MS, () => this.#keepUp(), warn('Cannot check the leases of this node')),
    ]
  }

  /** Takes no more rooms, lets `closeRooms` save those that it has, and hands them all back at once. */
  async leave(closeRooms: () => Promise<void>) {
    this.#leases.close()
    await closeRooms()
    for (const stop of this.#stopUpkeep) stop()
    this.#leases.loseAll()
    await this.#membership.end()
    await this.#forwarder.cutAllBut(async () => [])
  }

  async #warnOfTwin(url: string) {
    if ((await liveNodes(this.#storage.db)).some((node) => node.url === url && node.id !== this.#id)) {
      this.#log.warn({ url }, 'Another node gives the same address as this one. Give each its own --node-url')
    }
  }

  async #keepUp() {
    if (!this.isMember) {
      this.#leases.loseAll()
      await this.#membership.resume()
      this.#log.warn({}, 'The lease of this node had lapsed. It has given up its rooms and joined again')
    }
    await this.#leases.reconcile()
    await this.#forwarder.cutAllBut(() => liveNodes(this.#storage.db))
  }
}
