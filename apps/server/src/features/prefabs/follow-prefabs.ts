import type { Change } from '@manyhands/protocol'
import { type Behind, draftOf, findViolations, follow, type Guard, type Scene } from '@manyhands/scene'
import type { Upkept } from '../../rooms/elsewhere/upkeep.ts'

export const FOLLOWED_PREFABS = 'Brought instances up to date with their prefabs'

/** What to write for some instances. */
export function followPrefabs(scene: Scene, guard: Guard, behind: Behind): { changes: Change[]; result: Upkept } {
  const draft = draftOf(scene, [])
  const held = follow(draft, behind, guard)
  const { changes } = draft
  const [violation] = draft.failure ? [draft.failure] : findViolations(scene, changes, guard).values()
  return { changes: violation ? [] : changes, result: { held, problems: violation ? [violation.message] : [] } }
}
