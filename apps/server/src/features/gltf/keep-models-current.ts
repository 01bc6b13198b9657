import type { Change, EntityId, Model } from '@manyhands/protocol'
import {
  assetOf,
  besidePrefab,
  Follower,
  findBehind,
  findViolations,
  fold,
  followsPrefabsModel,
  formerModels,
  isNoModel,
  olderVersionsOf,
  retireLeftovers,
  unfold,
  WithParts,
} from '@manyhands/scene'
import { nextSlice } from '../../base/slices.ts'
import type { Room } from '../../rooms/room.ts'
import type { Log } from '../../rooms/settings.ts'

const CAUSE = 'Brought placed models up to date with their files'
const PLACEMENTS_PER_TURN = 100
const AGAIN_AFTER_MS = { lock: 250, failure: 5_000 }

/** Undefined if the scene has no such file. It may reject for a while, as when the converter is busy. */
export type DescribeFile = (hash: string) => Promise<Model | undefined>

/**
 * Gives each placed model the parts of its current file, where an edit could not: one placed offline during a
 * replacement, say, or while that was being undone. It is an edit of the server's own, made as soon as locks allow.
 */
export function keepModelsCurrent(room: Room, describe: DescribeFile, log: Log) {
  const { scene } = room
  const behind = new Set<EntityId>()
  /** Only while there is work, so that waiting for a lock reads no file again. */
  const files = new Map<string, Model | undefined>()
  let isWorking = false

  function note(edit?: readonly Change[]) {
    const unfolded = edit && unfold(edit)
    const { roots, records } = findBehind(new WithParts(scene), unfolded)
    if (records.length > 0) room.write(fold(scene, records), null, CAUSE)
    for (const root of [...roots, ...formerModels(new WithParts(scene), unfolded)]) behind.add(root)
    if (behind.size > 0 && !isWorking) work()
  }

  function unread(roots: readonly EntityId[]) {
    const view = new WithParts(scene)
    const hashesOf = (root: EntityId) => [assetOf(view, root)?.hash ?? [], olderVersionsOf(view, root)].flat()
    return roots.flatMap(hashesOf).find((hash) => !files.has(hash))
  }

  async function work() {
    isWorking = true
    let pauseMs = AGAIN_AFTER_MS.lock
    try {
      const roots = [...behind]
      for (let from = 0; from < roots.length; from += PLACEMENTS_PER_TURN) {
        if (from > 0) await nextSlice()
        const some = roots.slice(from, from + PLACEMENTS_PER_TURN)
        // People go on editing while a file is read, so what is needed is asked again each time.
        const next = () => room.withScene(() => (room.closing ? undefined : (unread(some) ?? void follow(some))))
        for (let hash = await next(); hash !== undefined; hash = await next()) files.set(hash, await describe(hash))
      }
    } catch (err) {
      if (!room.closing) log.warn({ err }, 'Cannot bring a placed model up to date; trying again')
      pauseMs = AGAIN_AFTER_MS.failure
    }
    isWorking = behind.size > 0 && !room.closing
    if (isWorking) setTimeout(work, pauseMs).unref()
    else files.clear()
  }

  /** A model in a prefab follows its file there, and the prefab's instances follow that. */
  function follow(roots: readonly EntityId[]) {
    const view = new WithParts(scene)
    const followers = new Map<string, Follower>()
    const guard = room.locks.table.guard()
    const followerTo = (next: Model) => {
      const olders = roots
        .filter((root) => assetOf(view, root)?.hash === next.hash)
        .flatMap((root) => olderVersionsOf(view, root))
      return new Follower(
        view,
        next,
        [...new Set(olders)].flatMap((hash) => files.get(hash) ?? []),
      )
    }

    const changes = roots.flatMap((root) => {
      const next = files.get(assetOf(view, root)?.hash ?? '')
      const follower = next && (followers.get(next.hash) ?? followerTo(next))
      if (next && follower) followers.set(next.hash, follower)
      const all = isNoModel(view, root) ? retireLeftovers(view, root) : (follower?.follow(root) ?? [])
      const own = fold(scene, followsPrefabsModel(view, root) ? besidePrefab(view, root, all) : all)
      const violations = [...findViolations(scene, own, guard).values()]
      if (!violations.some(({ code }) => code === 'locked')) behind.delete(root)
      if (violations[0] && !behind.has(root))
        log.warn({ root, why: violations[0].message }, 'A placed model cannot follow its file')
      return violations.length > 0 ? [] : own
    })
    if (changes.length > 0) room.write(changes, null, CAUSE)
  }

  room.onEdit(({ changes, cause }) => cause !== CAUSE && note(changes))
  note()
}
