import type { Mat4 } from '@manyhands/gizmo-core'
import { bySlot, type Change, type Conflict, type EntityId, type Placement } from '@manyhands/protocol'
import { mergeValue } from '../fields.ts'
import { reasonFor } from '../merge/conflicts.ts'
import { NetChanges } from '../merge/net-changes.ts'
import { OthersWork } from '../merge/others.ts'
import { takeBack } from '../merge/take-back.ts'
import { changesParent } from '../step.ts'
import { lineage, parentOf, worldMatrix } from '../tree.ts'
import type { SceneView } from '../walk.ts'
import { withChanges } from '../with-changes.ts'

/** Takes back some of a scene's changes and keeps the rest. It is told of them all, oldest first, and then planned. */
export class Revert {
  readonly #chosen = new NetChanges()
  readonly #others = new OthersWork()
  readonly #firstTicks = new Map<EntityId, number>()
  /** The chosen changes to each entity's placement. */
  readonly #moves = new Map<EntityId, { tick: number; change: Change }[]>()
  #tick = 0

  choose(changes: readonly Change[]) {
    const tick = ++this.#tick
    this.#chosen.add(changes)
    for (const change of changes) {
      const { map, id } = change
      if (!this.#firstTicks.has(id)) this.#firstTicks.set(id, tick)
      if (map !== 'placements') continue
      if (this.#moves.has(id)) this.#moves.get(id)?.push({ tick, change })
      else this.#moves.set(id, [{ tick, change }])
    }
  }

  keep(changes: readonly Change[], by: string) {
    const mark = { tick: ++this.#tick, by }
    for (const change of changes) {
      this.#others.note(change, mark)
      if (changesParent(change)) this.#others.noteArrival(change.id, mark.tick)
    }
  }

  /** Locks are left to whoever writes the changes. */
  plan(scene: SceneView): { changes: Change[]; conflicts: Conflict[] } {
    const { changes, conflicts, reversed } = takeBack(scene, {
      ours: this.#chosen,
      others: this.#others,
      sinceTick: 0,
      firstTicks: this.#firstTicks,
      parentWorldWhenPlaced: (id) => this.#parentWorldWhenPlaced(scene, id),
    })
    const lost = this.#chosen.overwritten.map(({ change }) => ({
      ...change,
      before: change.after,
      after: change.before,
    }))
    const wanted = bySlot([...lost, ...reversed])
    const told = conflicts.map((conflict) => ({
      id: conflict.id,
      message: reasonFor(scene, conflict, wanted.get(conflict), 'It would have gone back to').message,
    }))
    return { changes, conflicts: [...new Map(told.map((each) => [`${each.id}/${each.message}`, each])).values()] }
  }

  /** The parent as it is now, less the chosen moves that came after the entity was put where it is. */
  #parentWorldWhenPlaced(scene: SceneView, id: EntityId): Mat4 {
    let placedAt = 0
    const takenBack = lineage(scene, id).flatMap((ancestor) => {
      const later = (this.#moves.get(ancestor) ?? []).filter(({ tick }) => tick > placedAt)
      // Moves further up count only from when all below was in place.
      placedAt = Math.max(placedAt, this.#others.last({ map: 'placements', id: ancestor })?.tick ?? 0)
      return new NetChanges(later.map(({ change }) => [change])).all.flatMap(({ map, before, after }) => {
        const sides = { base: after, ours: before, theirs: scene.value(map, ancestor) }
        const then = mergeValue(map, sides, 'theirs').value as Placement | undefined
        return then && ancestor !== id ? { map, id: ancestor, after: then } : []
      })
    })
    return worldMatrix(withChanges(scene, takenBack), parentOf(scene, id))
  }
}
