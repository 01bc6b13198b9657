import { bySlot, type MessageOf, type Reason, SlotMap } from '@manyhands/protocol'
import { type Change, describe, isSameValue, type Scene, type Step } from '@manyhands/scene'

export interface Entry {
  edit: number
  step: Step
  /** Where the keeper has it. */
  key?: string
}

/** The writes that are not in the scene, by slot. */
export type Losses = SlotMap<{ change: Change; reason: Reason }>

/** My steps that the server has not yet acknowledged. */
export class Ledger {
  /** The number of my latest edit. */
  latest = 0
  readonly #scene: Scene
  #entries: Entry[] = []
  /** For each slot, the latest edit to write it, as far as `#indexed`. Kept up only while some write is in doubt. */
  #lastWriters = new SlotMap<number>()
  #indexed = 0

  constructor(scene: Scene) {
    this.#scene = scene
  }

  get isEmpty() {
    return this.#entries.length === 0
  }

  add(step: Step, key?: string) {
    this.#entries.push({ edit: ++this.latest, step, key })
  }

  /**
   * What to write so that a fresh document has my steps too. A value that is none of those that I found or wrote is
   * someone else's newer work: it stays, and `settle` reports it.
   */
  replay(): Change[] {
    const changes = changesIn(this.#entries)
    const stands = ({ map, id }: Change, value: unknown) => isSameValue(map, value, this.#scene.value(map, id))
    // One of a flag's two values is bound to match once I have toggled it twice, so only the first that I found counts.
    const firsts = bySlot(changes.toReversed())
    const counts = (change: Change) => typeof change.after !== 'boolean' || firsts.get(change) === change
    const mine = bySlot(changes.filter((change) => counts(change) && stands(change, change.before)))
    return bySlot(changes)
      .values()
      .filter((last) => mine.has(last) && !stands(last, last.after))
  }

  /** Strikes off the steps up to an acknowledged edit, and finds which of their writes are not in the scene. */
  settle(receipt: MessageOf<'saved'>) {
    const later = this.#entries.findIndex((entry) => entry.edit > receipt.edit)
    const settled = this.#entries.slice(0, later < 0 ? undefined : later)
    const refusalCount = receipt.refusals.length + (receipt.earlier?.refusals.length ?? 0)
    const allStand = refusalCount === 0 && settled.every(({ step }) => step.changes.every(this.#stands))
    const refused: Losses = allStand ? new SlotMap() : this.#lossesIn(settled, receipt)
    this.#entries.splice(0, settled.length)
    if (this.isEmpty) this.#lastWriters = new SlotMap()
    return { settled, refused }
  }

  readonly #stands = ({ map, id, after }: Change) => isSameValue(map, this.#scene.value(map, id), after)

  #lossesIn(settled: readonly Entry[], { edit, refusals, earlier }: MessageOf<'saved'>): Losses {
    this.#index()
    const [reasons, earlierReasons] = [bySlot(refusals), bySlot(earlier?.refusals ?? [])]
    const losses: Losses = new SlotMap()
    for (const last of bySlot(changesIn(settled)).values()) {
      const lastWriter = this.#lastWriters.get(last) ?? 0
      let reason: Reason | undefined = reasons.get(last)
      if (lastWriter <= edit) {
        const repeated = earlierReasons.get(last)
        if (repeated && repeated.edit >= lastWriter) reason ??= repeated
        if (!earlier || lastWriter <= earlier.after) reason ??= this.#unreportedLoss(last)
      }
      if (reason) losses.set(last, { change: last, reason })
    }
    return losses
  }

  #index() {
    const from = this.#entries.findLastIndex(({ edit }) => edit <= this.#indexed) + 1
    for (const { edit, step } of this.#entries.slice(from)) {
      for (const change of step.changes) this.#lastWriters.set(change, edit)
    }
    this.#indexed = this.latest
  }

  /** Where the server has no record, as after a restart, only the scene itself can show that a write did not stand. */
  #unreportedLoss(change: Change): Reason | undefined {
    if (this.#stands(change)) return undefined
    return {
      code: 'conflict',
      message: `${describe(this.#scene, change.id)} was changed by someone else while you were away.`,
    }
  }
}

const changesIn = (entries: readonly Entry[]) => entries.flatMap(({ step }) => step.changes)
