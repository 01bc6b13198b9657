import {
  type Author,
  atLeast,
  ERRORS,
  encodeMessage,
  GUEST,
  type Holder,
  type MessageOf,
  type Role,
  type ServerMessage,
  toWireError,
} from '@manyhands/protocol'

/** As much of a WebSocket as a room uses. */
export interface Transport {
  readonly bufferedAmount: number
  send(bytes: Uint8Array): void
  close(code: number, reason: string): void
  terminate(): void
}

/** Whom the server knows an edit or a request to be from. */
export type Actor = Pick<Author, 'person' | 'link'> & {
  /** The name that a request gave, for someone who is not in the room. */
  shownAs?: Holder | undefined
  /** True for the admin and for members. Everyone else is a guest. */
  isSignedIn?: boolean
  /** A member's name and colour, as the server keeps them. */
  member?: Holder | undefined
}

/** How someone is shown who asks for this name and colour. */
export function holderOf({ member, isSignedIn }: Actor, asked: Holder): Holder {
  const { name, color } = member ?? asked
  return { name, color, guest: !isSignedIn }
}

export const authorOf = (actor: Actor, asked: Holder): Author => ({
  ...holderOf(actor, asked),
  person: actor.person,
  link: actor.link,
})

/** Who is at the other end, as established before they reach a room. */
export interface Identity extends Actor {
  role: Role
  /** Whether a link that cannot edit may see what has been deleted. */
  history?: boolean
  /** Only for those who greeted, who alone are sent our own messages. */
  welcome?: Omit<MessageOf<'welcome'>, 'type' | 'role' | 'history' | 'member' | 'guest'>
}

const MAX_REASON_BYTES = 123
const BEHIND_BYTES = 64 * 1024

export function closeWith(transport: Pick<Transport, 'close'>, error: unknown) {
  const { code, message } = toWireError(error)
  const { read } = new TextEncoder().encodeInto(message, new Uint8Array(MAX_REASON_BYTES))
  transport.close(ERRORS[code].close, message.slice(0, read))
}

/** One connection in a room. */
export class Peer {
  readonly identity: Identity
  /** How others are told of it. */
  holder: Holder
  /** The Yjs client that it speaks for in awareness. */
  seat: number | undefined
  /** It has been sent the room's document, so what happens next can follow. */
  synced = false
  /** The same for the present document, which is all that a link without history is sent. */
  followsPresent = false
  gone = false
  readonly #transport: Transport
  readonly #maxUnreadBytes: number
  #largestMessageBytes = 0

  constructor(transport: Transport, identity: Identity, maxUnreadBytes: number) {
    this.#transport = transport
    this.identity = identity
    this.holder = holderOf(identity, GUEST)
    this.#maxUnreadBytes = maxUnreadBytes
  }

  get greeted() {
    return this.identity.welcome !== undefined
  }

  get author(): Author {
    return authorOf(this.identity, this.holder)
  }

  get mayEdit() {
    return atLeast(this.identity.role, 'editor')
  }

  get seesHistory() {
    return this.mayEdit || this.identity.history === true
  }

  /** It is shown others' drags and cameras. */
  get watches() {
    return this.greeted && (this.synced || this.followsPresent)
  }

  /** It reads too slowly to be sent what will soon be out of date. */
  get isBehind() {
    return this.#transport.bufferedAmount > BEHIND_BYTES
  }

  send(message: ServerMessage) {
    this.sendBytes(encodeMessage(message))
  }

  sendBytes(bytes: Uint8Array) {
    if (this.gone) return
    this.#largestMessageBytes = Math.max(this.#largestMessageBytes, bytes.length)
    if (this.#transport.bufferedAmount <= this.#maxUnreadBytes + this.#largestMessageBytes)
      return this.#transport.send(bytes)
    // A close frame would only queue behind the rest. The client loses nothing: it syncs again when it is back.
    this.gone = true
    this.#transport.terminate()
  }

  close(error: unknown) {
    if (!this.gone) closeWith(this.#transport, error)
    this.gone = true
  }
}

/** Encodes once, however many it goes to. */
export function broadcast(peers: Iterable<Peer>, message: ServerMessage, wants: (peer: Peer) => boolean) {
  let bytes: Uint8Array | undefined
  for (const peer of peers) {
    if (!wants(peer)) continue
    bytes ??= encodeMessage(message)
    peer.sendBytes(bytes)
  }
}

/** Tells those who may read a list of the HTTP API that it has changed. */
export function announce(peers: Iterable<Peer>, of: MessageOf<'news'>['of']) {
  const mayRead = (peer: Peer) => peer.seesHistory || (of === 'comments' && atLeast(peer.identity.role, 'commenter'))
  broadcast(peers, { type: 'news', of }, (peer) => peer.greeted && mayRead(peer))
}
