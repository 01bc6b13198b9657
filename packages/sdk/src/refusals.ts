import type { Reason } from '@manyhands/protocol'
import type { Change } from '@manyhands/scene'

/** One report for each kind of refusal and each holder, however many writes it covers. */
export function groupRefusals(writes: Iterable<{ change: Change; reason: Reason }>) {
  const groups = new Map<string, { reason: Reason; changes: Change[] }>()
  for (const { change, reason } of writes) {
    const key = `${reason.code}/${reason.holder?.name}`
    const group = groups.get(key) ?? { reason, changes: [] }
    group.changes.push(change)
    groups.set(key, group)
  }
  return [...groups.values()]
}
