import { WebsocketProvider } from 'y-websocket'
import * as Y from 'yjs'
import { SCENE } from './world.ts'

/** A stock y-websocket client that pays no heed to locks, cycles or schemas. */
export class Intruder {
  static PERSON = 'link:stock'
  doc
  written = new Set()
  lost = []
  #world
  #dice
  #provider

  constructor(world, dice) {
    this.#world = world
    this.#dice = dice
    this.#open()
  }

  get isAtRest() {
    return this.#provider.synced
  }

  finish() {
    this.#provider.connect()
  }

  act() {
    const dice = this.#dice
    const placements = this.doc.getMap('placements')
    const any = () => dice.pick([...placements.keys()]) ?? 'nothing'
    const set = (map, id, value) => {
      this.written.add(`${map}/${id}=${JSON.stringify(value)}`)
      this.doc.getMap(map).set(id, value)
    }
    const place = (id, change) => {
      const rest = { parent: null, position: [0, 0, 0], rotation: [0, 0, 0, 1], scale: [1, 1, 1] }
      set('placements', id, { ...rest, ...placements.get(id), position: [0, 0, dice.below(1e6)], ...change })
    }
    const addUnder = (parent) => {
      const id = `stock-${dice.below(1e6)}`
      set('contents', id, { kind: 'group' })
      place(id, { parent })
      return id
    }
    const writes = [
      [6, () => place(any(), {})],
      [6, () => place(any(), { parent: any() })],
      [2, () => place(any(), { parent: addUnder(any()) })],
      [2, () => set('trashed', any(), dice.chance(0.5))],
      [1, () => place(any(), { position: [Number.NaN, 0, 0] })],
      [1, () => placements.delete(any())],
    ]

    dice.weighted([
      [8, () => this.doc.transact(dice.weighted(writes))],
      [3, () => this.doc.transact(() => [dice.weighted(writes)(), dice.weighted(writes)()])],
      [1, () => this.#provider.disconnect()],
      [3, () => this.#provider.connect()],
    ])()
  }

  close() {
    this.#provider.destroy()
    this.#provider.awareness.destroy()
  }

  #open() {
    this.doc = new Y.Doc()
    const WebSocketPolyfill = this.#world.socketFor({ role: 'editor', person: Intruder.PERSON })
    const provider = new WebsocketProvider('ws://simulated', SCENE, this.doc, { disableBc: true, WebSocketPolyfill })
    this.#provider = provider
    provider.on('connection-close', async (event) => {
      if (event?.code !== 4409) return
      await undefined
      this.close()
      this.#open()
    })
  }
}
