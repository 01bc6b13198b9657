import { decodeClientMessage, type Edit } from '@manyhands/protocol'
import { stepsAfter, takeSteps } from '../judge/take-steps.ts'
import { type AskRoom, type EditOrder, prepareEdit } from './prepared-edit.ts'

export const JUDGING = {
  /** `message` is an edit as it came over the socket. The room tells how many of its writer's steps it has taken. */
  steps({ order, message }: { order: EditOrder; message: Uint8Array }, ask: AskRoom<number>) {
    const edit = decodeClientMessage(message) as Edit
    return prepareEdit(order, ask, (scene, guard, taken) => {
      const { changes, outcomes } = takeSteps(scene, stepsAfter(taken, edit), guard)
      return { changes, result: { outcomes, through: edit.first + edit.steps.length - 1 } }
    })
  },
}
