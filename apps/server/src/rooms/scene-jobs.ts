import type { Turn } from '../base/fair-queue.ts'
import { type InTurn, type JobThreads, type Run, SMALL_BYTES } from '../base/job-threads.ts'
import type { Jobs } from '../base/jobs.ts'
import { nextSlice } from '../base/slices.ts'
import type { WorkerSource } from '../base/workers.ts'
import type { AskRoom, EditOrder, Prepared } from './elsewhere/prepared-edit.ts'
import type { SceneCopy } from './elsewhere/scene-copy.ts'
import type { HistoryReader } from './history-reader.ts'
import type { Actor } from './peer.ts'
import type { Rooms } from './rooms.ts'

interface Parts {
  threads: JobThreads
  history: HistoryReader
  rooms: Rooms
}

interface EditOptions<More> {
  /** Without one, the edit is the server's own. */
  actor?: Actor
  /** The name of a checkpoint to put in front of the edit. */
  checkpoint?: string
  /** The job reads the edits after this one. */
  after?: number
  /** It is long work, however small the scene. */
  isLarge?: boolean
  /** Called once the room takes no other edit, and all of its edits are in the log. The job is given the result. */
  more(): Promise<More>
}

/** One feature's jobs on whole scenes. Those on a small scene wait for nobody's export: they are run on this thread. */
export class SceneJobs<List extends Jobs> {
  readonly #list: List
  readonly #inTurn: InTurn<List>
  readonly #parts: Parts

  /** `source` is the worker that serves `list`. */
  constructor(list: List, source: WorkerSource, parts: Parts) {
    this.#list = list
    this.#inTurn = parts.threads.of(source)
    this.#parts = parts
  }

  /** `work` is given a copy of the turn's scene, with its edits after one. */
  read<Result>(turn: Turn, after: number | undefined, work: (run: Run<List>, copy: SceneCopy) => Promise<Result>) {
    return this.#whenDue(turn, after, async (run) => work(run, await this.#parts.history.copy(turn.scene, after)))
  }

  /** The same for any scene, which may have its room on another node. */
  peek<Result>(turn: Turn, scene: string, work: (run: Run<List>, copy: SceneCopy) => Promise<Result>) {
    return this.#inTurn(turn, async (run) => work(run, await this.#parts.history.copyFromAnywhere(scene)))
  }

  /** For a job that needs no scene, but only so many bytes. */
  onBytes<Result>(turn: Turn, bytes: number, work: (run: Run<List>) => Promise<Result>) {
    return bytes < SMALL_BYTES ? work(this.#runHere) : this.#inTurn(turn, work)
  }

  /** `prepare` runs a job that calls `prepareEdit`. This resolves once the edit is saved. */
  edit<More, Result>(
    turn: Turn,
    { actor, checkpoint: name, after, isLarge, more }: EditOptions<More>,
    prepare: (run: Run<List>, order: EditOrder, answer: AskRoom<More>) => Promise<Prepared<Result>>,
  ) {
    const work = (run: Run<List>) =>
      this.#parts.rooms.with(turn.scene, (room) =>
        room.editElsewhere<More, Result, { result: Result; checkpoint: string | null }>({
          prepare: (order, answer) => prepare(run, order, answer),
          more,
          finish(result, publish) {
            const author = actor ? room.authorOf(actor) : null
            const checkpoint = publish && name ? room.historyWriter.checkpoint('safety', name, author) : null
            publish?.(author)
            return { result, checkpoint }
          },
        }),
      )
    return isLarge ? this.#inTurn(turn, work) : this.#whenDue(turn, after, work)
  }

  /** The same for a job that calls `prepareUpkeep`. Gives its result. */
  async upkeep<Result>(
    scene: string,
    prepare: (run: Run<List>, order: EditOrder, answer: AskRoom<undefined>) => Promise<Prepared<Result>>,
  ) {
    return (await this.edit({ link: 'server', scene }, { isLarge: true, more: async () => undefined }, prepare)).result
  }

  async #whenDue<Result>(turn: Turn, after: number | undefined, work: (run: Run<List>) => Promise<Result>) {
    return this.onBytes(turn, await this.#parts.history.bytesOf(turn.scene, after), work)
  }

  readonly #runHere = (async (name: string, input: never, answer: never) => {
    await nextSlice()
    return this.#list[name]?.(input, answer)
  }) as Run<List>
}
