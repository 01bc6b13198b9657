import { type Change, valueProblem } from '@manyhands/protocol'
import { Draft } from './draft.ts'
import { mergeValue } from './fields.ts'
import { follow, instancesBehind } from './instances/follow.ts'
import { NO_LOCKS } from './lock-table.ts'
import { findViolations } from './rules.ts'
import { changesParent } from './step.ts'
import type { SceneView } from './walk.ts'

/**
 * What to show of some people's previews, over a scene that may have changed since they were made. Each shows only the
 * fields that it changes. No server has judged them, so one that would break the scene is left out.
 */
export function combinePreviews(scene: SceneView, previews: Iterable<readonly Change[]>): Change[] {
  const draft = new Draft(scene)
  for (const preview of previews) {
    if (preview.some(isUnfit)) continue
    const changes = preview.flatMap(({ map, id, before: base, after: ours }): Change[] => {
      const theirs = draft.value(map, id)
      if (base !== undefined && theirs === undefined) return []
      return [{ map, id, before: theirs, after: mergeValue(map, { base, ours, theirs }, 'ours').value }]
    })
    if (findViolations(draft, changes, NO_LOCKS).size === 0) for (const change of changes) draft.pencil(change)
  }
  follow(draft, instancesBehind(draft, draft.changes))
  return draft.changes
}

const isUnfit = (change: Change) =>
  [change.before, change.after].some((value) => value !== undefined && valueProblem(change.map, change.id, value)) ||
  // With someone's real reparent, it could close a cycle.
  (change.before !== undefined && changesParent(change))
