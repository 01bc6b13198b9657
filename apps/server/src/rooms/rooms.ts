import { lengthPrefix, ManyhandsError, SCENE_DELETED } from '@manyhands/protocol'
import type { DocumentStore } from '../storage/document-store.ts'
import type { Transact } from '../storage/tables.ts'
import type { Lease } from './lease.ts'
import { loadScene } from './load-scene.ts'
import { Room } from './room.ts'
import type { RoomContext } from './settings.ts'

const STOPPING = 'The server is stopping.'
const ELSEWHERE = 'The scene is on another node. Try again.'

/** How a node of a cluster comes by its rooms. A single server has them all. */
export interface RoomLeases {
  /** Undefined when another node has the scene. Never rejects. */
  take(scene: string): Promise<Lease | undefined>
  storeUnder(lease: Lease): DocumentStore
}

/** The rooms in memory. There is never more than one for a scene, be it loading, open or closing. */
export class Rooms {
  readonly #context: RoomContext
  readonly #roomLeases: RoomLeases | undefined
  readonly #loaded = new Map<string, Room>()
  readonly #rooms = new Map<string, Promise<Room>>()
  /** The scenes that are being deleted. Whoever got past the gate just before must not load them again. */
  readonly #retired = new Set<string>()
  readonly #onOpen: ((room: Room) => void)[] = []
  #stopping = false

  constructor(context: RoomContext, roomLeases?: RoomLeases) {
    this.#context = context
    this.#roomLeases = roomLeases
  }

  get size() {
    return this.#rooms.size
  }

  get people() {
    return [...this.#loaded.values()].reduce((sum, room) => sum + room.people, 0)
  }

  /** Why a room cannot save, if one cannot. */
  get problem() {
    return [...this.#loaded.values()].find((room) => room.problem)?.problem
  }

  get isStopping() {
    return this.#stopping
  }

  /** For a feature that follows what happens in each room. */
  onOpen(listener: (room: Room) => void) {
    this.#onOpen.push(listener)
  }

  /** Keeps other nodes off a scene while `work` runs, without loading it. Does nothing if one of them has it. */
  async ifOurs(scene: string, work: (fence?: Transact) => Promise<void>) {
    const lease = await this.#roomLeases?.take(scene)
    if (lease || !this.#roomLeases) await work(lease?.transact).finally(lease?.release)
  }

  /** The room is open for as long as `use` runs without awaiting. */
  async with<T>(scene: string, use: (room: Room) => T): Promise<Awaited<T>> {
    for (;;) {
      if (this.#stopping) throw new ManyhandsError('unavailable', STOPPING)
      if (this.#retired.has(scene)) throw new ManyhandsError('not-found', SCENE_DELETED)
      const loading = this.#rooms.get(scene) ?? this.#open(scene)
      this.#rooms.set(scene, loading)
      const room = await loading
      if (!room.closing) return await use(room)
      await room.closing
    }
  }

  /** What `Room.stored` gives, without a room. */
  async fromStore(scene: string) {
    const { snapshot, updates, lastEdit } = await this.#context.store.load(scene)
    return { chunks: [snapshot, ...updates].flatMap((update) => [lengthPrefix(update), update]), lastEdit }
  }

  /** The scene's room, without loading it for the purpose. */
  async inMemory(scene: string): Promise<Room | undefined> {
    return this.#rooms.get(scene)?.catch(() => undefined)
  }

  /** Closes a scene's room, and calls `erase` once nothing more can be written. */
  async retire(scene: string, erase: () => Promise<void>) {
    this.#retired.add(scene)
    try {
      const room = await this.inMemory(scene)
      // If it cannot save, erasing may fail too. Its people must then keep their edits.
      if (room?.problem) return await erase().then(() => room.retire())
      await room?.retire()
      await erase()
    } finally {
      this.#retired.delete(scene)
    }
  }

  async close() {
    this.#stopping = true
    await Promise.allSettled([...this.#rooms.values()].map(async (loading) => (await loading).close(STOPPING)))
  }

  async #open(scene: string): Promise<Room> {
    const lease = await this.#roomLeases?.take(scene)
    const forget = () => {
      this.#rooms.delete(scene)
      this.#loaded.delete(scene)
      lease?.release()
    }
    try {
      if ((await this.#context.isLive?.(scene)) === false) throw new ManyhandsError('not-found', SCENE_DELETED)
      if (this.#roomLeases && !lease) throw new ManyhandsError('unavailable', ELSEWHERE)
      const store = (lease && this.#roomLeases?.storeUnder(lease)) ?? this.#context.store
      const context = { ...this.#context, store, lease }
      const loaded = await loadScene(scene, context)
      if (lease?.isHeld() === false) throw new ManyhandsError('unavailable', ELSEWHERE)
      const room = new Room({ id: scene, ...loaded }, context, forget)
      this.#loaded.set(scene, room)
      for (const listener of this.#onOpen) listener(room)
      return room
    } catch (err) {
      forget()
      if (err instanceof ManyhandsError) throw err
      this.#context.log.error({ err, scene }, 'Cannot load a scene')
      throw new ManyhandsError(
        'unavailable',
        'The scene cannot be loaded, and is left untouched. The server’s log says why.',
      )
    }
  }
}
