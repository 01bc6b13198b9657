import { fail } from '@manyhands/protocol'
import { reasonFor } from '../merge/conflicts.ts'
import { theirsFrom } from '../merge/seen.ts'
import { mergeWithVersions } from '../merge/versions.ts'
import { type Command, overwrite } from '../plan.ts'
import { entitiesOf, type Step } from '../step.ts'
import { describe, isAlive } from '../tree.ts'

/** Makes a step that the server refused once more. It wins on the fields that it changed, and brings back what it edits. */
export const applyAgain = (step: Step): Command => ({
  label: 'Apply again',
  isTakeBack: step.seen.takeBack !== undefined,
  apply(draft) {
    const { changes, conflicts } = mergeWithVersions(draft, step, theirsFrom(step.seen), 'ours')
    const broken = conflicts.find(({ kind }) => kind === 'rule')
    if (broken) return { ok: false, ...reasonFor(draft, broken, undefined, '') }
    overwrite(step.label, changes).apply(draft)

    const lost = conflicts.find(({ kind, id }) => kind === 'deleted' && !isAlive(draft, id))
    if (lost && changes.length === 0)
      return fail('not-found', `${describe(draft, lost.id)} can no longer be brought back.`)
    return { ok: true, ids: entitiesOf(step.changes) }
  },
})
