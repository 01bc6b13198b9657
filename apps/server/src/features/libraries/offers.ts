import type { Resource } from '@manyhands/protocol'
import { offeredBy } from '@manyhands/scene'
import type { Turn } from '../../base/fair-queue.ts'
import type { Core } from '../../http/plugin.ts'
import { SceneJobs } from '../../rooms/scene-jobs.ts'
import { JOBS } from './jobs.ts'

type Parts = Pick<Core, 'catalog' | 'rooms' | 'history' | 'threads'>

const MOST_REMEMBERED = 32

/** What scenes offer as libraries. Editors ask often, and a scene that is not open here is dear to load. */
export class Offers {
  readonly #parts: Parts
  readonly #jobs: SceneJobs<typeof JOBS>
  /** The one that was last asked for is last. */
  readonly #ofClosed = new Map<string, { changedAt: string | undefined; resources: Resource[] }>()

  constructor(parts: Parts) {
    this.#jobs = new SceneJobs(JOBS, 'features/libraries/library-worker.ts', parts)
    this.#parts = parts
  }

  async of(scene: string, turn: Turn): Promise<Resource[]> {
    const { catalog, rooms } = this.#parts
    const known = this.#ofClosed.get(scene)
    this.#ofClosed.delete(scene)
    const room = await rooms.inMemory(scene)
    if (room && !room.closing) return room.read(offeredBy)

    const changedAt = (await catalog.list({ id: scene }))[0]?.changedAt
    const resources =
      known && known.changedAt === changedAt
        ? known.resources
        : await this.#jobs.peek(turn, scene, (run, copy) => run('offered', { copy }))
    this.#ofClosed.set(scene, { changedAt, resources })
    const [oldest = ''] = this.#ofClosed.keys()
    if (this.#ofClosed.size > MOST_REMEMBERED) this.#ofClosed.delete(oldest)
    return resources
  }
}
