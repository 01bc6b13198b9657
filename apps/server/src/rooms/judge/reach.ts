import type { Asset, Change, EntityId, Reference } from '@manyhands/protocol'
import { changesParent, countFollowing, isDeletion, placementsOf, type Scene } from '@manyhands/scene'

/** Passing an entity on a walk is this much of the work of judging a value. */
const PASSING = 1 / 5

/**
 * Whether changes are as much work as writing over `most` values. A few bytes can be: deleting a district, or changing a
 * prefab, a component type or a model's file. They need not be valid.
 */
export function reachesOver(most: number, scene: Scene, changes: readonly Change[]) {
  const countUsers = (reference: Reference) => scene.referrers(reference).length
  let left = most - changes.length

  function walk(root: EntityId, cost: number) {
    const found = [root]
    for (const parent of found) {
      for (const id of scene.allChildrenOf(parent)) {
        left -= cost
        if (left < 0) return
        found.push(id)
      }
    }
  }

  for (const change of changes) {
    if (left < 0) break
    const { map, id, after } = change
    if (map === 'trashed' || changesParent(change)) walk(id, isDeletion(change) ? 1 : PASSING)
    else if (map === 'prefabParts') left -= countFollowing(scene, [change])
    else if (map === 'componentTypes') left -= countUsers({ to: map, id })
    else if (map === 'assets' && (after as Asset | undefined)?.hash !== scene.value(map, id)?.hash) {
      for (const root of placementsOf(scene, id)) if (left >= 0) left -= 1 + countUsers({ to: 'entity', id: root })
    }
  }
  return left < 0
}
