import {
  type ClientMessage,
  isEpoch,
  ManyhandsError,
  type MessageOf,
  type ServerMessage,
  WIRE_VERSION,
} from '@manyhands/protocol'
import { applyUpdate, Scene } from '@manyhands/scene'
import * as Y from 'yjs'
import { defer } from '../deferred.ts'
import { Emitter, reportingFaults } from '../emitter.ts'
import type { HttpClient, OnProgress } from '../http-client.ts'
import type { OfflineStore } from '../offline/offline-store.ts'
import { openSnapshot } from '../snapshot.ts'
import { Socket } from './socket.ts'

export interface SessionOptions {
  server: string
  scene: string
  token: string
  http: HttpClient
  WebSocket: typeof WebSocket
  store?: OfflineStore
  onProgress?: OnProgress
}

interface SessionEvents {
  message: ServerMessage
  /** The scene has a new document. */
  attached: undefined
  /** A socket is open, and takes presence. */
  opened: undefined
  /** The server takes edits from here on. */
  listening: undefined
  /** The scene is up to date, and any message may be sent. */
  synced: undefined
  /** `isSilent` has changed. */
  silence: undefined
  dropped: ManyhandsError
  ended: ManyhandsError
}

const PHASES = ['offline', 'open', 'listening', 'synced'] as const
type Phase = (typeof PHASES)[number]

const RELOAD_RETRY_MS = 1_000
const PASSING: ManyhandsError['code'][] = ['unreachable', 'unavailable', 'too-fast', 'internal', 'storage-failed']

/** Keeps one scene in step with the server, through disconnects and from one epoch to the next. */
export class Session extends Emitter<SessionEvents> {
  readonly scene: Scene
  /** The latest, which may be one kept from an earlier visit. */
  welcome: MessageOf<'welcome'> | undefined
  /** Why the session is over. */
  end: ManyhandsError | undefined
  isLoaded = false
  /** The connection stands, but nothing has come through it for some seconds. */
  isSilent = false
  /** The name of whoever made the update that is being applied. */
  author: string | undefined
  readonly #options: SessionOptions
  readonly #socket: Socket
  #phase: Phase = 'offline'
  #isWanted = true
  #isReloading = false
  #reloadTimer: ReturnType<typeof setTimeout> | undefined

