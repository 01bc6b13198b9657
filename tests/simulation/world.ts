import { ERRORS, toWireError } from '@manyhands/protocol'
import { keepModelsCurrent } from '@manyhands/server/features/gltf/keep-models-current.ts'
import { keepInstancesCurrent } from '@manyhands/server/features/prefabs/keep-instances-current.ts'
import { compactHere } from '@manyhands/server/rooms/documents/snapshot.ts'
import { closeWith } from '@manyhands/server/rooms/peer.ts'
import { Rooms } from '@manyhands/server/rooms/rooms.ts'
import { DEFAULT_TUNING } from '@manyhands/server/rooms/settings.ts'
import { Disk } from './disk.ts'
import { describeFile } from './models.ts'
import { socketClass } from './network.ts'

export const SCENE = 'simulated'

/** Small enough that a short run meets compactions, rebuilds, unloads and joins from a snapshot. */
const TUNING = { ...DEFAULT_TUNING, idleMs: 500, compactAtBytes: 1_500, largeAtBytes: 700, rebuildAtTombstones: 10 }

/** The real rooms, between a simulated disk and a simulated network. */
export class World {
  disk = new Disk()
  links = []
  /** What the server logged as an error, other than the disk's own failures. */
  faults = []
  /** The room that was last opened. */
  room = undefined
  /** That room's edits, saved or not. */
  edits = []
  #rooms
  #rules

  constructor(rules) {
    this.#rules = rules
    this.#start()
  }

  crash(dice) {
    this.disk.crash({ lands: dice.chance(0.5) })
    for (const link of this.links) {
      link.cut(1, dice.real())
      link.connection = undefined
    }
    this.#start()
  }

  /** As when a room has gone idle or heavy, or the server is told to stop. */
  reload() {
    this.room?.close('Reloading')
  }

  socketFor(identity) {
    const arrive = (link) => {
      const rooms = this.#rooms
      // As on a real socket, what comes while the scene loads waits.
      link.isWaiting = true
      link.accept()
      this.#enter((room) => {
        link.person = identity.person
        link.connection = room.join(link.transport, identity)
      })
        .catch((error) => closeWith(link.transport, error))
        .finally(() => {
          if (rooms === this.#rooms) link.isWaiting = false
        })
    }
    return socketClass(
      (link) => this.links.push(link),
      arrive,
      () => this.#rules.turn,
    )
  }

  /** Serves the snapshot route. */
  fetch = (url) =>
    new Promise((resolve, reject) => {
      if (!url.endsWith('/snapshot')) return reject(new Error('No other route is simulated'))
      this.#requests.add(reject)
      this.#enter(async (room) => (await room.stored()).chunks)
        .then((chunks) => new Response(Buffer.concat(chunks)))
        .catch((error) => Response.json(toWireError(error), { status: ERRORS[toWireError(error).code].status }))
        .then(resolve)
    })

  #requests = new Set()

  #enter(use) {
    const rooms = this.#rooms
    return rooms.with(SCENE, (room) => {
      if (rooms !== this.#rooms) return new Promise(() => {})
      return use(room)
    })
  }

  #start() {
    for (const reject of this.#requests) reject(new Error('The server is gone.'))
    this.#requests.clear()
    this.room = undefined
    const error = ({ err }, message) => err.message === 'ENOSPC' || this.faults.push({ message, err })
    const log = {
      info() {},
      warn: (details, message) => details.why && this.faults.push({ message, ...details }),
      error,
    }
    const rooms = new Rooms({
      store: this.disk.store(() => rooms === this.#rooms),
      compact: async (updates, purpose) => compactHere(updates, purpose),
      tuning: TUNING,
      log,
    })
    rooms.onOpen((room) => {
      if (rooms !== this.#rooms) return
      const edits = [...this.disk.edits]
      Object.assign(this, { room, edits })
      room.onEdit((edit) => edits.push(edit))
      keepInstancesCurrent(room, log)
      keepModelsCurrent(room, async (hash) => describeFile(hash), log)
    })
    this.#rooms = rooms
  }
}
