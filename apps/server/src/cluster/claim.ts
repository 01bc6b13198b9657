import { ManyhandsError, randomId } from '@manyhands/protocol'
import { type Database, type Transact, transactOn } from '../storage/tables.ts'
import type { Membership } from './membership.ts'

export const moved = () => new ManyhandsError('unavailable', 'The scene is moving to another node. Try again.')

/** One spell of owning one room. Its id is the fencing token: a later spell on the same node has another. */
export class Claim {
  readonly id = randomId()
  /** Whether PostgreSQL gave it to this node. */
  readonly won: Promise<boolean>
  users = 0
  readonly #db: Database
  readonly #scene: string
  readonly #membership: Membership
  readonly #ending = new AbortController()
  #hasLapsed = false

  constructor(db: Database, scene: string, node: string, membership: Membership) {
    this.#db = db
    this.#scene = scene
    this.#membership = membership
    this.won = this.#stake(node)
  }

  get lost() {
    return this.#ending.signal
  }

  /** A late renewal cannot undo a lapse that has been seen, for a message may have been withheld because of it. */
  readonly isHeld = () => {
    if (!this.#hasLapsed && !this.#membership.isCurrent) {
      this.#hasLapsed = true
      // The caller may be in the middle of sending to the room.
      queueMicrotask(() => this.end())
    }
    return !this.#hasLapsed && !this.lost.aborted
  }

  readonly transact: Transact = async (work, sees) => {
    if (!this.isHeld()) throw this.#fencedOut()
    return transactOn(this.#db)(async (tx) => {
      const row = await tx
        .selectFrom('room_leases')
        .select('claim')
        .where((lease) => lease.and({ scene_id: this.#scene, claim: this.id }))
        .forShare()
        .executeTakeFirst()
      if (!row) throw this.#fencedOut()
      return work(tx)
    }, sees)
  }

  end() {
    this.#ending.abort()
  }

  #fencedOut() {
    this.end()
    return moved()
  }

  /** A row that this node has left behind is its own to take. */
  async #stake(node: string) {
    const row = await this.#db
      .insertInto('room_leases')
      .values({ scene_id: this.#scene, node_id: node, claim: this.id })
      .onConflict((conflict) =>
        conflict.column('scene_id').doUpdateSet({ claim: this.id }).where('room_leases.node_id', '=', node),
      )
      .returning('claim')
      .executeTakeFirst()
    return row !== undefined
  }
}
