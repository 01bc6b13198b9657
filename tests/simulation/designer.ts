import { ENTITY_MAPS } from '@manyhands/protocol'
import { openRoom } from '@manyhands/sdk/internal'
import { BrowserStorage } from './browser-storage.ts'
import { COMMANDS, choices } from './commands.ts'
import { differing, fieldsIn, isChosen, isFollowed, isOfPlacement } from './state.ts'
import { SCENE } from './world.ts'

/** Someone at our editor: the real SDK, with a record of what they wrote and what they were told. */
export class Designer {
  room = undefined
  /** My latest write to each field, until it has been acknowledged. */
  unsettled = new Map()
  /** Acknowledged writes that were neither stored nor reported. */
  lost = []
  refusals = []
  #world
  #dice
  #name
  #rules
  #storage = new BrowserStorage()
  #kept = new Set()
  #opening = false
  #grab
  #clipboard = ''
  /** What kind of step the next is. */
  #kind

  constructor(world, dice, name, rules) {
    this.#world = world
    this.#dice = dice
    this.#name = name
    this.#rules = rules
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

  /** Gives the name of the command that it ran, if it ran one. */
  act() {
    const [room, dice] = [this.room, this.#dice]
    if (!room) return void this.#open()
    const given = choices(room, dice, this.#clipboard)
    const { any, some, position } = given
    const commands = Object.entries(COMMANDS).flatMap(([name, { weight, grows, make }]) =>
      grows && given.isCrowded ? [] : [[weight, () => this.#run(name, make(given)) && name]],
    )
    const gestures = [
      [8, () => this.#as('undo', () => room.undo())],
      [3, () => this.#as('undo', () => room.redo())],
      [4, () => this.#as('retry', () => dice.pick(room.unanswered)?.retry())],
      [3, () => this.#copy(some())],
      [9, () => this.#startDrag(() => room.grab(some().slice(-2)))],
      [given.isCrowded ? 0 : 1, () => this.#dragCopies(any())],
      [5, () => this.#grab?.move({ translation: position() })],
      [6, () => this.#grab?.commit()],
      [1, () => this.#grab?.cancel()],
      [2, () => room.openPrefab(dice.chance(0.7) ? given.instance() : any())],
      [4, () => room.closePrefab()],
      [1, () => room.breakLock(any())],
      [3, () => room.disconnect()],
      [8, () => room.reconnect().catch(() => {})],
      [1, () => this.#closeTab()],
    ]
    const isEmpty = room.scene.childrenOf(null).length === 0
    return dice.weighted(isEmpty ? commands.slice(0, 1) : [...commands, ...gestures])()
  }

  #run(name, command) {
    this.#kind = name
    const { ok } = this.room.run(command)
    this.#kind = undefined
    return ok
  }

  #as(kind, act) {
    // A drag that has been let go of would otherwise be committed as the first thing in it.
    this.room.run([])
    this.#kind = kind
    act()
    this.#kind = undefined
  }

  #copy(ids) {
    this.#clipboard = this.room.copy(ids).text ?? ''
  }

  #startDrag(grab) {
    this.#grab?.commit()
    this.#grab = grab()
    this.#grab.move({ translation: [0, this.#dice.real(), 0] })
  }

  /** Until the drag ends, nobody has promised to keep the copies. */
  #dragCopies(id) {
    this.#startDrag(() => {
      const earlier = new Set(this.unsettled.keys())
      const grab = this.room.grabCopies([id])
      for (const key of this.unsettled.keys()) if (!earlier.has(key)) this.unsettled.delete(key)
      return grab
    })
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
    const { scene } = room
    this.room = room
    room.on('refused', (refusal) => this.refusals.push(refusal))
    room.on('kept', ({ ids }) => ids.map((id) => this.#kept.add(id)))
    const lay = scene.lay.bind(scene)
    scene.lay = (changes) => {
      this.#rules.step(this.#name, scene, this.#kind, () => lay(changes))
      for (const change of changes) this.#noteWrite(change)
      this.#checkWhenSaved(room)
    }
    this.#checkWhenSaved(room)
  }

  #noteWrite(change) {
    const { map, id, before, after } = change
    if (!isChosen(map) || !ENTITY_MAPS.includes(map)) return
    const [old, fields] = [fieldsIn(map, before), fieldsIn(map, after)]
    for (const field of differing(old, fields)) {
      const isPrefabs = this.#storage.followed.has(change) || this.#isPrefabs(id, field)
      const earlier = this.unsettled.get(`${id}/${field}`)
      const former = [...(earlier?.former ?? []), old.get(field)]
      const since = earlier?.since ?? { version: this.#world.disk.version, refusals: this.refusals.length }
      this.unsettled.set(`${id}/${field}`, { id, field, json: fields.get(field), former, since, isPrefabs })
    }
  }

  /** The prefab decides it, here and now. Whether that comes true on the server is a matter for rule 5. */
  #isPrefabs(id, field) {
    const link = this.room.scene.value('prefabLinks', id)
    const isRemoved = this.room.scene.value('prefabLinks', link?.root)?.removed?.includes(link.part)
    return field === 'trashed' ? link?.root && !isRemoved : isFollowed(link, field)
  }

  #isPartInInstance({ scene }, id) {
    return scene.value('contents', id)?.kind === 'part' && scene.value('prefabLinks', id)?.root
  }

  async #checkWhenSaved(room) {
    const writes = [...this.unsettled]
    if (await room.saved().catch(() => 'closed')) return
    for (const [key, write] of writes) {
      if (this.unsettled.get(key) !== write) continue
      this.unsettled.delete(key)
      const { id, field, json, former, since } = write
      const isStored = this.#world.disk.hasHeld(id, field, json, since.version)
      const isReported = this.refusals.slice(since.refusals).some(({ ids }) => ids.includes(id))
      // The rules of merging see to the place of what the room has kept under another parent.
      const isElsewhere = isOfPlacement(field) && (this.#kept.has(id) || this.#rules.hasKept(id))
      const isUnwanted = former.includes(json) || this.#rules.hasDeleted(this.#name, id)
      // Whether a model in an instance has a part is for the prefab to say, though it was in none when this was written.
      const isPrefabs = write.isPrefabs || (field === 'trashed' && this.#isPartInInstance(room, id))
      if (!(isPrefabs || isStored || isReported || isElsewhere || isUnwanted)) this.lost.push({ key, json })
    }
  }
}
