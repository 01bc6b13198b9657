import {
  type ClientMessage,
  decodeServerMessage,
  ERRORS,
  encodeGreeting,
  encodeMessage,
  errorCodeOfClose,
  type Greeting,
  ManyhandsError,
  type ServerMessage,
} from '@manyhands/protocol'
import type { Awareness } from 'y-protocols/awareness'
import { WebsocketProvider } from 'y-websocket'
import type * as Y from 'yjs'
import { SendQueue } from './send-queue.ts'
import { Watchdog } from './watchdog.ts'

export interface SocketOptions {
  server: string
  scene: string
  greeting: Greeting
  doc: Y.Doc
  WebSocket: typeof WebSocket
  /** Called after y-websocket has dealt with the message, where it is one of its own. */
  onMessage(message: ServerMessage): void
  /** Unless `final`, or after `disconnect()`, another attempt follows. */
  onDrop(error: ManyhandsError, final: boolean): void
}

const isFinal = (closeCode: number) =>
  (closeCode >= 4400 && closeCode < 4500) || closeCode === ERRORS['too-large'].close

/** y-websocket's provider, with every message checked on its way in, and paced on its way out. */
export class Socket {
  readonly #options: SocketOptions
  readonly #provider: WebsocketProvider
  readonly #queue = new SendQueue((message) => {
    const { ws } = this.#provider
    if (ws && ws.readyState === ws.OPEN) ws.send(encodeMessage(message))
  })
  readonly #watchdog = new Watchdog(() => {
    this.#provider.disconnect()
    this.#provider.connect()
  })
  #pulseMs: number | undefined
  #fault: ManyhandsError | undefined
  #unreportedDrop: { error: ManyhandsError; final: boolean } | undefined

  constructor(options: SocketOptions) {
    const { server, scene, doc } = options
    const url = `${server.replace(/^http/i, 'ws').replace(/\/+$/, '')}/sync`
    const provider = new WebsocketProvider(url, encodeURIComponent(scene), doc, {
      connect: false,
      // Otherwise tabs would sync with each other, around the server.
      disableBc: true,
      protocols: encodeGreeting(options.greeting),
      WebSocketPolyfill: options.WebSocket,
      shouldReconnect: ({ code }) => !isFinal(code),
    })
    this.#options = options
    this.#provider = provider

    // The provider would send each update unnumbered and unpaced, and echo everyone's presence back.
    doc.off('update', provider._updateHandler)
    provider.awareness.off('update', provider._awarenessUpdateHandler)
    // Node warns of a leak past 10 such listeners. This one says goodbye in awareness, which the server does for me.
    globalThis.process?.off?.('exit', provider._exitHandler)

    const stockHandlers = provider.messageHandlers
    provider.messageHandlers = Array.from({ length: 128 }, (_, tag) => (encoder, decoder, ...rest) => {
      let message: ServerMessage
      try {
        message = decodeServerMessage(decoder.arr)
        if (message.type !== 'sync-request') stockHandlers[tag]?.(encoder, decoder, ...rest)
      } catch (cause) {
        return this.#reject(cause)
      }
      this.#noteLife(message)
      options.onMessage(message)
    })
    provider.on('status', ({ status }) => status === 'disconnected' || this.#watchdog.watch(this.#pulseMs, status))
    // The provider tells of a close before it has dealt with it, too early for anyone to connect or destroy it.
    provider.on('connection-close', (event) => {
      this.#watchdog.stop()
      this.#noteDrop(event)
      queueMicrotask(() => this.#reportDrop())
    })
  }

  get awareness(): Awareness {
    return this.#provider.awareness
  }

  /** Whether a Yjs transaction came from the server. */
  isOrigin(origin: unknown) {
    return origin === this.#provider
  }

  /** For the attempts to come. */
  greetWith(greeting: Greeting) {
    this.#provider.protocols = encodeGreeting(greeting)
  }

  send(message: ClientMessage) {
    this.#queue.push(message)
  }

  connect() {
    this.#provider.connect()
  }

  disconnect() {
    this.#queue.flush()
    this.#provider.disconnect()
    this.#reportDrop()
  }

  destroy() {
    this.disconnect()
    this.#provider.destroy()
    this.awareness.destroy()
  }

  #noteLife(message: ServerMessage) {
    this.#watchdog.heard()
    if (message.type === 'sync-reply') this.#watchdog.synced()
    if (message.type !== 'welcome') return
    this.#pulseMs = message.pulseMs
    this.#watchdog.watch(this.#pulseMs, 'connected')
  }

  #reject(cause: unknown) {
    this.#fault = new ManyhandsError('bad-request', 'The server sent a message that this client cannot read.', {
      cause,
    })
    this.#provider.ws?.close(ERRORS['bad-request'].close, 'Bad message from the server')
    this.#provider.disconnect()
  }

  #noteDrop(event: CloseEvent | null) {
    const code = event ? errorCodeOfClose(event.code) : undefined
    const error = code
      ? new ManyhandsError(code, event?.reason || 'An edit is larger than the server takes in one message.')
      : new ManyhandsError('unreachable', 'The connection to the server was lost.')
    this.#unreportedDrop = this.#fault
      ? { error: this.#fault, final: true }
      : { error, final: isFinal(event?.code ?? 0) }
  }

  #reportDrop() {
    const drop = this.#unreportedDrop
    if (!drop) return
    this.#unreportedDrop = undefined
    this.#queue.clear()
    this.#options.onDrop(drop.error, drop.final)
  }
}
