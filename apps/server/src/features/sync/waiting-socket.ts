import type { Writable } from 'node:stream'
import { type Holder, ManyhandsError } from '@manyhands/protocol'
import type { WebSocket } from 'ws'
import type { Connection } from '../../rooms/connections.ts'
import { closeWith, type Identity } from '../../rooms/peer.ts'
import type { Room } from '../../rooms/room.ts'
import { socketTransport } from './socket-transport.ts'

const LONGEST_TIMER_MS = 2 ** 31 - 1

/** A socket on its way into a room. What it sends while its token is checked and its scene loads is kept, in order. */
export class WaitingSocket {
  readonly #socket: WebSocket
  readonly #wire: Writable
  readonly #early: Buffer[] = []
  #connection: Connection | undefined
  /** By the error that each ends with. */
  readonly #expiries = new Map<ManyhandsError, NodeJS.Timeout>()

  constructor(socket: WebSocket, wire: Writable) {
    this.#socket = socket
    this.#wire = wire
    // So a stranger can make the server hold no more than was already read.
    socket.pause()
    socket.on('message', (bytes: Buffer, isBinary) => {
      if (!this.isOpen) return
      if (!isBinary) this.dismiss(new ManyhandsError('bad-request', 'Bad message: it is text, not binary.'))
      else if (this.#connection) this.#connection.receive(bytes)
      else this.#early.push(bytes)
    })
    socket.on('close', () => {
      for (const timer of this.#expiries.values()) clearTimeout(timer)
      this.#connection?.leave()
    })
  }

  get isOpen() {
    return this.#socket.readyState === this.#socket.OPEN
  }

  enter(room: Room, identity: Identity) {
    if (!this.isOpen) return
    this.#connection = room.join(socketTransport(this.#socket, this.#wire, identity.welcome !== undefined), identity)
    for (const bytes of this.#early.splice(0)) this.#connection.receive(bytes)
    this.#socket.resume()
  }

  showAs(member: Holder) {
    if (this.isOpen) this.#connection?.showAs(member)
  }

  /** Its locks and presence end now, not when the other side gets round to answering. */
  dismiss(error: unknown) {
    closeWith(this.#socket, error)
    this.#connection?.leave(error)
    this.#socket.resume()
  }

  dismissAt(timeMs: number, error: ManyhandsError) {
    if (!this.isOpen) return
    const leftMs = timeMs - Date.now()
    if (leftMs <= 0) this.dismiss(error)
    else
      this.#expiries.set(
        error,
        setTimeout(() => this.dismissAt(timeMs, error), Math.min(leftMs, LONGEST_TIMER_MS)),
      )
  }
}
