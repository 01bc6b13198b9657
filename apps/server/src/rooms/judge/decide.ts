import { type Change, type RefusalCode, SlotMap, type Value, valueProblem } from '@manyhands/protocol'
import type { Write } from '@manyhands/scene'
import {
  findViolations,
  type Guard,
  holdersOf,
  isAlive,
  isDeletion,
  isSameValue,
  parentIn,
  type Scene,
  withChanges,
} from '@manyhands/scene'
import type * as Y from 'yjs'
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
  const refusals: RefusalCode[] = []
  const refused: Write[] = []
  const outcomes = new SlotMap<Outcome>()
  const proposals: (Change & { write: Write })[] = []
  /** The slot stays as it is. Where the write counts as that same value, its author can go on from it. */
  const keep = (write: Write, countsAsSame: boolean, refusal?: RefusalCode) => {
    const same = [...standIns.firstsOf(write), ...(countsAsSame && write.item ? [write.item] : [])]
    outcomes.set(write, { write, value: scene.value(write.map, write.id), standIns: same })
    if (!refusal) return
    refused.push(write)
    refusals.push(refusal)
  }

  // An update that joins several clients' work may write a slot twice. The write that its sender shows is the one meant.
  const [shown, gone] = [
    writes.filter(({ value }) => value !== undefined),
    writes.filter(({ value }) => value === undefined),
  ]
  for (const write of [...shown, ...gone]) {
    const { map, id, value } = write
    if (outcomes.has(write)) {
      refusals.push('conflict')
      continue
    }
    const [current, stale] = [scene.value(map, id), standIns.isStale(write, write.base, write.item?.client)]
    const problem = value === undefined || valueProblem(map, id, value)
    if (problem && !(value === undefined && stale)) keep(write, !stale, 'invalid')
    else if (!problem && current !== undefined && isSameValue(map, current, value)) keep(write, true)
    else if (stale) keep(write, false, 'conflict')
    else {
      outcomes.set(write, { write, value })
      proposals.push({ map, id, before: current, after: value as Value, write })
    }
  }

  const violations = findViolations(scene, proposals, guard)
  for (const proposal of proposals)
    if (violations.has(proposal)) keep(proposal.write, true, violations.get(proposal)?.code)
  const sound = proposals.filter((proposal) => !violations.has(proposal))
  const stranding = new Set(deletionsThatStrand(scene, sound, refused))
  const accepted: Change[] = []
  for (const proposal of sound) {
    const { map, id, before, after, write } = proposal
    if (stranding.has(proposal)) keep(write, true, 'conflict')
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
    map === 'placements' && isAlive(scene, id) && parentIn(value) !== scene.value(map, id)?.parent
  const stuck = refused.filter(isLeaving)
  if (stuck.length === 0) return []
  const holders = holdersOf(
    withChanges(scene, accepted),
    stuck.map(({ id }) => id),
  )
  return accepted.filter((change) => isDeletion(change) && holders.has(change.id))
}
