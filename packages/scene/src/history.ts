import { bySlot, type Change, fail, MAP_NAMES, type MergeConflict, type Result } from '@manyhands/protocol'
import { reasonFor } from './merge/conflicts.ts'
import { NetChanges } from './merge/net-changes.ts'
import { OthersWork } from './merge/others.ts'
import { takeBack } from './merge/take-back.ts'
import { type Command, overwrite, type Plan } from './plan.ts'
import type { ChangeDetails, Scene, SceneChange } from './scene.ts'
import { entitiesOf, isRevival, type Step } from './step.ts'

const MAX_STEPS = 1_000

type Direction = 'undo' | 'redo'

/** What one key press takes back. Its steps are kept apart, because the server accepts or refuses each by itself. */
interface Entry {
  steps: Step[]
  /** When it began, among other people's changes. */
  tick: number
}

/** The first step of a gesture that is still going on. */
export interface OpenStep {
  /** Ends the gesture, and leaves its steps in the history. */
  close(): void
  /** Takes it back as if it had never been: it leaves nothing to redo, and what could be redone before still can. */
  retract(): Result
}

interface Host {
  plan(command: Command): Plan
  write(step: Step): void
  /** Who made the change that is coming in from the server, if that is known. */
  author(): string | undefined
}

/**
 * One person's undo and redo. `Y.UndoManager` would pass over a step that someone has overwritten and silently undo
 * an unrelated one; here such a step is reported and used up, and nothing else happens.
 */
export class History {
  readonly #stacks: Record<Direction, Entry[]> = { undo: [], redo: [] }
  readonly #scene: Scene
  readonly #host: Host
  readonly #others = new OthersWork()
  /** Such as the end of a drag of copies, which brings them back only in case the server has taken them. */
  readonly #moot = new WeakSet<Change>()
  #tick = 0
  #isWatching = false
  #open: Entry | undefined
  /** The entry last recorded, and the redos that it put an end to. */
  #displaced: { by: Entry; redo: Entry[] } | undefined

  constructor(scene: Scene, host: Host) {
    this.#scene = scene
    this.#host = host
  }

  /** For a step that the scene has yet to show. */
  record(step: Step) {
    // What happened before my first step is of no account, and a viewer makes none.
    if (!this.#isWatching) this.#scene.onChange((change, details) => this.#watch(change, details))
    this.#isWatching = true
    for (const change of step.changes)
      if (isRevival(change) && !this.#scene.value('trashed', change.id)) this.#moot.add(change)
    const { undo, redo } = this.#stacks
    this.#stacks.redo = []
    if (this.#open && this.#open === undo.at(-1) && carriesOn(this.#open, step)) {
      this.#open.steps.push(step)
      return
    }
    const entry = { steps: [step], tick: this.#tick }
    this.#displaced = { by: entry, redo }
    if (undo.push(entry) > MAX_STEPS) undo.shift()
  }

  /** Keeps the latest step open: until it is closed, steps that change only its entities are joined to it. */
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

  /** The server took only these of a step's changes. There is nothing of the others to undo. */
  amend(step: Step, changes: Change[]) {
    for (const stack of Object.values(this.#stacks)) {
      const entry = stack.findLast(({ steps }) => steps.includes(step))
      if (!entry) continue
      entry.steps.splice(entry.steps.indexOf(step), 1, ...(changes.length > 0 ? [{ ...step, changes }] : []))
      if (entry.steps.length === 0) stack.splice(stack.lastIndexOf(entry), 1)
    }
  }

  /** The label of the step that would be taken back or made again. */
  next(direction: Direction): string | undefined {
    return this.#stacks[direction].at(-1)?.steps[0]?.label
  }

  travel(direction: Direction): Result {
    const entry = this.#stacks[direction].at(-1)
    if (!entry) return nothingTo(direction)

    const planned = this.#planTakeBack(entry)
    // A lock or a pin can end, so the step is kept for another try. One that can never apply must not block the rest.
    if (planned.ok || ['conflict', 'cycle', 'invalid'].includes(planned.code)) this.#stacks[direction].pop()
    if (!planned.ok) return planned

    this.#stacks[direction === 'undo' ? 'redo' : 'undo'].push({ steps: [planned.step], tick: this.#tick })
    this.#host.write(planned.step)
    return planned.result
  }

  #retract(entry: Entry | undefined): Result {
    const { undo, redo } = this.#stacks
    if (!entry || !undo.includes(entry)) return nothingTo('undo')
    const planned = this.#planTakeBack(entry)
    if (!planned.ok) return planned

    undo.splice(undo.indexOf(entry), 1)
    if (this.#displaced?.by === entry && redo.length === 0) this.#stacks.redo = this.#displaced.redo
    this.#host.write(planned.step)
    return planned.result
  }

  #planTakeBack({ steps, tick }: Entry): Plan {
    const [scene, others] = [this.#scene.withoutPreviews, this.#others]
    const { changes, conflicts, reversed } = takeBack(scene, {
      ours: new NetChanges(steps.map((step) => step.changes.filter((change) => !this.#moot.has(change)))),
      seen: { parents: steps.flatMap((step) => step.seen.parents ?? []) },
      others,
      sinceTick: tick,
      havePinned: (id) => others.hasChanged({ map: 'pinned', id }, tick),
    })

    const explain = (conflict: MergeConflict) =>
      reasonFor(scene, conflict, bySlot(reversed).get(conflict), 'It would have gone back to').message
    const pin = conflicts.find(({ kind }) => kind === 'pinned')
    const why = () => (conflicts[0] ? explain(conflicts[0]) : 'Someone else has already taken this back.')
    const isMoot = changes.length === 0 || (conflicts.length > 0 && changes.every(({ map }) => map === 'prefabLinks'))
    const refusal = pin ? fail('locked', explain(pin)) : isMoot && fail('conflict', why())
    const command = overwrite(steps[0]?.label ?? '', changes)
    return this.#host.plan({
      label: command.label,
      isTakeBack: true,
      apply: (draft) => refusal || { ...command.apply(draft), skipped: entitiesOf(conflicts) },
    })
  }

  #watch(change: SceneChange, { isPending, isPreview, arrivals }: ChangeDetails) {
    if (isPreview) return
    if (isPending) {
      for (const id of change.pinned) this.#others.forget({ map: 'pinned', id })
      return
    }
    const mark = { tick: ++this.#tick, by: this.#host.author() }
    for (const map of MAP_NAMES) for (const id of change[map]) this.#others.note({ map, id }, mark)
    for (const id of arrivals) this.#others.noteArrival(id, mark.tick)
  }
}

const nothingTo = (direction: Direction) => fail(`nothing-to-${direction}`, `There is nothing to ${direction}.`)

function carriesOn({ steps }: Entry, { changes }: Step) {
  const written = new Set(steps.flatMap((step) => step.changes).map(({ id }) => id))
  return changes.every(({ id }) => written.has(id))
}
