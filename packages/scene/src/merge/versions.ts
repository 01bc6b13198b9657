import type { Change, EntityId, MergeConflict, SentStep, Source } from '@manyhands/protocol'
import { assetOf, modelRootOf } from '../models/versions.ts'
import { idsOf, isAddition, isOfEntity } from '../step.ts'
import type { SceneView } from '../walk.ts'
import { withChanges } from '../with-changes.ts'
import { type Merged, merge, type Referee } from './merge.ts'
import type { Theirs } from './theirs.ts'

const hashIn = (source: Change['after']) => (source as Source | undefined)?.hash

/** A colleague's pose, name or property on a part is no reason to keep the part from following. */
const isStructural = ({ kind, map, field }: MergeConflict) =>
  kind !== 'field' || map === 'contents' || map === 'sources' || (map === 'placements' && field === undefined)

/**
 * `merge`, for changes that may be taken in part. A placed model goes from one version to another whole or not at all,
 * since half of that leaves parts that cannot be drawn. One that is left out is brought up to date by the server.
 */
export function mergeWithVersions(scene: SceneView, ours: SentStep, theirs: Theirs, winner: Referee): Merged {
  const merged = merge(scene, ours, theirs, winner)
  const added = idsOf(ours.changes, isAddition)
  const meant = withChanges(scene, ours.changes)
  const isRoot = (id: EntityId) => [scene, meant].some((each) => modelRootOf(each, id) === id)
  const changesVersion = ({ map, id, before, after }: Change) =>
    map === 'sources' && hashIn(before) !== hashIn(after) && !added.has(id) && isRoot(id)
  const roots = idsOf(ours.changes, changesVersion)
  if (roots.size === 0) return merged

  const rootOf = (id: EntityId) => modelRootOf(meant, id)
  const result = withChanges(scene, merged.changes)
  const troubled = new Set(merged.conflicts.filter(isStructural).map(({ id }) => rootOf(id)))
  // A part that has been purged since no longer says whose it was.
  const lacksParts = merged.conflicts.some(
    ({ kind, id }) => kind === 'deleted' && rootOf(id) === undefined && !scene.value('contents', id),
  )
  const isLeftOut = (root: EntityId) =>
    lacksParts || troubled.has(root) || assetOf(result, root)?.hash === assetOf(scene, root)?.hash
  const leftOut = new Set([...roots].filter(isLeftOut))
  if (leftOut.size === 0) return merged

  const purgedParts = idsOf(ours.changes, ({ map, id }) => map === 'sources' && !meant.value('contents', id))
  const isOfVersion = (change: Change) => {
    if (!isOfEntity(change)) return false
    if (purgedParts.has(change.id)) return true
    // A swap changes the root's content too.
    if (leftOut.has(change.id)) return change.map === 'sources' || change.map === 'contents'
    return leftOut.has(rootOf(change.id) ?? '')
  }
  return merge(scene, { ...ours, changes: ours.changes.filter((change) => !isOfVersion(change)) }, theirs, winner)
}
