import { decodeClientMessage, type Edit, type RefusalCode } from '@manyhands/protocol'
import type * as Y from 'yjs'
import { readChanges } from '../../storage/history-records.ts'
import { judge } from '../judge/judge.ts'
import { stepsAfter, takeSteps } from '../judge/take-steps.ts'
import { writesIn } from '../judge/writes-in.ts'
import { type AskRoom, type EditOrder, prepareEdit } from './prepared-edit.ts'

export interface Judged {
  /** The update was not taken, for want of this. */
  missing?: Y.ID
  /** How many writes were refused, for each reason. */
  refusals: Map<RefusalCode, number>
  corrected: boolean
}

export const JUDGING = {
  /** What an edit in the log did to some ids. */
  changesTo: ({ stored, ids }: { stored: Uint8Array; ids: Set<string> }) =>
    readChanges(stored).filter(({ id }) => ids.has(id)),

  /** `message` is an edit as it came over the socket. The room tells how many of its writer's steps it has taken. */
  steps({ order, message }: { order: EditOrder; message: Uint8Array }, ask: AskRoom<number>) {
    const edit = decodeClientMessage(message) as Edit
    return prepareEdit(order, ask, (scene, guard, taken) => {
      const { changes, outcomes } = takeSteps(scene, stepsAfter(taken, edit), guard)
      return { changes, result: { outcomes, through: edit.first + edit.steps.length - 1 } }
    })
  },

  /** A stock client's. The room tells which Yjs clients are other people's. */
  update: ({ order, update }: { order: EditOrder; update: Uint8Array }, ask: AskRoom<Set<number>>) =>
    prepareEdit<Set<number>, Judged>(order, ask, (scene, guard, others) => {
      const found = writesIn(scene.doc, update, (client) => others.has(client))
      const refusals = new Map<RefusalCode, number>()
      if ('missing' in found) return { changes: [], result: { missing: found.missing, refusals, corrected: false } }
      const verdict = judge(scene, update, found.writes, guard)
      for (const code of verdict.refusals) refusals.set(code, (refusals.get(code) ?? 0) + 1)
      return { changes: verdict.accepted, result: { refusals, corrected: verdict.corrected } }
    }),
}
