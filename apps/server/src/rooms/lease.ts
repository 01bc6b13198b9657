import type { Transact } from '../storage/tables.ts'
import type { Transport } from './peer.ts'

/** Where several nodes share a database: the right to be the only judge of one scene. */
export interface Lease {
  /** Once false, never true again. It turns false before any other node can have the scene. */
  isHeld(): boolean
  readonly lost: AbortSignal
  /** The transaction fails unless the database still has this lease, and nobody can take it until that ends. */
  readonly transact: Transact
  release(): void
}

/**
 * A process can be paused between any two lines, so the lease is checked at the last one before the network. The one
 * message that may be past the check was decided under the lease, and is late only as the network could have made it.
 */
export const fenced = (transport: Transport, lease: Lease): Transport => ({
  get bufferedAmount() {
    return transport.bufferedAmount
  },
  send: (bytes) => void (lease.isHeld() && transport.send(bytes)),
  close: (code, reason) => transport.close(code, reason),
  terminate: () => transport.terminate(),
})