  constructor(options: SessionOptions) {
    super()
    const { token, store } = options
    this.#options = options
    this.scene = new Scene(new Y.Doc(), options.scene)
    this.#socket = new Socket({
      ...options,
      greeting: () => ({ version: WIRE_VERSION, token, person: this.welcome?.person ?? store?.person }),
      onOpen: () => this.#opened(),
      onMessage: (message) => this.#receive(message),
      onSilence: (isSilent) => {
        this.isSilent = isSilent
        this.emit('silence', undefined)
      },
      onDrop: (error, final) => this.#dropped(error, final),
    })
  }

  /** The HTTP API, and this scene's id in it. */
  get api(): Pick<SessionOptions, 'http' | 'scene'> {
    return this.#options
  }

  get synced() {
    return this.#phase === 'synced'
  }

  /** Loads the scene and starts to connect. Says whether the scene came from the offline store. */
  async start() {
    const kept = await this.#options.store?.recall(this.#options.onProgress)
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
      this.on('dropped', (error) => persist || this.#isReloading || reject(error)),
    ]
    await promise.finally(() => {
      for (const unsubscribe of subscriptions) unsubscribe()
    })
  }

  /** Lost while offline: a connection starts afresh, and whoever sent it says it again then. */
  send(message: ClientMessage) {
    const needed = message.type === 'awareness' ? 'open' : message.type === 'edit' ? 'listening' : 'synced'
    if (PHASES.indexOf(this.#phase) >= PHASES.indexOf(needed)) this.#socket.send(message)
  }

  connect() {
    this.#isWanted = true
    if (this.isLoaded && !this.#isReloading && !this.end) this.#socket.connect()
  }

  disconnect() {
    this.#isWanted = false
    this.#socket.disconnect()
  }

  close(reason = new ManyhandsError('closed', 'The room was closed.')) {
    if (this.end) return
    this.end = reason
    clearTimeout(this.#reloadTimer)
    this.#socket.disconnect()
    this.emit('ended', reason)
    this.#options.store?.close()
  }

  /** Over HTTP, which shows progress, and keeps a large scene from holding up the socket. */
  async #download(): Promise<Y.Doc> {
    const { http, scene, onProgress, store } = this.#options
    // Downloading is shown as the first half of the work, and loading as the second.
    const packed = new Uint8Array(await http.downloadSnapshot(scene, (done, all) => onProgress?.(done, 2 * all)))
    const doc = await openSnapshot([packed], (done, all) => onProgress?.(all + done, 2 * all))
    if (!this.end) store?.keep(doc, packed)
    return doc
  }

  #attach(doc: Y.Doc, how: 'load' | 'attach') {
    if (this.end) return
    // Each value in it was judged by the server.
    this.scene.trusting(() => this.scene[how](doc))
    this.isLoaded = true
    this.#isReloading = false
    this.emit('attached', undefined)
    if (this.#isWanted) this.connect()
  }

  #opened() {
    this.#phase = 'open'
    this.#socket.send({ type: 'sync-request', stateVector: Y.encodeStateVector(this.scene.doc) })
    this.emit('opened', undefined)
  }

  #receive(message: ServerMessage) {
    if (message.type === 'welcome') this.#remember(message)
    if (message.type === 'renamed' && this.welcome) this.#remember({ ...this.welcome, name: message.name })
    if (message.type === 'member' && this.welcome) this.#remember({ ...this.welcome, member: message.member })
    if (message.type === 'sync-request' && this.#hasMoreThan(message.stateVector)) return void this.#reload()
    if ('update' in message) this.#apply(message.update, message.type === 'edited' ? message.by : undefined)
    if (message.type === 'sync-request') this.#advance('listening')
    this.emit('message', message)
    if (message.type === 'sync-reply') this.#advance('synced')
  }

  #apply(update: Uint8Array, author: string | undefined) {
    this.author = author
    // The scene's listeners run in here, and a fault of theirs is no fault of the connection.
    reportingFaults(() => this.scene.trusting(() => applyUpdate(this.scene.doc, update)))
    this.author = undefined
  }

  #advance(phase: 'listening' | 'synced') {
    if (this.#phase === 'offline' || PHASES.indexOf(this.#phase) >= PHASES.indexOf(phase)) return
    this.#phase = phase
    this.emit(phase, undefined)
  }

  #remember(welcome: MessageOf<'welcome'>) {
    this.welcome = welcome
    this.#options.store?.remember(welcome)
  }

  /** A kept copy can hold writes that the server lacks, and that would hide its own. The server finds its own epochs. */
  #hasMoreThan(stateVector: Uint8Array) {
    const theirs = Y.decodeStateVector(stateVector)
    const mine = [...Y.decodeStateVector(Y.encodeStateVector(this.scene.doc))]
    return mine.some(([client, clock]) => !isEpoch(client) && clock > (theirs.get(client) ?? 0))
  }

  #dropped(error: ManyhandsError, final: boolean) {
    this.#phase = 'offline'
    this.isSilent = false
    if (this.end) return
    if (final && error.code !== 'stale-epoch') return this.close(error)
    if (final) this.#reload()
    this.emit('dropped', error)
  }

  /** The server has another document than mine. The old one stays in use until the new one is here. */
  async #reload() {
    if (this.end) return
    this.#isReloading = true
    this.#socket.disconnect()
    try {
      this.#attach(await this.#download(), 'attach')
    } catch (error) {
      const known = error instanceof ManyhandsError
      if (known && !PASSING.includes(error.code)) this.close(error)
      else if (!this.end) this.#reloadTimer = setTimeout(() => this.#reload(), RELOAD_RETRY_MS)
    }
  }
}
