import { isDeepStrictEqual } from 'node:util'
import type { Change, RefusalCode, Slot } from '@manyhands/protocol'
import {
  allChangesOf,
  applyUpdate,
  clockOf,
  draftOf,
  type Guard,
  hasGaps,
  markAsLocal,
  type Scene,
  settle,
  type Write,
} from '@manyhands/scene'
import type * as Y from 'yjs'
import { decide } from './decide.ts'
import { StandIns } from './stand-ins.ts'

export interface Verdict {
  accepted: Change[]
  refusals: RefusalCode[]
  /** Whether the server wrote anything that the author lacks. */
  corrected: boolean
}

/**
 * For a stock client. Yjs cannot drop an update, as every later one by that client would wait on it, and it settles racing writes by
 * client id: a coin toss. So the update is applied whole, each write in it is accepted or refused, and the server
 * then writes whatever makes the document agree.
 *
 * If this throws, the document may be half changed and must be thrown away.
 */
export function judge(scene: Scene, update: Uint8Array, writes: readonly Write[], guard: Guard): Verdict {
  const { doc } = scene
  const standIns = new StandIns(doc)
  const { accepted, refusals, outcomes } = decide(scene, standIns, writes, guard)

  // What it writes to an instance becomes an override. If its instances cannot follow, the server tries again later.
  const settled = settle(scene, accepted, guard)
  const changes = settled.ok ? allChangesOf(settled) : accepted
  const further =
    changes === accepted ? [] : draftOf(draftOf(scene, accepted), [...takenBack(accepted), ...changes]).changes

  let corrected = further.length > 0
  // One transaction, because Yjs empties deleted items before it encodes one: refused values never leave the server.
  scene.trusting(() =>
    doc.transact((transaction) => {
      applyUpdate(doc, update)
      if (hasGaps(doc)) throw new Error('An update was only partly applied.')
      markAsLocal(transaction)

      const clockBefore = clockOf(doc, doc.clientID)
      for (const outcome of outcomes) {
        const { write } = outcome
        if (!outcome.standIns && standIns.isHolder(write, write.item ?? null)) continue
        corrected = enforce(doc, outcome) || corrected
        standIns.set(write, outcome.standIns ?? [write.item ?? null])
      }
      for (const write of further) enforce(doc, { write, value: write.after })
      corrected ||= clockOf(doc, doc.clientID) > clockBefore
    }),
  )
  return { accepted: changes, refusals, corrected }
}

const takenBack = (changes: readonly Change[]) => changes.map((change) => ({ ...change, after: change.before }))

/** Says whether it had to write. */
function enforce(doc: Y.Doc, { write: { map, id }, value }: { write: Slot; value: unknown }): boolean {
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
