import { type Change, type Edit, MAP_NAMES, type Outcome, type SentStep } from '@manyhands/protocol'
import { type Guard, judgeStep, NetChanges, type Scene, withoutUndone } from '@manyhands/scene'

const MANY_CHANGES = 5_000

/** Written entity by entity, all the maps would grow their tables in the same slice of whoever applies the update. */
const mapByMap = (changes: readonly Change[]) => MAP_NAMES.flatMap((name) => changes.filter(({ map }) => map === name))

/** Those of an edit's steps that come after a number, with their own. */
export const stepsAfter = (taken: number, { first, steps }: Edit) =>
  steps.map((step, at) => ({ ...step, number: first + at })).filter(({ number }) => number > taken)

/** Merges our own client's steps in turn, and writes them as one update. A refused value is never written at all. */
export function takeSteps(scene: Scene, steps: readonly (SentStep & { number: number })[], guard: Guard) {
  const outcomes: Outcome[] = []
  const written: Change[][] = []
  scene.transact(() => {
    for (const step of withoutUndone(steps)) {
      const { changes, ...outcome } = judgeStep(scene, step, guard)
      scene.write(changes.length > MANY_CHANGES ? mapByMap(changes) : changes)
      written.push(changes)
      if (outcome.conflicts.length + outcome.kept.length > 0) outcomes.push({ step: step.number, ...outcome })
    }
  })
  return { changes: written.length === 1 ? written.flat() : new NetChanges(written).all, outcomes }
}
