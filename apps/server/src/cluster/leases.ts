import type { Lease } from '../rooms/lease.ts'
import { evictExpired, isLive, type Node } from '../storage/node-table.ts'
import type { Database } from '../storage/tables.ts'
import { Claim } from './claim.ts'
import type { Membership } from './membership.ts'

/** The rooms that this node owns. Each is kept for as long as a request, a socket or the room in memory needs it. */
export class Leases {
  readonly #db: Database
  readonly #node: string
  readonly #membership: Membership
  readonly #claims = new Map<string, Claim>()
  /** Those of the claims that PostgreSQL has granted. */
  readonly #granted = new WeakSet<Claim>()
  #isClosed = false

  constructor(db: Database, node: string, membership: Membership) {
    this.#db = db
    this.#node = node
    this.#membership = membership
  }

  /** A lease on a room that is already this node's. */
  async share(scene: string): Promise<Lease | undefined> {
    const claim = this.#claims.get(scene)
    if (!claim) return undefined
    claim.users++
    if (await claim.won.catch(() => false)) this.#granted.add(claim)
    if (!this.#granted.has(claim) || !claim.isHeld()) return void claim.end()

    let isReleased = false
    const release = () => {
      if (!isReleased && --claim.users === 0) claim.end()
      isReleased = true
    }
    return { isHeld: claim.isHeld, lost: claim.lost, transact: claim.transact, release }
  }

  /** The same, or on a room that is nobody's. */
  take(scene: string): Promise<Lease | undefined> {
    if (!this.#claims.has(scene) && this.#membership.isCurrent && !this.#isClosed) {
      const claim = new Claim(this.#db, scene, this.#node, this.#membership)
      this.#claims.set(scene, claim)
      claim.lost.addEventListener('abort', () => {
        this.#claims.delete(scene)
        // What this leaves behind, `reconcile` finds.
        claim.won.then((won) => (won ? this.#erase(scene, claim.id) : undefined)).catch(() => {})
      })
    }
    return this.share(scene)
  }

  /** The other node that has a room. One whose time is up is evicted. */
  async ownerOf(scene: string): Promise<Pick<Node, 'id' | 'url'> | 'nobody' | 'no-such-scene'> {
    const row = await this.#db
      .selectFrom('scenes')
      .leftJoin('room_leases', 'room_leases.scene_id', 'scenes.id')
      .leftJoin('nodes', 'nodes.id', 'room_leases.node_id')
      .select(['nodes.id', 'nodes.url', isLive.as('isLive')])
      .where('scenes.id', '=', scene)
      .executeTakeFirst()
    if (!row) return 'no-such-scene'
    const { id, url } = row
    if (id === null || url === null || id === this.#node) return 'nobody'
    if (row.isLive) return { id, url }
    await evictExpired(this.#db)
    return 'nobody'
  }

  /** Brings memory and PostgreSQL into agreement, where a query failed or a scene was deleted. */
  async reconcile() {
    const expected = [...this.#claims.values()].filter((claim) => this.#granted.has(claim))
    const rows = await this.#db.selectFrom('room_leases').selectAll().where('node_id', '=', this.#node).execute()
    const standing = new Set(rows.map(({ claim }) => claim))
    for (const claim of expected) if (!standing.has(claim.id)) claim.end()
    for (const { scene_id, claim } of rows) {
      if (this.#claims.get(scene_id)?.id !== claim) await this.#erase(scene_id, claim)
    }
  }

  loseAll() {
    for (const claim of this.#claims.values()) claim.end()
  }

  /** Takes no more rooms. */
  close() {
    this.#isClosed = true
  }

  async #erase(scene_id: string, claim: string) {
    await this.#db
      .deleteFrom('room_leases')
      .where((row) => row.and({ scene_id, claim }))
      .execute()
  }
}
