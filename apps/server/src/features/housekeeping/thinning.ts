import { RETENTION_DAYS } from '@manyhands/protocol'
import { DAY_MS, DOUBT_MS } from '../../base/clock.ts'
import type { Core } from '../../http/plugin.ts'
import type { Tables, Transact } from '../../storage/tables.ts'
import type { HistoryJobs } from '../history/jobs.ts'

/** Up to each age in days, one automatic checkpoint stays for each span of so many days. Younger than the first, all do. */
const KEEP_ALL_DAYS = 1
const SPANS = [
  { untilDays: 30, spanDays: 1 },
  { untilDays: RETENTION_DAYS.activity, spanDays: 7 },
]

type Row = Pick<Tables['checkpoints'], 'id' | 'kind' | 'created_at'>

/** The checkpoints that have had their time, of a list that is oldest first. Each span keeps its first. */
export function expiredCheckpoints(checkpoints: readonly Row[], nowMs: number): Row[] {
  const served = new Set<string>()
  return checkpoints.filter(({ kind, created_at }) => {
    const ageDays = (nowMs - created_at) / DAY_MS
    if (kind === 'named' || ageDays < KEEP_ALL_DAYS) return false
    const spanDays = SPANS.find(({ untilDays }) => ageDays < untilDays)?.spanDays
    if (spanDays === undefined) return true
    if (kind === 'safety') return false
    const span = `${spanDays}/${Math.floor(created_at / (spanDays * DAY_MS))}`
    return served.size === served.add(span).size
  })
}

/** Old edits are needed only for getting back to a checkpoint, so those between one and the next become one. */
export async function thinHistory(
  { checkpoints, editLog, history, jobs }: Pick<Core, 'checkpoints' | 'editLog' | 'history'> & { jobs: HistoryJobs },
  scene: string,
  nowMs: number,
  fence?: Transact,
) {
  for (const { id } of expiredCheckpoints(await checkpoints.all(scene), nowMs)) await checkpoints.delete(id, fence)

  // An edit that a slow clock dated must not take with it the recent ones that came before.
  const oldMs = nowMs - RETENTION_DAYS.activity * DAY_MS
  const firstRecent = await editLog.firstBetween(scene, oldMs, nowMs + DOUBT_MS)
  const horizon = Math.min(await editLog.numberAt(scene, oldMs), (firstRecent ?? Number.POSITIVE_INFINITY) - 1)
  const marks = (await checkpoints.all(scene)).map(({ edit }) => edit).filter((edit) => edit < horizon)
  const [first = horizon, ...rest] = [...marks, horizon]
  await editLog.replace(scene, 0, first, undefined, fence)

  let after = first
  for (const through of rest) {
    const [next, last] = [await editLog.firstAfter(scene, after), await editLog.lastUpTo(scene, through)]
    const isDigest = next?.number === through && next.author === null
    if (last && last.number > after && !isDigest) {
      const edits = await history.editsAfter(scene, after, through)
      const content = await jobs.onBytes({ link: 'housekeeping', scene }, edits.length, (run) =>
        run('digest', { edits }),
      )
      await editLog.replace(scene, after, through, { number: last.number, atMs: last.made_at, content }, fence)
    }
    after = through
  }
}
