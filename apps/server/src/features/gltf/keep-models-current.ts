import type { EntityId, Model } from '@manyhands/protocol'
import { behindAmong, fold, formerModelsAmong, type Scene, type Sliced, WithParts } from '@manyhands/scene'
import { nextSlice } from '../../base/slices.ts'
import type { Upkept } from '../../rooms/elsewhere/upkeep.ts'
import type { Room } from '../../rooms/room.ts'
import type { Log } from '../../rooms/settings.ts'
import { FOLLOWED_FILES, filesFor, followFiles } from './follow-files.ts'

/** Others get a turn after this many parts and nodes. A placement that has more parts is left to a job. */
const PARTS_PER_TURN = 1_000
/** What a placement costs besides, in parts. */
const PER_PLACEMENT = 8
const IDS_PER_STEP = 500
const AGAIN_AFTER_MS = { lock: 250, job: 2_000, failure: 5_000 }

/** Undefined if the scene has no such file, and `large` if it is one for a job. */
type Described = Model | undefined | 'large'

/**
 * Gives each placed model the parts of its current file, where an edit could not: one placed offline during a
 * replacement, say, or while that was being undone. It is an edit of the server's own, made as soon as locks allow.
 * `describe` and `followElsewhere` may reject for a while, as when the converter is busy.
 */
export function keepModelsCurrent(
  room: Room,
  describe: (hash: string) => Promise<Described>,
  log: Log,
  followElsewhere?: (roots: EntityId[]) => Promise<Upkept>,
) {
  const { scene } = room
  const behind = new Set<EntityId>()
  /** Only while there is work, so that waiting for a lock reads no file again. */
  const files = new Map<string, Described>()
  let isWorking = false

  function note(roots: readonly EntityId[]) {
    for (const root of roots) behind.add(root)
    if (behind.size > 0 && !isWorking) work()
  }

  async function work() {
    isWorking = true
    let pauseMs = AGAIN_AFTER_MS.lock
    const [waiting, large]: [EntityId[], EntityId[]] = [[...behind], []]
    try {
      while (waiting.length > 0 && !room.closing) {
        // People go on editing while a file is read, so what is needed is asked again each time.
        const unread = await room.withScene(() => (room.closing ? undefined : followSome(waiting, large)))
        if (unread !== undefined) files.set(unread, await describe(unread))
        else if (waiting.length > 0) await nextSlice()
      }
      if (followElsewhere && large.length > 0 && !room.closing) {
        for (const root of large) behind.delete(root)
        const upkept = await followElsewhere(large)
        if (upkept.held.length > 0) pauseMs = AGAIN_AFTER_MS.job
        takeNoteOf(upkept)
      }
    } catch (err) {
      if (!room.closing) log.warn({ err }, 'Cannot bring a placed model up to date; trying again')
      for (const root of large) behind.add(root)
      pauseMs = AGAIN_AFTER_MS.failure
    }
    isWorking = behind.size > 0 && !room.closing
    if (isWorking) setTimeout(work, pauseMs).unref()
    else files.clear()
  }

  /** Takes a turn's worth of what is waiting, or else gives the hash of a file that must be read first. */
  function followSome(waiting: EntityId[], large: EntityId[]) {
    const view = new WithParts(scene)
    const [here, elsewhere]: [EntityId[], EntityId[]] = [[], []]
    let left = PARTS_PER_TURN
    for (const root of waiting) {
      if (left <= 0) break
      const parts = countParts(scene, root)
      const hasMany = followElsewhere && parts > PARTS_PER_TURN
      const hashes = hasMany ? [] : filesFor(view, root)
      const unread = hashes.find((hash) => !files.has(hash))
      if (unread !== undefined) return unread
      if (hasMany || hashes.some((hash) => files.get(hash) === 'large')) elsewhere.push(root)
      else here.push(root)
      left -= hashes.reduce((sum, hash) => sum + (fileOf(hash)?.nodes.length ?? 0), PER_PLACEMENT + parts)
    }
    waiting.splice(0, here.length + elsewhere.length)
    large.push(...elsewhere)

    const { changes, result } = followFiles(scene, room.locks.table.guard(), here, fileOf)
    for (const root of here) behind.delete(root)
    takeNoteOf(result)
    if (changes.length > 0) room.write(changes, null, FOLLOWED_FILES)
    return undefined
  }

  function fileOf(hash: string) {
    const file = files.get(hash)
    return file === 'large' ? undefined : file
  }

  function takeNoteOf({ held, problems }: Upkept) {
    for (const root of held) behind.add(root)
    for (const why of problems) log.warn({ why }, 'A placed model cannot follow its file')
  }

  room.onEdit(({ aftermath, cause }) => {
    const found = cause === FOLLOWED_FILES ? [] : aftermath('models')
    const records = found.filter((each) => typeof each !== 'string')
    if (records.length > 0) room.write(fold(scene, records), null, FOLLOWED_FILES)
    note(found.filter((each) => typeof each === 'string'))
  })
  room
    .searchInSlices(rootsBehind)
    .then(note)
    .catch((err) => log.error({ err }, 'Cannot look for placed models that are behind'))
}

const countParts = (scene: Scene, root: EntityId) =>
  scene.referrers({ to: scene.value('prefabParts', root) ? 'prefabParts' : 'entity', id: root }).length

function* rootsBehind(scene: Scene): Sliced<EntityId[]> {
  const roots: EntityId[] = []
  for (const [map, among] of [
    ['sources', behindAmong],
    ['prefabLinks', formerModelsAmong],
  ] as const) {
    const ids = [...scene.ids(map), ...scene.ids('prefabParts')]
    for (let at = 0; at < ids.length; at += IDS_PER_STEP) {
      if (at > 0) yield
      const view = new WithParts(scene)
      const some = ids.slice(at, at + IDS_PER_STEP).filter((id) => view.value(map, id))
      roots.push(...among(view, some))
    }
  }
  return roots
}
