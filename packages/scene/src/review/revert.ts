import type { Conflict, EntityId, LoggedChange } from '@manyhands/protocol'
import { findViolations, withChanges } from '../rules.ts'
import type { Scene } from '../scene.ts'
import { type Change, isSameValue, parentIn } from '../step.ts'
import { describe, exists, isAlive, lineage, parentOf, type Readable } from '../tree.ts'
import { NetChanges } from './net-changes.ts'
import { takeBack, trashTopMost } from './restore.ts'

/** Reports a conflict. */
type Leave = (id: EntityId, why?: string) => void

const NO_LOCKS = { carrier: () => undefined, blocker: () => undefined }

/** Takes back some of a scene's changes and keeps the rest. It is told of them all, oldest first, and then planned. */
export class Revert {
  readonly #chosen = new NetChanges()
  readonly #touched = new Set<EntityId>()
  /** Who has last worked on an entity after a chosen change to it. */
  readonly #laterHands = new Map<EntityId, string>()
  /** The same for every entity, from when a chosen change first took something out of the trash. */
  #handsSinceRevival: Map<EntityId, string> | undefined

  choose(changes: readonly LoggedChange[]) {
    this.#chosen.add(changes)
    for (const { id } of changes) this.#touched.add(id)
    if (changes.some(({ map, after }) => map === 'trashed' && !after)) this.#handsSinceRevival ??= new Map()
  }

  keep(changes: readonly LoggedChange[], by: string) {
    for (const { id } of changes) {
      if (this.#touched.has(id)) this.#laterHands.set(id, by)
      this.#handsSinceRevival?.set(id, by)
    }
  }

  /** Locks are left to whoever writes the changes. */
  plan(scene: Scene): { changes: Change[]; conflicts: Conflict[] } {
    const conflicts = new Map<EntityId, string>()
    const leave: Leave = (id, why = `has since been changed by ${this.#laterHands.get(id) ?? 'someone else'}`) => {
      if (!conflicts.has(id)) conflicts.set(id, `${describe(scene, id)} ${why}.`)
    }

    const { all, added } = this.#chosen
    const deleted = new Set(all.filter(({ map, after }) => map === 'trashed' && after).map(({ id }) => id))
    const unwanted = new Set(
      [...added].filter((id) => exists(scene, id) && (deleted.has(id) || !scene.value('trashed', id))),
    )
    const wanted = all.flatMap((change) => {
      const { map, id, before, after } = change
      // Of an addition, only what was written over someone else's value has anything to go back to.
      const undoing = added.has(id) && before === undefined ? [] : takeBack(scene, change)
      if (undoing.length === 0) return []
      if (!isSameValue(map, scene.value(map, id), after)) leave(id)
      else if (map === 'trashed' && !after) unwanted.add(id)
      else return undoing
      return []
    })
    const changes = withoutStrays(scene, wanted, leave)

    const after = withChanges(scene, changes)
    const needed = this.#builtOn(after, scene.ids('placements'), unwanted, leave)
    const spared = new Set(needed.flatMap((id) => lineage(after, id)).filter((id) => unwanted.has(id)))
    // A model or a group that stays, stays whole.
    const going = [...unwanted].filter((id) => !lineage(after, id).some((each) => spared.has(each)))
    const revivals = [...spared].flatMap((id) => takeBack(scene, { map: 'trashed', id, before: false }))

    return {
      changes: [...changes, ...revivals, ...trashTopMost(after, new Set(going))],
      conflicts: [...conflicts].map(([id, message]) => ({ id, message })),
    }
  }

  /** Those of the unwanted that someone else has worked on, or has something in. */
  #builtOn(scene: Readable, entities: Iterable<EntityId>, unwanted: ReadonlySet<EntityId>, leave: Leave) {
    const { added } = this.#chosen
    const needed = [...unwanted].filter((id) => this.#laterHands.has(id))
    for (const id of needed) leave(id)
    for (const id of entities) {
      const parent = parentOf(scene, id) ?? ''
      if (!added.has(parent) || !unwanted.has(parent) || added.has(id) || scene.value('trashed', id)) continue
      leave(parent, `stays, because ${describe(scene, id)} is in it`)
      needed.push(parent)
    }
    for (const [id, by] of this.#handsSinceRevival ?? []) {
      const revived = lineage(scene, id).find((each) => unwanted.has(each) && !added.has(each))
      if (revived === undefined || !isAlive(scene, id)) continue
      leave(revived, `stays, because ${by} has since worked on what is in it`)
      needed.push(revived)
    }
    return needed
  }
}

/** Leaves out the moves back to a parent that is now in the trash, gone, or inside the entity itself. */
function withoutStrays(scene: Scene, changes: Change[], leave: Leave): Change[] {
  const violations = findViolations(scene, changes, NO_LOCKS)
  const sound = changes.filter((change) => !violations.has(change))
  const after = withChanges(scene, sound)
  const sinks = ({ id, before, after: value }: Change) => {
    const parent = parentIn(value)
    return parent && parent !== parentIn(before) && isAlive(scene, id) && !isAlive(after, parent)
  }
  const strays = new Set(changes.filter((change) => violations.has(change) || sinks(change)).map(({ id }) => id))
  if (strays.size === 0) return changes

  for (const id of strays) leave(id, 'cannot go back to its old parent')
  // Leaving one where it is can strand another.
  const isPlace = ({ map }: Change) => map === 'placements' || map === 'orders'
  return withoutStrays(
    scene,
    sound.filter((change) => !(strays.has(change.id) && isPlace(change))),
    leave,
  )
}
