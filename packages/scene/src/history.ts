import { bySlot, fail, type Result, type SlotMap } from '@manyhands/protocol'
import { writeIfUnchanged } from './commands/write-values.ts'
import type { Command, Plan } from './plan.ts'
import { invert, joinSteps, type Step } from './step.ts'

const MAX_STEPS = 1_000

/** What one key press takes back. Its steps are kept apart, because the server accepts or refuses each by itself. */
interface Entry {
  steps: Step[]
}

/** The first step of a gesture that is still going on. */
export interface OpenStep {
  /** Ends the gesture, and leaves its steps in the history. */
  close(): void
  /** Takes it back as if it had never been: it leaves nothing to redo, and what could be redone before still can. */
  retract(): Result
}

/**
 * One person's undo and redo. `Y.UndoManager` would pass over a step that someone has overwritten and silently undo
 * an unrelated one; here such a step is reported and used up, and nothing else happens.
 */
export class History {
  readonly #stacks: Record<'undo' | 'redo', Entry[]> = { undo: [], redo: [] }
  readonly #plan: (command: Command) => Plan
  readonly #write: (step: Step) => void
  #open: Entry | undefined
  /** The entry last recorded, and the redos that it put an end to. */
  #displaced: { by: Entry; redo: Entry[] } | undefined

  constructor(plan: (command: Command) => Plan, write: (step: Step) => void) {
    this.#plan = plan
    this.#write = write
  }

  record(step: Step) {
    const { undo, redo } = this.#stacks
    this.#stacks.redo = []
    if (this.#open && this.#open === undo.at(-1) && carriesOn(this.#open, step)) {
      this.#open.steps.push(step)
      return
    }
    const entry = { steps: [step] }
    this.#displaced = { by: entry, redo }
    if (undo.push(entry) > MAX_STEPS) undo.shift()
  }

  /** Keeps the latest step open: until it is closed, steps that only change values that it wrote are joined to it. */
  keepOpen(): OpenStep {
    const entry = this.#stacks.undo.at(-1)
    this.#open = entry
    const close = () => {
      if (this.#open === entry) this.#open = undefined
    }
    return {
      close,
      retract: () => {
        close()
        return this.#retract(entry)
      },
    }
  }

  /** Forgets the changes of a step that the server refused: there is nothing of them to undo. */
  forget(step: Step, refusedSlots: SlotMap<unknown>) {
    for (const stack of Object.values(this.#stacks)) {
      const entry = stack.findLast(({ steps }) => steps.includes(step))
      if (!entry) continue
      const changes = step.changes.filter((change) => !refusedSlots.has(change))
      entry.steps.splice(entry.steps.indexOf(step), 1, ...(changes.length > 0 ? [{ ...step, changes }] : []))
      if (entry.steps.length === 0) stack.splice(stack.lastIndexOf(entry), 1)
    }
  }

  /** The label of the step that would be taken back or made again. */
  next(direction: 'undo' | 'redo'): string | undefined {
    return this.#stacks[direction].at(-1)?.steps[0]?.label
  }

  travel(direction: 'undo' | 'redo'): Result {
    const entry = this.#stacks[direction].at(-1)
    if (!entry) return nothingTo(direction)

    const planned = this.#planReversal(entry)
    // A lock will end, so the step is kept for another try. One that can never apply must not block those before it.
    if (planned.ok || planned.code === 'conflict' || planned.code === 'cycle') this.#stacks[direction].pop()
    if (!planned.ok) return planned

    this.#stacks[direction === 'undo' ? 'redo' : 'undo'].push({ steps: [planned.step] })
    this.#write(planned.step)
    return planned.result
  }

  #retract(entry: Entry | undefined): Result {
    const { undo, redo } = this.#stacks
    if (!entry || !undo.includes(entry)) return nothingTo('undo')
    const planned = this.#planReversal(entry)
    if (!planned.ok) return planned

    undo.splice(undo.indexOf(entry), 1)
    if (this.#displaced?.by === entry && redo.length === 0) this.#stacks.redo = this.#displaced.redo
    this.#write(planned.step)
    return planned.result
  }

  #planReversal({ steps }: Entry): Plan {
    const step = steps.reduce(joinSteps)
    return this.#plan(writeIfUnchanged(step.label, invert(step)))
  }
}

const nothingTo = (direction: 'undo' | 'redo') => fail(`nothing-to-${direction}`, `There is nothing to ${direction}.`)

function carriesOn({ steps }: Entry, { changes }: Step) {
  const written = bySlot(steps.flatMap((step) => step.changes))
  return changes.every((change) => written.has(change))
}
