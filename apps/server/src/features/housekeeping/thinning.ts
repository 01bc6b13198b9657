import { RETENTION_DAYS } from '@manyhands/protocol'
import { DAY_MS } from '../../rooms/history-reader.ts'
import type { Tables } from '../../storage/tables.ts'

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
