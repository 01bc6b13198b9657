import { ManyhandsError } from '@manyhands/protocol'
import { isHeavy, openDocument, rebuildDocument } from '../documents/epochs.ts'
import { verifiedSnapshot } from '../documents/snapshot.ts'
import { Room } from './room.ts'
import type { RoomContext } from './settings.ts'

const STOPPING = 'The server is stopping.'
const DELETED = 'This scene has been deleted.'

/** The rooms in memory. There is never more than one for a scene, be it loading, open or closing. */
export class Rooms {
  readonly #context: RoomContext
  readonly #rooms = new Map<string, Promise<Room>>()
  /** Whoever got past the gate just before a scene was deleted must not load it again. */
  readonly #retired = new Set<string>()
  #stopping = false

  constructor(context: RoomContext) {
    this.#context = context
  }

  get size() {
    return this.#rooms.size
  }

  /** The room is open for as long as `use` runs without awaiting. */
  async with<T>(scene: string, use: (room: Room) => T): Promise<Awaited<T>> {
    for (;;) {
      if (this.#stopping) throw new ManyhandsError('unavailable', STOPPING)
      if (this.#retired.has(scene)) throw new ManyhandsError('not-found', DELETED)
      const loading = this.#rooms.get(scene) ?? this.#open(scene)
      this.#rooms.set(scene, loading)
      const room = await loading
      if (!room.closing) return await use(room)
      await room.closing
    }
  }

  /** The scene's room, without loading it for the purpose. */
  async inMemory(scene: string): Promise<Room | undefined> {
    return this.#rooms.get(scene)?.catch(() => undefined)
  }

  /** Closes a scene's room for good, and calls `erase` once nothing more can be written. */
  async retire(scene: string, erase: () => Promise<void>) {
    this.#retired.add(scene)
    try {
      const room = await this.inMemory(scene)
      // While it cannot save, closing would wait without end. Reading says so instead.
      await room?.read(() => undefined)
      await room?.close(DELETED, 'not-found')
      await erase()
    } catch (error) {
      this.#retired.delete(scene)
      throw error
    }
  }

  async close() {
    this.#stopping = true
    await Promise.allSettled([...this.#rooms.values()].map(async (loading) => (await loading).close(STOPPING)))
  }

  async #open(scene: string): Promise<Room> {
    const forget = () => void this.#rooms.delete(scene)
    try {
      const { doc, stored } = await this.#load(scene)
      return new Room(scene, doc, stored, this.#context, forget)
    } catch (err) {
      forget()
      this.#context.log.error({ err, scene }, 'Cannot load a scene')
      throw new ManyhandsError(
        'unavailable',
        'The scene cannot be loaded, and is left untouched. The server’s log says why.',
      )
    }
  }

  async #load(scene: string) {
    const { store, readBack, tuning, log } = this.#context
    const stored = await store.load(scene)
    const doc = openDocument([stored.snapshot, ...stored.updates])
    if (!isHeavy(doc, tuning.rebuildAtTombstones)) return { doc, stored }

    try {
      const rebuilt = rebuildDocument(doc)
      const snapshot = await verifiedSnapshot(rebuilt, readBack)
      await store.replace(scene, snapshot, stored.lastBatch)
      log.info({ scene }, 'Rebuilt a scene under a new epoch')
      return { doc: rebuilt, stored: { ...stored, snapshot, updates: [] } }
    } catch (err) {
      log.error({ err, scene }, 'Cannot rebuild a scene')
      // A write that reports failure may still have landed, so only the store can say which epoch stands.
      const standing = await store.load(scene)
      return { doc: openDocument([standing.snapshot, ...standing.updates]), stored: standing }
    }
  }
}
