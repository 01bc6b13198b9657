import { RETENTION_DAYS } from '@manyhands/protocol'
import { DAY_MS, earliestNowMs } from '../../base/clock.ts'
import type { Core } from '../../http/plugin.ts'
import { sweepSpool } from '../../http/spool.ts'
import { Sides } from '../branches/sides.ts'
import type { HistoryJobs } from '../history/jobs.ts'
import { historyJobs, purgeTrash } from '../history/purge-trash.ts'
import { warnOfJump } from './clock-keeper.ts'
import { thinHistory } from './thinning.ts'

/** Not at once, so that a restart is over, and everyone is back, before it begins. */
const FIRST_RUN_MS = 10 * 60_000

type Parts = Pick<
  Core,
  'db' | 'catalog' | 'rooms' | 'editLog' | 'checkpoints' | 'assets' | 'history' | 'threads' | 'log'
>

/** Once a day, lets go of what has been kept for its stated time. */
export class Housekeeping {
  readonly #parts: Parts
  readonly #jobs: HistoryJobs
  readonly #sides: Sides
  #timer: NodeJS.Timeout | undefined
  #running: Promise<void> | undefined

  constructor(parts: Parts) {
    this.#parts = parts
    this.#jobs = historyJobs(parts)
    this.#sides = new Sides(parts)
  }

  start(delayMs = FIRST_RUN_MS) {
    this.#timer = setTimeout(() => {
      this.start(DAY_MS)
      this.#running = this.run().catch((err) => this.#parts.log.error({ err }, 'Housekeeping failed'))
    }, delayMs)
  }

  async stop() {
    clearTimeout(this.#timer)
    await this.#running
  }

  async run() {
    const { catalog, rooms, assets, log } = this.#parts
    warnOfJump(log)
    await sweepSpool().catch((err) => log.warn({ err }, 'Cannot look for abandoned uploads'))
    const nowMs = earliestNowMs()
    const trashUntilMs = nowMs - RETENTION_DAYS.trash * DAY_MS
    await catalog.eraseDeleted(nowMs - RETENTION_DAYS.deletedScene * DAY_MS)
    await this.#sides.store.forgetErased()
    for (const { id, createdAt } of await catalog.list()) {
      try {
        await rooms.ifOurs(id, async (fence) => {
          await this.#sides.secure({ link: 'housekeeping', scene: id })
          await thinHistory({ ...this.#parts, jobs: this.#jobs }, id, nowMs, fence)
          // A copy of a scene starts with the trash of its original, and no record of when that was deleted.
          if (Date.parse(createdAt) >= trashUntilMs) return
          await this.#purge(id, trashUntilMs)
          await (await rooms.inMemory(id))?.closeIfEmpty()
        })
      } catch (err) {
        log.warn({ err, scene: id }, 'Cannot tidy a scene; it is tried again tomorrow')
      }
    }
    await assets.deleteUnused(trashUntilMs)
  }

  /** Erases what was deleted before a time, and takes away the older files that neither the scene nor its history names. */
  async #purge(scene: string, untilMs: number) {
    const { editLog, assets } = this.#parts
    const turn = { link: 'housekeeping', scene }
    const cause = `Purged what was deleted over ${RETENTION_DAYS.trash} days ago`
    await purgeTrash({ editLog, jobs: this.#jobs }, turn, { cause, untilMs })
    const hashes = await this.#jobs.read(turn, 0, (run, copy) => run('files', { copy }))
    await assets.withdraw(scene, untilMs, (hash) => !hashes.has(hash))
  }
}
