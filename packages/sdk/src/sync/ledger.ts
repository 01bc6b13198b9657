import { bySlot, type MessageOf, type Reason, SlotMap, slotKey } from '@manyhands/protocol'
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
    // One of a flag's two values is bound to match once I have toggled it twice, so only the first that I found counts.
    const firsts = bySlot(changes.toReversed())
    const counts = (change: Change) => typeof change.after !== 'boolean' || firsts.get(change) === change
    const mine = bySlot(changes.filter((change) => counts(change) && stands(change, change.before)))
    return bySlot(changes)
      .values()
      .filter((last) => mine.has(last) && !stands(last, last.after))
  }

  /** Strikes off the steps up to an acknowledged edit, and finds which of their writes are not in the scene. */
  settle({ edit, refusals, earlier }: MessageOf<'saved'>) {
    const later = this.#entries.findIndex((entry) => entry.edit > edit)
    const settled = this.#entries.splice(0, later < 0 ? this.#entries.length : later)
    const [reasons, earlierReasons] = [bySlot(refusals), bySlot(earlier?.refusals ?? [])]

    const refused = new Map<string, { change: Change; reason: Reason }>()
    for (const last of bySlot(changesIn(settled)).values()) {
      const lastWriter = this.#lastWriters.get(last) ?? 0
      let reason: Reason | undefined = reasons.get(last)
      if (lastWriter <= edit) {
        this.#lastWriters.delete(last)
        const repeated = earlierReasons.get(last)
        if (repeated && repeated.edit >= lastWriter) reason ??= repeated
        if (!earlier || lastWriter <= earlier.after) reason ??= this.#unreportedLoss(last)
      }
      if (reason) refused.set(slotKey(last), { change: last, reason })
    }
    return { settled, refused }
  }

  /** Where the server has no record, as after a restart, only the scene itself can show that a write did not stand. */
  #unreportedLoss({ map, id, after }: Change): Reason | undefined {
    if (isSameValue(map, this.#scene.value(map, id), after)) return undefined
    return {
      code: 'conflict',
      message: `${describe(this.#scene, id)} was changed by someone else while you were away.`,
    }
  }
}

const changesIn = (entries: readonly Entry[]) => entries.flatMap(({ step }) => step.changes)
