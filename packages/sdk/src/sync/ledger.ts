import { bySlot, type Reason, type Refusal, SlotMap, slotKey } from '@manyhands/protocol'
import { type Change, describe, isSameValue, type Scene, type Step } from '@manyhands/scene'

export interface Entry {
  edit: number
  step: Step
  /** Where the keeper has it. */
  key?: string
}

/** My steps that the server has not yet acknowledged. */
export class Ledger {
  /** The number of my latest edit. */
  latest = 0
  readonly #scene: Scene
  #entries: Entry[] = []
  /** For each slot in the ledger, the latest edit to write it. */
  readonly #lastWriters = new SlotMap<number>()

  constructor(scene: Scene) {
    this.#scene = scene
  }

  get isEmpty() {
    return this.#entries.length === 0
  }

  add(step: Step, key?: string) {
    this.#entries.push({ edit: ++this.latest, step, key })
    for (const change of step.changes) this.#lastWriters.set(change, this.latest)
  }

  /**
   * What to write so that a fresh document has my steps too. A value that is none of those that I found or wrote is
   * someone else's newer work: it stays, and `settle` reports it.
   */
  replay(): Change[] {
    const changes = changesIn(this.#entries)
    const stands = ({ map, id }: Change, value: unknown) => isSameValue(map, value, this.#scene.value(map, id))
    const mine = bySlot(changes.filter((change) => stands(change, change.before)))
    return bySlot(changes)
      .values()
      .filter((last) => mine.has(last) && !stands(last, last.after))
  }

  /** Strikes off the steps up to an acknowledged edit, and finds which of their writes are not in the scene. */
  settle(edit: number, refusals: readonly Refusal[]) {
    const later = this.#entries.findIndex((entry) => entry.edit > edit)
    const settled = this.#entries.splice(0, later < 0 ? this.#entries.length : later)
    const reasons = bySlot(refusals)

    const refused = new Map<string, { change: Change; reason: Reason }>()
    for (const last of bySlot(changesIn(settled)).values()) {
      const isLatest = (this.#lastWriters.get(last) ?? 0) <= edit
      if (isLatest) this.#lastWriters.delete(last)
      const reason = reasons.get(last) ?? (isLatest ? this.#unreportedLoss(last) : undefined)
      if (reason) refused.set(slotKey(last), { change: last, reason })
    }
    return { settled, refused }
  }

  /** A refusal can go down with its connection. The scene itself then shows that the write did not stand. */
  #unreportedLoss({ map, id, after }: Change): Reason | undefined {
    if (isSameValue(map, this.#scene.value(map, id), after)) return undefined
    return {
      code: 'conflict',
      message: `${describe(this.#scene, id)} was changed by someone else while you were away.`,
    }
  }
}

const changesIn = (entries: readonly Entry[]) => entries.flatMap(({ step }) => step.changes)
