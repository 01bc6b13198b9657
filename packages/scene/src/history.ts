import { fail, type Result, slotKey } from '@manyhands/protocol'
import { writeIfUnchanged } from './commands/write-values.ts'
import type { Command, Plan } from './plan.ts'
import { invert, type Step } from './step.ts'

const MAX_STEPS = 1_000

/**
 * One person's undo and redo. `Y.UndoManager` would pass over a step that someone has overwritten and silently undo
 * an unrelated one; here such a step is reported and used up, and nothing else happens.
 */
export class History {
  readonly #stacks: Record<'undo' | 'redo', Step[]> = { undo: [], redo: [] }
  readonly #plan: (command: Command) => Plan
  readonly #write: (step: Step) => void

  constructor(plan: (command: Command) => Plan, write: (step: Step) => void) {
    this.#plan = plan
    this.#write = write
  }

  record(step: Step) {
    this.#stacks.redo = []
    if (this.#stacks.undo.push(step) > MAX_STEPS) this.#stacks.undo.shift()
  }

  /** Forgets the changes of a step that the server refused: there is nothing of them to undo. */
  forget(step: Step, refusedSlots: ReadonlyMap<string, unknown>) {
    for (const stack of Object.values(this.#stacks)) {
      const index = stack.lastIndexOf(step)
      if (index < 0) continue
      const changes = step.changes.filter((change) => !refusedSlots.has(slotKey(change)))
      stack.splice(index, 1, ...(changes.length > 0 ? [{ ...step, changes }] : []))
    }
  }

  /** The label of the step that would be taken back or made again. */
  next(direction: 'undo' | 'redo'): string | undefined {
    return this.#stacks[direction].at(-1)?.label
  }

  travel(direction: 'undo' | 'redo'): Result {
    const step = this.#stacks[direction].at(-1)
    if (!step) return fail(`nothing-to-${direction}`, `There is nothing to ${direction}.`)

    const planned = this.#plan(writeIfUnchanged(step.label, invert(step)))
    // A lock will end, so the step is kept for another try. One that can never apply must not block those before it.
    if (planned.ok || planned.code === 'conflict' || planned.code === 'cycle') this.#stacks[direction].pop()
    if (!planned.ok) return planned

    this.#stacks[direction === 'undo' ? 'redo' : 'undo'].push(planned.step)
    this.#write(planned.step)
    return planned.result
  }
}
