import type { Edit, MessageOf, Outcome } from '@manyhands/protocol'
import { ManyhandsError } from '@manyhands/protocol'
import { MAX_RECEIPTS, type Receipt } from '../storage/document-store.ts'

/** A client that reads its acknowledgements never comes near this. */
const MAX_UNHEARD_OUTCOMES = 10_000

/**
 * How far each writer's steps have been taken, and what became of those whose answers they may not have heard.
 * It is stored with the edits, so a step is taken once and answered truly, whatever is lost on the way back.
 */
export class Receipts {
  /** The least recent first. */
  readonly #byWriter: Map<string, Receipt>

  constructor(stored: readonly Receipt[]) {
    this.#byWriter = new Map(stored.map((receipt) => [receipt.writer, receipt]))
  }

  /** Those of an edit's steps that have not been taken before, with their numbers. */
  newSteps({ writer, first, settled, steps }: Edit) {
    const { through = 0, outcomes = [] } = this.#byWriter.get(writer) ?? {}
    const fresh = steps.map((step, at) => ({ ...step, number: first + at })).filter(({ number }) => number > through)
    if (fresh.length > 0 && outcomes.filter(({ step }) => step > settled).length > MAX_UNHEARD_OUTCOMES) {
      throw new ManyhandsError('too-fast', 'Too many refusals are on their way. Connect again; nothing is lost.')
    }
    return fresh
  }

  /** Takes note that all of an edit's steps have been taken. Gives what is to be stored. */
  note({ writer, first, settled, steps }: Edit, fresh: readonly Outcome[]): Receipt {
    const earlier = this.#byWriter.get(writer)?.outcomes.filter(({ step }) => step > settled) ?? []
    const receipt = { writer, through: first + steps.length - 1, outcomes: [...earlier, ...fresh] }
    this.#byWriter.delete(writer)
    this.#byWriter.set(writer, receipt)
    if (this.#byWriter.size > MAX_RECEIPTS) this.#byWriter.delete(this.#byWriter.keys().next().value ?? writer)
    return receipt
  }

  answerTo({ writer, first, steps }: Edit): MessageOf<'saved'> {
    const through = first + steps.length - 1
    const outcomes = this.#byWriter.get(writer)?.outcomes.filter(({ step }) => step >= first && step <= through) ?? []
    return { type: 'saved', writer, through, outcomes }
  }
}
