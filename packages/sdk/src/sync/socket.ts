import {
  type ClientMessage,
  concatBytes,
  decodeServerMessage,
  ERRORS,
  encodeGreeting,
  encodeMessage,
  errorCodeOfClose,
  type Greeting,
  ManyhandsError,
  MessageJoiner,
  PULSE_MS,
  partsOfMessage,
  type ServerMessage,
} from '@manyhands/protocol'
import { SendQueue } from './send-queue.ts'
import { Watchdog } from './watchdog.ts'

export interface SocketOptions {
  server: string
  scene: string
  WebSocket: typeof WebSocket
  greeting(): Greeting
  onOpen(): void
  /** If this throws, the connection is given up for good. */
  onMessage(message: ServerMessage): void
  /** The server has fallen silent, or has been heard again. The connection stands meanwhile. */
  onSilence(isSilent: boolean): void
  /** Unless `final`, or after `disconnect()`, another attempt follows. */
  onDrop(error: ManyhandsError, final: boolean): void
}

const RETRY_MS = { first: 100, longest: 2_500 }

const isFinal = (closeCode: number) =>
  (closeCode >= 4400 && closeCode < 4500) || closeCode === ERRORS['too-large'].close

const lost = () => new ManyhandsError('unreachable', 'The connection to the server was lost.')

/** A WebSocket to one room that connects again by itself. Each message is checked on its way in, and paced on its way out. */
export class Socket {
  readonly #options: SocketOptions
  readonly #queue = new SendQueue((message) => {
    const socket = this.#socket
    if (!socket || socket.readyState !== socket.OPEN) return 0
    const bytes = encodeMessage(message)
    for (const pieces of partsOfMessage(bytes)) socket.send(concatBytes(pieces))
    return bytes.length
  })
  readonly #watchdog: Watchdog
  #socket: WebSocket | undefined
  #joiner = new MessageJoiner()
  #saidAtMs = 0
  #retry: ReturnType<typeof setTimeout> | undefined
  #retryMs = RETRY_MS.first
  #isWanted = false

  constructor(options: SocketOptions) {
    this.#options = options
    this.#watchdog = new Watchdog(options.onSilence, () => this.#drop(lost(), false))
  }

  send(message: ClientMessage) {
    this.#queue.push(message)
  }

  connect() {
    this.#isWanted = true
    if (this.#socket) return
    clearTimeout(this.#retry)
    const { server, scene, greeting, onOpen, WebSocket } = this.#options
    const url = `${server.replace(/^http/i, 'ws').replace(/\/+$/, '')}/sync/${encodeURIComponent(scene)}`
    const socket = new WebSocket(url, encodeGreeting(greeting()))
    const whileCurrent =
      <Event>(handle: (event: Event) => void) =>
      (event: Event) =>
        this.#socket === socket && handle(event)
    this.#socket = socket
    this.#joiner = new MessageJoiner()
    socket.binaryType = 'arraybuffer'
    socket.onopen = whileCurrent(() => {
      this.#watchdog.watch('connected')
      onOpen()
    })
    socket.onmessage = whileCurrent(({ data }) => this.#receive(new Uint8Array(data)))
    socket.onclose = whileCurrent(({ code, reason }) => {
      const known = errorCodeOfClose(code)
      const message = reason || 'An edit is larger than the server takes in one message.'
      this.#drop(known ? new ManyhandsError(known, message) : lost(), isFinal(code))
    })
    // Node 22 fires no `close` after an attempt that fails.
    socket.onerror = whileCurrent(() => this.#drop(lost(), false))
    this.#watchdog.watch('connecting')
  }

  disconnect() {
    this.#isWanted = false
    clearTimeout(this.#retry)
    this.#queue.flush()
    if (this.#socket) this.#drop(lost(), false)
  }

  #receive(bytes: Uint8Array) {
    this.#watchdog.heard()
    try {
      const whole = this.#joiner.add(bytes)
      if (!whole) return this.#sayStillHere()
      const message = decodeServerMessage(whole)
      if (message.type === 'saved') this.#queue.answered()
      if (message.type === 'welcome') this.#watchdog.isCluster = message.isCluster ?? false
      if (message.type === 'sync-reply') {
        this.#retryMs = RETRY_MS.first
        this.#watchdog.synced()
      }
      this.#options.onMessage(message)
    } catch (cause) {
      const message = 'The server sent a message that this client cannot read.'
      this.#drop(new ManyhandsError('bad-request', message, { cause }), true)
    }
  }

  /** The server's ping is stuck behind the rest of a large message, and would go unanswered for too long. */
  #sayStillHere() {
    if (performance.now() - this.#saidAtMs < PULSE_MS) return
    this.#saidAtMs = performance.now()
    this.#queue.push({ type: 'heartbeat' })
  }

  #drop(error: ManyhandsError, final: boolean) {
    const socket = this.#socket
    this.#socket = undefined
    socket?.close()
    this.#watchdog.stop()
    this.#queue.clear()
    if (final) this.#isWanted = false
    if (this.#isWanted) {
      this.#retry = setTimeout(() => this.connect(), this.#retryMs)
      this.#retryMs = Math.min(2 * this.#retryMs, RETRY_MS.longest)
    }
    this.#options.onDrop(error, final)
  }
}
