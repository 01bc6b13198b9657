import { idSchema, lengthPrefix, ManyhandsError, packUpdates, RETENTION_DAYS } from '@manyhands/protocol'
import { DAY_MS } from '../base/clock.ts'
import { inSlices, joinBytes } from '../base/slices.ts'
import type { Checkpoints } from './checkpoints.ts'
import type { EditLog } from './edit-log.ts'
import type { SceneCopy } from './elsewhere/scene-copy.ts'
import type { Rooms } from './rooms.ts'

/** Finds a moment in a scene's history, and copies what another thread needs to go back to it. */
export class HistoryReader {
  readonly #rooms: Rooms
  readonly #log: EditLog
  readonly #checkpoints: Checkpoints

  constructor(rooms: Rooms, log: EditLog, checkpoints: Checkpoints) {
    this.#rooms = rooms
    this.#log = log
    this.#checkpoints = checkpoints
  }

  /**
   * The number of the last edit before a moment, which is a checkpoint's id or a time. No moment is now, and has none.
   * Old edits are merged between checkpoints, so they say neither when nor by whom each change was made.
   */
  async editAt(scene: string, moment: string | undefined, { needsAuthors = false } = {}) {
    if (moment === undefined) return undefined
    const checkpoint = idSchema.safeParse(moment).success ? await this.#checkpoints.find(scene, moment) : undefined
    const timeMs = checkpoint?.created_at ?? Date.parse(moment)
    if ((!checkpoint || needsAuthors) && timeMs < Date.now() - RETENTION_DAYS.activity * DAY_MS) {
      const advice = checkpoint
        ? 'This checkpoint is older: it can be restored, but not person by person.'
        : 'Only checkpoints reach further back.'
      throw new ManyhandsError('not-found', `Activity is kept for ${RETENTION_DAYS.activity} days. ${advice}`)
    }
    return checkpoint?.edit ?? this.#log.numberAt(scene, timeMs)
  }

  /** Tells one state of a scene from every other, without loading it: now, or as one edit left it. */
  async versionOf(scene: string, edit?: number) {
    await (await this.#rooms.inMemory(scene))?.whenSaved().catch(unlessUnsaved)
    // After a backup is restored, numbers come round again. Their times do not.
    const last = await this.#log.lastUpTo(scene, edit)
    return last && `${edit ?? ''}/${last.number}/${last.made_at}`
  }

  /** Of a copy, or infinite if it has many edits. */
  async bytesOf(scene: string, after?: number) {
    const bytes = await this.#rooms.with(scene, (room) => room.bytes)
    return bytes + (after === undefined ? 0 : await this.#log.bytesAfter(scene, after))
  }

  /** The document as a packed list of updates. While a room cannot save, that is what it had saved before. */
  async stored(scene: string) {
    const fromRoom = await this.#rooms.with(scene, (room) => room.stored().catch(unlessUnsaved))
    return fromRoom ?? this.#rooms.fromStore(scene)
  }

  /** The scene as it is saved, with its edits after one. `sceneNow` and `sceneThen` open it. */
  async copy(scene: string, after?: number): Promise<SceneCopy> {
    const { chunks, lastEdit } = await this.stored(scene)
    const edits = after === undefined ? undefined : await this.editsAfter(scene, after, lastEdit)
    return { id: scene, updates: await inSlices(joinBytes(chunks)), edits }
  }

  /** Without loading the scene, or taking it from another node. */
  async copyFromAnywhere(scene: string): Promise<SceneCopy> {
    const fromRoom = await (await this.#rooms.inMemory(scene))?.stored().catch(unlessUnsaved)
    const { chunks } = fromRoom ?? (await this.#rooms.fromStore(scene))
    return { id: scene, updates: await inSlices(joinBytes(chunks)) }
  }

  /** For `editsIn`. */
  async editsAfter(scene: string, after: number | undefined, through?: number) {
    const chunks = []
    for await (const rows of this.#log.pages(scene, { after, through })) {
      const fields = rows.flatMap(({ author, changes }) => [Buffer.from(author ?? 'null'), changes])
      // Only a page's last edit can be large, and that one is copied in slices.
      const last = fields.pop()
      if (last) chunks.push(packUpdates(fields), lengthPrefix(last), last)
    }
    return inSlices(joinBytes(chunks))
  }
}

function unlessUnsaved(error: unknown): undefined {
  if (!(error instanceof ManyhandsError && error.code === 'storage-failed')) throw error
}
