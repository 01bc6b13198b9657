import { type Behind, draftOf, findViolations, follow, instancesBehind, instancesOf, WithParts } from '@manyhands/scene'
import type { Room } from '../../rooms/room.ts'
import type { Log } from '../../rooms/settings.ts'

const CAUSE = 'Brought instances up to date with their prefabs'
const AGAIN_AFTER_MS = 250
/** Others get a turn after this many. */
const INSTANCES_PER_TURN = 200

/**
 * Makes instances follow their prefabs where an edit could not, as when someone was holding one.
 * It is an edit of the server's own, made as soon as locks allow.
 */
export function keepInstancesCurrent(room: Room, log: Log) {
  const { scene } = room
  const behind: Behind = new Map()
  const held = new Set<string>()
  let timer: { handle: NodeJS.Timeout; isWaitingForLocks: boolean } | undefined

  function note(more: Behind) {
    for (const [root, slots] of more) behind.set(root, behind.has(root) ? 'all' : slots)
    if (behind.size + held.size === 0 || (timer && !(timer.isWaitingForLocks && behind.size > 0))) return
    clearTimeout(timer?.handle)
    const isWaitingForLocks = behind.size === 0
    const work = () => room.withScene(followSome).catch((err) => log.error({ err }, 'Instances cannot follow'))
    timer = { handle: setTimeout(work, isWaitingForLocks ? AGAIN_AFTER_MS : 0).unref(), isWaitingForLocks }
  }

  function followSome() {
    timer = undefined
    if (room.closing) return
    if (behind.size === 0) for (const root of held) behind.set(root, 'all')
    const some: Behind = new Map()
    for (const [root, slots] of behind) {
      if (some.set(root, held.delete(root) ? 'all' : slots).size === INSTANCES_PER_TURN) break
    }
    for (const root of some.keys()) behind.delete(root)

    const [draft, guard] = [draftOf(scene, []), room.locks.table.guard()]
    for (const root of follow(draft, some, guard)) held.add(root)
    const { changes } = draft
    const [violation] = draft.failure ? [draft.failure] : findViolations(scene, changes, guard).values()
    if (violation) log.warn({ why: violation.message }, 'Some instances cannot follow their prefabs')
    else if (changes.length > 0) room.write(changes, null, CAUSE)
    note(new Map())
  }

  room.onEdit(({ changes, cause }) => cause !== CAUSE && note(instancesBehind(scene, changes)))
  const roots = [...scene.ids('prefabs')].flatMap((prefab) => instancesOf(new WithParts(scene), prefab))
  note(new Map(roots.map((root) => [root, 'all'])))
}
