import type { Change, EntityId, Model } from '@manyhands/protocol'
import {
  assetOf,
  besidePrefab,
  Follower,
  findViolations,
  fold,
  followsPrefabsModel,
  type Guard,
  isNoModel,
  olderVersionsOf,
  retireLeftovers,
  type Scene,
  type SceneView,
  WithParts,
} from '@manyhands/scene'
import type { Upkept } from '../../rooms/elsewhere/upkeep.ts'

export const FOLLOWED_FILES = 'Brought placed models up to date with their files'

/** The hashes of a placement's current file, and of those that its parts are of. */
export const filesFor = (view: SceneView, root: EntityId) =>
  [assetOf(view, root)?.hash ?? [], olderVersionsOf(view, root)].flat()

/** What to write for some placements. A model in a prefab follows its file there, and the prefab's instances follow that. */
export function followFiles(
  scene: Scene,
  guard: Guard,
  roots: readonly EntityId[],
  fileOf: (hash: string) => Model | undefined,
): { changes: Change[]; result: Upkept } {
  const view = new WithParts(scene)
  const followers = new Map<string, Follower>()
  const result: Upkept = { held: [], problems: [] }
  const followerTo = (next: Model) => {
    const olders = roots
      .filter((root) => assetOf(view, root)?.hash === next.hash)
      .flatMap((root) => olderVersionsOf(view, root))
    return new Follower(
      view,
      next,
      [...new Set(olders)].flatMap((hash) => fileOf(hash) ?? []),
    )
  }

  const changes = roots.flatMap((root) => {
    const next = fileOf(assetOf(view, root)?.hash ?? '')
    const follower = next && (followers.get(next.hash) ?? followerTo(next))
    if (next && follower) followers.set(next.hash, follower)
    const all = isNoModel(view, root) ? retireLeftovers(view, root) : (follower?.follow(root) ?? [])
    const own = fold(scene, followsPrefabsModel(view, root) ? besidePrefab(view, root, all) : all)
    const violations = [...findViolations(scene, own, guard).values()]
    if (violations.some(({ code }) => code === 'locked')) result.held.push(root)
    else if (violations[0]) result.problems.push(`${root}: ${violations[0].message}`)
    return violations.length > 0 ? [] : own
  })
  return { changes, result }
}
