import { ManyhandsError } from '@manyhands/protocol'
import type { AdminToken } from './admin-token.ts'
import type { Grants } from './grants.ts'

interface Socket {
  dismiss(error: ManyhandsError): void
}

/** The token behind each open socket, so that the socket ends when its token does. */
export class TokensInUse {
  readonly #admin: AdminToken
  readonly #grants: Grants
  readonly #hashes = new Map<Socket, string>()

  constructor(admin: AdminToken, grants: Grants) {
    this.#admin = admin
    this.#grants = grants
    admin.on('replaced', (hash) => this.#dismiss(hash))
    grants.on('revoked', (hash) => this.#dismiss(hash))
  }

  add(socket: Socket, tokenHash: string) {
    this.#hashes.set(socket, tokenHash)
  }

  delete(socket: Socket) {
    this.#hashes.delete(socket)
  }

  /** Finds what other nodes have revoked. It asks rather than listens, so there is no notice to be missed. */
  async recheck() {
    const hashes = new Set(this.#hashes.values())
    hashes.delete(this.#admin.hash)
    for (const hash of await this.#grants.findMissing([...hashes])) this.#dismiss(hash)
  }

  #dismiss(revoked: string) {
    const error = new ManyhandsError('unauthorized', 'This link has been revoked.')
    for (const [socket, hash] of this.#hashes) if (hash === revoked) socket.dismiss(error)
  }
}
