import type { Edit, MessageOf, Outcome } from '@manyhands/protocol'
import { ManyhandsError } from '@manyhands/protocol'
import { MAX_RECEIPTS, type Receipt } from '../storage/document-store.ts'

/** A client that reads its acknowledgements never comes near this. */
const MAX_UNHEARD_OUTCOMES = 10_000

/** The steps of one edit, from `first` through the last. */
export type Span = Pick<Edit, 'writer' | 'first' | 'settled'> & { through: number }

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

  /** The number of the last step that has been taken of an edit's writer. */
  taken({ writer, first, settled }: Omit<Span, 'through'>) {
    const { through = 0, outcomes = [] } = this.#byWriter.get(writer) ?? {}
    if (first > through && outcomes.filter(({ step }) => step > settled).length > MAX_UNHEARD_OUTCOMES) {
      throw new ManyhandsError('too-fast', 'Too many refusals are on their way. Connect again; nothing is lost.')
    }
    return through
  }

  /** Takes note that all of an edit's steps have been taken. Gives what is to be stored, if that is news. */
  note({ writer, settled, through }: Span, fresh: readonly Outcome[]): Receipt | undefined {
    const last = this.#byWriter.get(writer)
    if (last && last.through >= through) return undefined
    const earlier = last?.outcomes.filter(({ step }) => step > settled) ?? []
    const receipt = { writer, through, outcomes: [...earlier, ...fresh] }
    this.#byWriter.delete(writer)
    this.#byWriter.set(writer, receipt)
    if (this.#byWriter.size > MAX_RECEIPTS) this.#byWriter.delete(this.#byWriter.keys().next().value ?? writer)
    return receipt
  }

  answerTo({ writer, first, through }: Span): MessageOf<'saved'> {
    const outcomes = this.#byWriter.get(writer)?.outcomes.filter(({ step }) => step >= first && step <= through) ?? []
    return { type: 'saved', writer, through, outcomes }
  }
}
