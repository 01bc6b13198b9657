import { idSchema, MAP_NAMES, ManyhandsError, RETENTION_DAYS } from '@manyhands/protocol'
import { NetChanges, Scene } from '@manyhands/scene'
import type * as Y from 'yjs'
import { DAY_MS } from '../base/clock.ts'
import type { Checkpoints } from './checkpoints.ts'
import { createDocument } from './documents/epochs.ts'
import type { EditLog, StoredEdit } from './edit-log.ts'
import type { Room } from './room.ts'
import type { Rooms } from './rooms.ts'

/** Is told of edits oldest first, and then given the room as the last of them left it. */
export interface Reader<Answer> {
  read(edit: StoredEdit): void
  finish(room: Room): Answer
}

/** Finds how a scene was, by going back from how it is. */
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
   * The number of the last edit before a moment, which is a checkpoint's id or a time.
   * Old edits are merged between checkpoints, so they say neither when nor by whom each change was made.
   */
  async editAt(scene: string, moment: string, { needsAuthors = false } = {}): Promise<number> {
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

  /** People go on editing while the log is read, so what they do meanwhile is followed in memory. */
  async replay<Answer>(scene: string, after: number, start: () => Reader<Answer>): Promise<Awaited<Answer>> {
    for (;;) {
      const { room, meanwhile } = await this.#rooms.with(scene, (open) => ({
        room: open,
        meanwhile: open.historyWriter.follow(),
      }))
      const reader = start()
      try {
        await room.read(() => undefined)
        for await (const edit of this.#log.read(scene, { after, through: meanwhile.from })) reader.read(edit)
      } finally {
        meanwhile.stop()
      }
      if (room.closing) continue
      for (const edit of meanwhile.edits) reader.read(edit)
      return await reader.finish(room)
    }
  }

  /** Calls `finish` with the net of all the edits after one. */
  since<Answer>(scene: string, after: number, finish: (room: Room, since: NetChanges) => Answer) {
    return this.replay(scene, after, () => {
      const since = new NetChanges()
      return { read: ({ changes }) => since.add(changes), finish: (room) => finish(room, since) }
    })
  }

  /** Looks at the scene as it is saved now or, given a moment, at a copy of how it was then. */
  async read<Seen>(scene: string, moment: string | undefined, look: (scene: Scene) => Seen): Promise<Seen> {
    if (moment === undefined) return this.#rooms.with(scene, (room) => room.read(look))
    return look(new Scene(await this.#documentAt(scene, moment)))
  }

  async #documentAt(scene: string, moment: string): Promise<Y.Doc> {
    return this.since(scene, await this.editAt(scene, moment), (room, since) => {
      const values = new Map(MAP_NAMES.map((map) => [map, new Map(room.scene.doc.getMap(map))]))
      for (const { map, id, before } of since.all) values.get(map)?.set(id, before)

      const doc = createDocument()
      doc.transact(() => {
        for (const [map, byId] of values)
          for (const [id, value] of byId) if (value !== undefined) doc.getMap(map).set(id, value)
      })
      return doc
    })
  }
}
