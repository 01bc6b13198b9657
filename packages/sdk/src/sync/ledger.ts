import { type Reason, type Refusal, slotKey } from '@manyhands/protocol'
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
  readonly #lastWriters = new Map<string, number>()

  constructor(scene: Scene) {
    this.#scene = scene
  }

  get isEmpty() {
    return this.#entries.length === 0
  }

  add(step: Step, key?: string) {
    this.#entries.push({ edit: ++this.latest, step, key })
    for (const change of step.changes) this.#lastWriters.set(slotKey(change), this.latest)
  }

  /**
   * What to write so that a fresh document has my steps too. A value that is none of those that I found or wrote is
   * someone else's newer work: it stays, and `settle` reports it.
   */
  replay(): Change[] {
    return [...bySlot(this.#entries).values()].flatMap(({ last, all }) => {
      const current = this.#scene.value(last.map, last.id)
      const mine = all.some(({ map, before }) => isSameValue(map, before, current))
      return mine && !isSameValue(last.map, last.after, current) ? [last] : []
    })
  }

  /** Strikes off the steps up to an acknowledged edit, and finds which of their writes are not in the scene. */
  settle(edit: number, refusals: readonly Refusal[]) {
    const later = this.#entries.findIndex((entry) => entry.edit > edit)
    const settled = this.#entries.splice(0, later < 0 ? this.#entries.length : later)
    const reasons = new Map(refusals.map(({ map, id, ...reason }) => [slotKey({ map, id }), reason]))

    const refused = new Map<string, { change: Change; reason: Reason }>()
    for (const [slot, { last }] of bySlot(settled)) {
      const isLatest = (this.#lastWriters.get(slot) ?? 0) <= edit
      if (isLatest) this.#lastWriters.delete(slot)
      const reason = reasons.get(slot) ?? (isLatest ? this.#unreportedLoss(last) : undefined)
      if (reason) refused.set(slot, { change: last, reason })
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

function bySlot(entries: readonly Entry[]) {
  const slots = new Map<string, { last: Change; all: Change[] }>()
  for (const change of entries.flatMap(({ step }) => step.changes)) {
    const all = slots.get(slotKey(change))?.all ?? []
    all.push(change)
    slots.set(slotKey(change), { last: change, all })
  }
  return slots
}
