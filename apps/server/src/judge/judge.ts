import { isDeepStrictEqual } from 'node:util'
import { fail, type Reason, type Refusal, SlotMap, type Value, valueProblem } from '@manyhands/protocol'
import { type Change, describe, findViolations, type Guard, isSameValue, type Scene } from '@manyhands/scene'
import * as Y from 'yjs'
import type { Write } from './find-writes.ts'
import { itemName, StandIns } from './stand-ins.ts'

export interface Verdict {
  accepted: Change[]
  refusals: Refusal[]
  /** The update and its corrections as one, with no refused value in it. Undefined if nothing was new. */
  update: Uint8Array | undefined
  /** Whether it holds anything that its author lacks. */
  corrected: boolean
}

/** What one slot is to be once the update is in. */
interface Outcome {
  write: Write
  value: unknown
  /** Undefined when the write is accepted, and stands for itself alone. */
  standIns?: string[]
}

/**
 * Yjs cannot drop an update, as every later one by that client would wait on it, and it settles racing writes by
 * client id: a coin toss. So the update is applied whole, each write in it is accepted or refused, and the server
 * then writes whatever makes the document agree.
 *
 * If this throws, the document may be half changed and must be thrown away.
 */
export function judge(scene: Scene, update: Uint8Array, writes: readonly Write[], guard: Guard): Verdict {
  const { doc } = scene
  const standIns = new StandIns(doc)
  const { accepted, refusals, outcomes } = decide(scene, standIns, writes, guard)

  let judged: Uint8Array | undefined
  let corrected = false
  const capture = (bytes: Uint8Array) => {
    judged = bytes
  }
  doc.on('update', capture)
  try {
    // One transaction, because Yjs empties deleted items before it encodes one: refused values never leave the server.
    scene.trusting(() =>
      doc.transact((transaction) => {
        Y.applyUpdate(doc, update)
        if (doc.store.pendingStructs || doc.store.pendingDs) throw new Error('An update was only partly applied.')
        // Yjs gives a document a new client id if it writes in a transaction that is marked as remote.
        transaction.local = true

        const clockBefore = Y.getState(doc.store, doc.clientID)
        for (const outcome of outcomes) {
          const { write } = outcome
          if (!outcome.standIns && standIns.isHolder(write, write.item ?? null)) continue
          corrected = enforce(doc, outcome) || corrected
          standIns.set(write, outcome.standIns ?? [itemName(write.item)])
        }
        corrected ||= Y.getState(doc.store, doc.clientID) > clockBefore
      }),
    )
  } finally {
    doc.off('update', capture)
  }
  return { accepted, refusals, update: judged, corrected }
}

function decide(scene: Scene, standIns: StandIns, writes: readonly Write[], guard: Guard) {
  const refusals: Refusal[] = []
  const outcomes = new SlotMap<Outcome>()
  const proposals: (Change & { write: Write })[] = []
  const conflict = ({ id }: Write) => fail('conflict', `${describe(scene, id)} was changed by someone else first.`)
  const report = ({ map, id }: Write, { code, message, holder }: Reason) =>
    refusals.push({ map, id, code, message, holder })
  /** The slot stays as it is. Where the write counts as that same value, its author can go on from it. */
  const keep = (write: Write, countsAsSame: boolean, reason?: Reason) => {
    const same = [...standIns.of(write), ...(countsAsSame && write.item ? [itemName(write.item)] : [])]
    outcomes.set(write, { write, value: scene.value(write.map, write.id), standIns: same })
    if (reason) report(write, reason)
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
    const [current, stale] = [scene.value(map, id), isStale(standIns, write)]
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
  const accepted: Change[] = []
  for (const proposal of proposals) {
    const { map, id, before, after, write } = proposal
    if (violations.has(proposal)) keep(write, true, violations.get(proposal))
    else accepted.push({ map, id, before, after })
  }
  return { accepted, refusals, outcomes: outcomes.values() }
}

/** Its author had not seen the slot's current value, and that value is another client's. */
function isStale(standIns: StandIns, write: Write) {
  if (standIns.isHolder(write, write.base)) return false
  const same = standIns.of(write)
  return !same.includes(itemName(write.base)) && !same[0]?.startsWith(`${write.item?.client}:`)
}

/** Says whether it had to write. */
function enforce(doc: Y.Doc, { write: { map, id }, value }: Outcome): boolean {
  const values = doc.getMap(map)
  if (value === undefined) {
    const present = values.has(id)
    values.delete(id)
    return present
  }
  if (values.has(id) && isDeepStrictEqual(values.get(id), value)) return false
  values.set(id, value)
  return true
}
