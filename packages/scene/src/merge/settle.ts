// What every edit goes through, be it a command, a merged step or a stock client's update.
import type { Change, Failure } from '@manyhands/protocol'
import { Draft, draftOf } from '../draft.ts'
import { follow, hasPrefabs, instancesBehind } from '../instances/follow.ts'
import { type Marking, markOverrides } from '../instances/mark.ts'
import { changeListing } from '../library/listing.ts'
import type { Guard } from '../lock-table.ts'
import { isOfPart, partsOfPrefab } from '../prefabs/parts.ts'
import { findViolations } from '../rules.ts'
import type { SceneView } from '../walk.ts'
import { NetChanges } from './net-changes.ts'
import { keepOwnParts } from './own-parts.ts'

interface Settled {
  /** The edit, with its overrides recorded. */
  changes: Change[]
  /** What instances then take from their prefabs. */
  followed?: Change[]
}

export const allChangesOf = ({ changes, followed }: Settled) =>
  followed ? new NetChanges([changes, followed]).all : changes

/** For changes that break no rule. It fails if what follows from them would. */
export function settle(
  scene: SceneView,
  edit: Change[],
  guard: Guard,
  marking: Marking = {},
): ({ ok: true } & Settled) | Failure {
  if (!hasPrefabs(scene) && !edit.some(({ map }) => map === 'prefabs' || map === 'prefabLinks'))
    return { ok: true, changes: edit }
  const marked = draftOf(scene, edit)
  removeWholeOrNot(marked, edit)
  keepOwnParts(marked, edit)
  markOverrides(marked, marking)
  const { changes } = marked

  const draft = new Draft(marked)
  follow(draft, instancesBehind(marked, changes), guard)
  const followed = draft.changes
  const [violation] = draft.failure ? [draft.failure] : findViolations(marked, followed, guard).values()
  return violation ?? { ok: true, changes, ...(followed.length > 0 && { followed }) }
}

/** A prefab stays for as long as anything is an instance of it. One that goes takes all its parts along. */
function removeWholeOrNot(draft: Draft, edit: readonly Change[]) {
  let removed = edit.filter(({ map, after }) => map === 'prefabs' && after === undefined)
  const isUsed = ({ id }: Change) =>
    draft.referrers({ to: 'prefabs', id }).some((user) => {
      const owner = isOfPart(user) ? draft.value('prefabParts', user.id)?.prefab : undefined
      return owner === undefined || draft.value('prefabs', owner)
    })
  // One that stays needs those that are inside it.
  for (let used = removed.find(isUsed); used; used = removed.find(isUsed)) {
    draft.erase(used)
    changeListing(draft, used, { kept: undefined, removed: true })
    for (const id of partsOfPrefab(draft.base, used.id)) draft.erase({ map: 'prefabParts', id })
    removed = removed.filter((change) => change !== used)
  }
  for (const id of removed.flatMap((prefab) => partsOfPrefab(draft, prefab.id))) {
    draft.pencil({ map: 'prefabParts', id, after: undefined })
  }
}
