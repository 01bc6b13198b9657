import { fail, type Placement, type Reason, type Refusal, SlotMap, type Value, valueProblem } from '@manyhands/protocol'
import {
  type Change,
  describe,
  findViolations,
  type Guard,
  isAlive,
  isSameValue,
  lineage,
  type Scene,
  withChanges,
} from '@manyhands/scene'
import type * as Y from 'yjs'
import type { Write } from './find-writes.ts'
import type { StandIns } from './stand-ins.ts'

/** What one slot is to be once the update is in. */
export interface Outcome {
  write: Write
  value: unknown
  /** Undefined when the write is accepted, and stands for itself alone. */
  standIns?: (Y.ID | null)[]
}

/** Accepts or refuses each write, and changes nothing. */
export function decide(scene: Scene, standIns: StandIns, writes: readonly Write[], guard: Guard) {
  const refusals: Refusal[] = []
  const refused: Write[] = []
  const outcomes = new SlotMap<Outcome>()
  const proposals: (Change & { write: Write })[] = []
  const conflict = ({ id }: Write) => fail('conflict', `${describe(scene, id)} was changed by someone else first.`)
  const report = ({ map, id }: Write, { code, message, holder }: Reason) =>
    refusals.push({ map, id, code, message, holder })
  /** The slot stays as it is. Where the write counts as that same value, its author can go on from it. */
  const keep = (write: Write, countsAsSame: boolean, reason?: Reason) => {
    const same = [...standIns.firstsOf(write), ...(countsAsSame && write.item ? [write.item] : [])]
    outcomes.set(write, { write, value: scene.value(write.map, write.id), standIns: same })
    if (!reason) return
    refused.push(write)
    report(write, reason)
  }

  // An update that joins several clients' work may write a slot twice. The write that its sender shows is the one meant.
  const [shown, gone] = [
    writes.filter(({ value }) => value !== undefined),
    writes.filter(({ value }) => value === undefined),
  ]
  for (const write of [...shown, ...gone]) {
    const { map, id, value } = write
    if (outcomes.has(write)) {
      report(write, conflict(write))
      continue
    }
    const [current, stale] = [scene.value(map, id), standIns.isStale(write, write.base, write.item?.client)]
    const problem = value === undefined ? 'a key cannot be removed' : valueProblem(map, id, value)
    if (problem && !(value === undefined && stale))
      keep(write, !stale, fail('invalid', `Invalid value in ${map}: ${problem}.`))
    else if (!problem && current !== undefined && isSameValue(map, current, value)) keep(write, true)
    else if (stale) keep(write, false, conflict(write))
    else {
      outcomes.set(write, { write, value })
      proposals.push({ map, id, before: current, after: value as Value, write })
    }
  }

  const violations = findViolations(scene, proposals, guard)
  for (const proposal of proposals) if (violations.has(proposal)) keep(proposal.write, true, violations.get(proposal))
  const sound = proposals.filter((proposal) => !violations.has(proposal))
  const stranding = new Set(deletionsThatStrand(scene, sound, refused))
  const accepted: Change[] = []
  for (const proposal of sound) {
    const { map, id, before, after, write } = proposal
    if (stranding.has(proposal))
      keep(write, true, fail('conflict', `${describe(scene, id)} still has something in it.`))
    else accepted.push({ map, id, before, after })
  }
  return { accepted, refusals, outcomes: outcomes.values() }
}

/**
 * An entity that fails to get out of its parent must not go to the trash with it: an ungrouping that is half refused
 * would otherwise delete the member that someone else has been working on.
 */
function deletionsThatStrand(scene: Scene, accepted: readonly Change[], refused: readonly Write[]): Change[] {
  const isLeaving = ({ map, id, value }: Write) =>
    map === 'placements' &&
    isAlive(scene, id) &&
    (value as Partial<Placement> | undefined)?.parent !== scene.value(map, id)?.parent
  const stuck = refused.filter(isLeaving)
  if (stuck.length === 0) return []
  const after = withChanges(scene, accepted)
  const above = new Set(stuck.flatMap(({ id }) => lineage(after, id).slice(1)))
  return accepted.filter(({ map, id, after }) => map === 'trashed' && after && above.has(id))
}
