import {
  type ClientMessage,
  type Greeting,
  ManyhandsError,
  type MessageOf,
  type ServerMessage,
  WIRE_VERSION,
} from '@manyhands/protocol'
import { Scene } from '@manyhands/scene'
import type { Awareness } from 'y-protocols/awareness'
import * as Y from 'yjs'
import { defer } from '../deferred.ts'
import { Emitter } from '../emitter.ts'
import type { HttpClient, OnProgress } from '../http-client.ts'
import type { Keeper } from '../offline/keeper.ts'
import { openSnapshot } from './snapshot.ts'
import { Socket } from './socket.ts'

export interface SessionOptions {
  server: string
  scene: string
  token: string
  http: HttpClient
  WebSocket: typeof WebSocket
  keeper?: Keeper
  onProgress?: OnProgress
}

interface SessionEvents {
  message: ServerMessage
  /** An update that did not come from the server. */
  update: { update: Uint8Array; origin: unknown }
  /** The scene has a new document and a new socket, not yet connected. */
  attached: Awareness
  /** The scene is up to date, and the server is listening. */
  synced: undefined
  dropped: ManyhandsError
  ended: ManyhandsError
}

const RELOAD_RETRY_MS = 1_000
const PASSING: ManyhandsError['code'][] = ['unreachable', 'unavailable', 'too-fast', 'internal', 'storage-failed']

/** Keeps one scene in step with the server, through disconnects and from one epoch to the next. */
export class Session extends Emitter<SessionEvents> {
  readonly scene = new Scene(new Y.Doc())
  /** The latest, which may be one kept from an earlier visit. */
  welcome: MessageOf<'welcome'> | undefined
  /** Why the session is over. */
  end: ManyhandsError | undefined
  synced = false
  readonly #options: SessionOptions
  #socket: Socket | undefined
  #wanted = true
  /** The server has asked what I have, and has been answered: later edits follow on from that. */
  #asked = false
  #reloadTimer: ReturnType<typeof setTimeout> | undefined

  constructor(options: SessionOptions) {
    super()
    this.#options = options
  }

  /** The HTTP API, and this scene's id in it. */
  get api(): Pick<SessionOptions, 'http' | 'scene'> {
    return this.#options
  }

  /** Loads the scene and starts to connect. Says whether the scene came from the keeper. */
  async start() {
    const kept = await this.#options.keeper?.recall(this.#options.onProgress)
    this.welcome = kept?.welcome
    this.#attach(kept?.doc ?? (await this.#download()), 'load')
    return kept !== undefined
  }

  /** Rejects when the session ends or, unless it is to `persist`, when an attempt to connect fails. */
  async whenSynced({ persist = true } = {}) {
    if (this.end) throw this.end
    if (this.synced) return
    const { promise, resolve, reject } = defer()
    const subscriptions = [
      this.on('synced', resolve),
      this.on('ended', reject),
      this.on('dropped', (error) => persist || error.code === 'stale-epoch' || reject(error)),
    ]
    await promise.finally(() => {
      for (const unsubscribe of subscriptions) unsubscribe()
    })
  }

  /** Lost while offline: a connection starts afresh, and whoever sent it says it again then. */
  send(message: ClientMessage) {
    if (this.synced || (message.type === 'edit' && this.#asked)) this.#socket?.send(message)
  }

  connect() {
    this.#wanted = true
    this.#socket?.connect()
  }

  disconnect() {
    this.#wanted = false
    this.#socket?.disconnect()
  }

  close(reason = new ManyhandsError('closed', 'The room was closed.')) {
    if (this.end) return
    this.end = reason
    this.synced = false
    clearTimeout(this.#reloadTimer)
    this.#detach()
    this.emit('ended', reason)
    this.#options.keeper?.close()
  }

  /** Over HTTP, because y-websocket gives up on a message that takes 30 s to come, and shows no progress. */
  async #download(): Promise<Y.Doc> {
    const { http, scene, onProgress, keeper } = this.#options
    // Downloading is shown as the first half of the work, and loading as the second.
    const packed = new Uint8Array(await http.downloadSnapshot(scene, (done, all) => onProgress?.(done, 2 * all)))
    const doc = await openSnapshot([packed], (done, all) => onProgress?.(all + done, 2 * all))
    if (!this.end) keeper?.keep(doc, packed)
    return doc
  }

  #attach(doc: Y.Doc, how: 'load' | 'attach') {
    if (this.end) return
    const socket = new Socket({
      ...this.#options,
      doc,
      greeting: this.#greeting(),
      onMessage: (message) => this.#receive(message),
      onDrop: (error, final) => this.#socket === socket && this.#dropped(error, final),
    })
    this.#socket = socket
    doc.on('update', (update, origin) => {
      if (doc === this.scene.doc && !socket.isOrigin(origin)) this.emit('update', { update, origin })
    })
    // Each value in it was judged by the server, or checked here before it was written.
    this.scene.trusting(() => this.scene[how](doc))
    this.emit('attached', socket.awareness)
    if (this.#wanted) this.#socket?.connect()
  }

  #detach() {
    const socket = this.#socket
    this.#socket = undefined
    socket?.destroy()
  }

  #greeting(): Greeting {
    const { token, keeper } = this.#options
    return { version: WIRE_VERSION, token, person: this.welcome?.person ?? keeper?.person }
  }

  #receive(message: ServerMessage) {
    if (message.type === 'welcome') {
      this.welcome = message
      this.#socket?.greetWith(this.#greeting())
      this.#options.keeper?.remember(message)
    }
    if (message.type === 'renamed' && this.welcome) {
      this.welcome = { ...this.welcome, name: message.name }
      this.#options.keeper?.remember(this.welcome)
    }
    if (message.type === 'sync-request') this.#asked = true
    this.emit('message', message)
    if (message.type === 'sync-reply' && !this.synced && this.#socket) {
      this.synced = true
      this.emit('synced', undefined)
    }
  }

  #dropped(error: ManyhandsError, final: boolean) {
    this.synced = false
    this.#asked = false
    if (final && error.code !== 'stale-epoch') return this.close(error)
    if (final) this.#reload()
    this.emit('dropped', error)
  }

  /** The server has rebuilt the document. The old one stays in use until the new one is here. */
  async #reload() {
    if (this.end) return
    this.#detach()
    try {
      this.#attach(await this.#download(), 'attach')
    } catch (error) {
      const known = error instanceof ManyhandsError
      if (known && !PASSING.includes(error.code)) this.close(error)
      else if (!this.end) this.#reloadTimer = setTimeout(() => this.#reload(), RELOAD_RETRY_MS)
    }
  }
}
