import type { EntityId, Slot } from '@manyhands/protocol'
import { type Behind, linkOf, type Scene, WithParts, withPartValues } from '@manyhands/scene'
import type { Upkept } from '../../rooms/elsewhere/upkeep.ts'
import type { Room } from '../../rooms/room.ts'
import type { Log } from '../../rooms/settings.ts'
import { FOLLOWED_PREFABS, followPrefabs } from './follow-prefabs.ts'

const AGAIN_AFTER_MS = { lock: 250, job: 2_000 }
/** Others get a turn after this many members. An instance that has more is left to a job. */
const MEMBERS_PER_TURN = 500
/** What an instance costs besides, in members. */
const PER_INSTANCE = 2

/**
 * Makes instances follow their prefabs where an edit could not, as when someone was holding one.
 * It is an edit of the server's own, made as soon as locks allow.
 */
export function keepInstancesCurrent(room: Room, log: Log, followElsewhere?: (roots: EntityId[]) => Promise<Upkept>) {
  const { scene } = room
  const behind: Behind = new Map()
  const held = new Set<EntityId>()
  const large = new Set<EntityId>()
  let timer: { handle: NodeJS.Timeout; isWaitingForLocks: boolean } | undefined
  let isJobUnderWay = false

  function note(more: Iterable<[EntityId, Slot[] | 'all']>) {
    for (const [root, slots] of more) behind.set(root, behind.has(root) ? 'all' : slots)
    if (behind.size + held.size === 0 || (timer && !(timer.isWaitingForLocks && behind.size > 0))) return
    clearTimeout(timer?.handle)
    const isWaitingForLocks = behind.size === 0
    const work = () => room.withScene(followSome).catch((err) => log.error({ err }, 'Instances cannot follow'))
    timer = { handle: setTimeout(work, isWaitingForLocks ? AGAIN_AFTER_MS.lock : 0).unref(), isWaitingForLocks }
  }

  function followSome() {
    timer = undefined
    if (room.closing) return
    if (behind.size === 0) for (const root of held) behind.set(root, 'all')
    const some: Behind = new Map()
    const sizeOf = sizesOfInstances(scene)
    let left = MEMBERS_PER_TURN
    for (const [root, noted] of behind) {
      if (left <= 0) break
      behind.delete(root)
      const slots = held.delete(root) ? 'all' : noted
      const size = slots === 'all' ? sizeOf(root) : slots.length
      if (followElsewhere && size > MEMBERS_PER_TURN) large.add(root)
      else some.set(root, slots)
      left -= PER_INSTANCE + size
    }

    const { changes, result } = followPrefabs(scene, room.locks.table.guard(), some)
    for (const root of result.held) held.add(root)
    warnOf(result)
    if (changes.length > 0) room.write(changes, null, FOLLOWED_PREFABS)
    if (behind.size === 0 && !isJobUnderWay) followLarge()
    note([])
  }

  async function followLarge() {
    isJobUnderWay = followElsewhere !== undefined && large.size > 0 && !room.closing
    if (!followElsewhere || !isJobUnderWay) return
    const roots = [...large]
    large.clear()
    const result = await followElsewhere(roots).catch((err): Upkept => {
      if (!room.closing) log.warn({ err }, 'Cannot bring an instance up to date; trying again')
      return { held: roots, problems: [] }
    })
    for (const root of result.held) large.add(root)
    warnOf(result)
    setTimeout(followLarge, result.held.length > 0 ? AGAIN_AFTER_MS.job : 0).unref()
  }

  function warnOf({ problems }: Upkept) {
    for (const why of problems) log.warn({ why }, 'Some instances cannot follow their prefabs')
  }

  room.onEdit(({ aftermath, cause }) => cause !== FOLLOWED_PREFABS && note(aftermath('instances')))
  const view = new WithParts(scene)
  const users = [...scene.ids('prefabs')].flatMap((id) => view.referrers({ to: 'prefabs', id }))
  note(users.filter(({ map }) => map === 'prefabLinks').map(({ id }) => [id, 'all']))
}

/** Gives the function that counts the parts of a root's prefab. The scene must not change under it. */
function sizesOfInstances(scene: Scene) {
  const sizes = new Map<string, number>()
  return (root: EntityId) => {
    const prefab = linkOf(withPartValues(scene), root)?.prefab ?? ''
    if (!sizes.has(prefab))
      sizes.set(
        prefab,
        scene.referrers({ to: 'prefabs', id: prefab }).filter(({ map }) => map === 'prefabParts').length,
      )
    return sizes.get(prefab) ?? 0
  }
}
