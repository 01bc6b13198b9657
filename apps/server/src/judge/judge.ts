import { isDeepStrictEqual } from 'node:util'
import { fail, type Reason, type Refusal, slotKey, type Value, valueProblem } from '@manyhands/protocol'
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
  slot: Write
  value: unknown
  standIns: string[]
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
    doc.transact((transaction) => {
      Y.applyUpdate(doc, update)
      if (doc.store.pendingStructs || doc.store.pendingDs) throw new Error('An update was only partly applied.')
      // Yjs gives a document a new client id if it writes in a transaction that is marked as remote.
      transaction.local = true

      const clockBefore = Y.getState(doc.store, doc.clientID)
      for (const outcome of outcomes) {
        corrected = enforce(doc, outcome) || corrected
        standIns.set(outcome.slot, outcome.standIns)
      }
      corrected ||= Y.getState(doc.store, doc.clientID) > clockBefore
    })
  } finally {
    doc.off('update', capture)
  }
  return { accepted, refusals, update: judged, corrected }
}

function decide(scene: Scene, standIns: StandIns, writes: readonly Write[], guard: Guard) {
  const refusals: Refusal[] = []
  const outcomes = new Map<string, Outcome>()
  const proposed = new Map<Change, { write: Write; outcome: Outcome; stale: boolean }>()
  const refuse = ({ map, id }: Write, { code, message, holder }: Reason) =>
    refusals.push({ map, id, code, message, holder })
  const conflict = ({ id }: Write) => fail('conflict', `${describe(scene, id)} was changed by someone else first.`)

  // An update that joins several clients' work may write a slot twice. The write that its sender shows is the one meant.
  for (const write of writes.toSorted((a, b) => Number(a.value === undefined) - Number(b.value === undefined))) {
    if (outcomes.has(slotKey(write))) {
      refuse(write, conflict(write))
      continue
    }
    const { map, id, item, base, value } = write
    const current = scene.value(map, id)
    const same = standIns.of(write)
    const stale = !same.includes(itemName(base)) && !same[0]?.startsWith(`${item?.client}:`)
    // Until it is accepted, the slot is to stay as it is.
    const outcome = { slot: write, value: current, standIns: item && !stale ? [...same, itemName(item)] : same }
    outcomes.set(slotKey(write), outcome)

    const problem = value === undefined ? 'a key cannot be removed' : valueProblem(map, id, value)
    if (value === undefined && stale) refuse(write, conflict(write))
    else if (problem) refuse(write, fail('invalid', `Invalid value in ${map}: ${problem}.`))
    else if (current !== undefined && isSameValue(map, current, value)) outcome.standIns = [...same, itemName(item)]
    else proposed.set({ map, id, before: current, after: value as Value }, { write, outcome, stale })
  }

  const fresh = [...proposed].filter(([, { stale }]) => !stale).map(([change]) => change)
  const violations = findViolations(scene, fresh, guard)
  for (const [change, { write, outcome, stale }] of proposed) {
    const reason = stale ? conflict(write) : violations.get(change)
    if (reason) refuse(write, reason)
    else Object.assign(outcome, { value: change.after, standIns: [itemName(write.item)] })
  }
  const accepted = fresh.filter((change) => !violations.has(change))
  return { accepted, refusals, outcomes: [...outcomes.values()] }
}

/** Says whether it had to write. */
function enforce(doc: Y.Doc, { slot: { map, id }, value }: Outcome): boolean {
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
