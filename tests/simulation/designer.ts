import { add, remove, reparent, update } from '@manyhands/sdk'
import { openRoom } from '@manyhands/sdk/internal'
import { BrowserStorage } from './browser-storage.ts'
import { SCENE } from './world.ts'

/** Someone at our editor: the real SDK, with a record of what they wrote and what they were told. */
export class Designer {
  room = undefined
  /** My latest write to each slot, until it has been acknowledged. */
  unsettled = new Map()
  /** Acknowledged writes that were neither stored nor reported. */
  lost = []
  /** Every value that I have written, as `map/id=json`. */
  written = new Set()
  refusals = []
  #world
  #dice
  #name
  #storage = new BrowserStorage()
  #opening = false
  #grab

  constructor(world, dice, name) {
    this.#world = world
    this.#dice = dice
    this.#name = name
  }

  get doc() {
    return this.room?.scene.doc
  }

  get isAtRest() {
    return this.room?.status === 'saved' && this.unsettled.size === 0
  }

  /** Lets go, and comes back online. */
  finish() {
    this.#grab?.commit()
    if (this.room) this.room.reconnect().catch(() => {})
    else this.#open()
  }

  act() {
    const [room, dice] = [this.room, this.#dice]
    if (!room) return this.#open()
    const ids = room.scene.all().map(({ id }) => id)
    const any = () => dice.pick(ids) ?? 'nothing'
    const anyParent = () => (dice.chance(0.3) ? null : any())
    const position = () => [dice.below(1e6), 0, 0]
    const box = (parent) => add({ content: { kind: 'box' }, parent, position: position() })

    dice.weighted([
      [ids.length < 5 ? 20 : 2, () => room.run(box(anyParent()))],
      [8, () => room.run(update(any(), { position: position() }))],
      [3, () => room.run([update(any(), { name: `${dice.below(1e6)}` }), update(any(), { position: position() })])],
      [8, () => room.run(reparent(any(), anyParent()))],
      [3, () => room.run(reparent(any(), room.run(box(anyParent())).ids?.[0] ?? null))],
      [2, () => room.run(remove(any()))],
      [4, () => room.undo()],
      [2, () => room.redo()],
      [2, () => this.refusals.at(-1)?.retry()],
      [12, () => this.#startDrag(dice.chance(0.3) ? [any(), any()] : [any()])],
      [6, () => this.#grab?.move({ translation: position() })],
      [6, () => this.#grab?.commit()],
      [1, () => this.#grab?.cancel()],
      [1, () => room.breakLock(any())],
      [2, () => room.disconnect()],
      [6, () => room.reconnect().catch(() => {})],
      [1, () => this.#closeTab()],
    ])()
  }

  #startDrag(ids) {
    this.#grab?.commit()
    this.#grab = this.room.grab(ids)
    this.#grab.move({ translation: [0, this.#dice.below(1e6), 0] })
  }

  #closeTab() {
    this.room.close()
    this.room = undefined
    this.#storage.loseLastUpdates(this.#dice.below(3))
  }

  async #open() {
    if (this.#opening) return
    this.#opening = true
    const identity = { role: 'owner', person: this.#name, welcome: { name: 'Scene', person: this.#name } }
    const network = { WebSocket: this.#world.socketFor(identity), fetch: this.#world.fetch }
    const options = { server: 'http://simulated', scene: SCENE, token: 'token', name: this.#name, ...network }
    const room = await openRoom({ ...options, store: this.#storage.openStore() }).catch(() => undefined)
    this.#opening = false
    if (room) this.#follow(room)
  }

  #follow(room) {
    this.room = room
    room.on('refused', (refusal) => this.refusals.push(refusal))
    const write = room.scene.lay.bind(room.scene)
    room.scene.lay = (changes) => {
      for (const change of changes) {
        const { map, id, after } = change
        // A step that is replayed on a new document is the write that it was before.
        if (this.unsettled.get(`${map}/${id}`)?.json === JSON.stringify(after)) continue
        const since = { version: this.#world.disk.version, refusals: this.refusals.length }
        this.unsettled.set(`${map}/${id}`, { ...change, json: JSON.stringify(after), since })
        this.written.add(`${map}/${id}=${JSON.stringify(after)}`)
      }
      write(changes)
      this.#checkWhenSaved(room)
    }
    this.#checkWhenSaved(room)
  }

  async #checkWhenSaved(room) {
    const writes = [...this.unsettled]
    if (await room.saved().catch(() => 'closed')) return
    for (const [slot, write] of writes) {
      if (this.unsettled.get(slot) !== write) continue
      this.unsettled.delete(slot)
      const { map, id, after, since } = write
      const reported = this.refusals.slice(since.refusals).some(({ ids }) => ids.includes(id))
      if (!reported && !this.#world.disk.hasHeld(map, id, after, since.version)) this.lost.push({ slot, after })
    }
  }
}
