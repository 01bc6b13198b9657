// What makes a valid scene of any mix of choices.
import {
  bySlot,
  type Change,
  definitionOf,
  type EntityId,
  type Failure,
  referencesOf,
  type Slot,
  SlotMap,
} from '@manyhands/protocol'
import { holdersOfType, storeAt, storedAt } from '../components/holders.ts'
import { misfitsOf, withoutMisfits } from '../components/misfits.ts'
import { sparingTheRest } from '../components/rules.ts'
import type { Draft } from '../draft.ts'
import type { Winner } from '../fields.ts'
import { rescue } from '../inside.ts'
import { type Guard, NO_LOCKS } from '../lock-table.ts'
import { allChangesOf, settle } from '../merge/settle.ts'
import { modelRootOf } from '../models/versions.ts'
import { findViolations } from '../rules.ts'
import { changesParent, entitiesOf, isOfEntity } from '../step.ts'
import { exists, isAlive, lineage, type Readable } from '../tree.ts'
import type { SceneView } from '../walk.ts'
import type { Contest } from './disputes.ts'
import { changesBetween } from './versions.ts'

/** What neither side has deleted does not go to the trash for having been moved into what the other side did. */
export function keepTheLiving(draft: Draft, { scenes, changes }: Contest) {
  const moved = entitiesOf([...changes.ours, ...changes.theirs].filter(changesParent))
  const lost = moved.filter((id) => !isAlive(draft, id) && isAlive(scenes.ours, id) && isAlive(scenes.theirs, id))
  for (const id of lost.sort((a, b) => lineage(draft, a).length - lineage(draft, b).length)) {
    if (!isAlive(draft, id)) rescue(draft, id)
  }
}

/** Each value that a type no longer takes becomes as the winner has it. */
export function fitToTypes(draft: Draft, type: string, winner: Readable) {
  for (const slot of holdersOfType(draft, type)) {
    const stored = storedAt(draft, slot)
    const misfits = misfitsOf(type, draft.value('componentTypes', type), stored[type])
    if (misfits.length > 0) storeAt(draft, slot, withoutMisfits(stored, misfits, storedAt(winner, slot)))
  }
}

/** Gives the reason for each change that it leaves out. A limit is no reason: that refuses the whole merge. */
export function leaveOutViolations(draft: Draft, scene: SceneView): string[] {
  const { fitting, refused } = sparingTheRest(scene, draft.changes)
  const spared = bySlot(fitting)
  for (const [change] of refused) draft.pencil(spared.get(change) ?? { ...change, after: change.before })

  const reasons = refused.filter(([change]) => !isOfEntity(change) || isAlive(draft, change.id))
  for (let count = -1; count < reasons.length; ) {
    count = reasons.length
    for (const [change, failure] of findViolations(scene, draft.changes, NO_LOCKS)) {
      if (failure.code === 'limit') continue
      draft.erase(change)
      reasons.push([change, failure])
    }
  }
  return [...new Set(reasons.map(([, { message }]) => `A change is left out. ${message}`))]
}

/**
 * From the result to what must be written. What they have purged stays so unless the result needs it, and what is
 * written has every resource that it refers to.
 */
export function changesToWrite(scenes: Record<'base' | Winner, SceneView>, result: Draft, slots: readonly Slot[]) {
  const { base, ours, theirs } = scenes
  const isPurged = (id: EntityId) => exists(base, id) && !exists(theirs, id)
  const needed = new Set<EntityId>()
  const need = (id: EntityId | undefined) => {
    for (const each of id === undefined || needed.has(id) ? [] : lineage(result, id)) needed.add(each)
  }
  for (const id of entitiesOf(slots)) {
    const isInPurged = () => lineage(result, id).some(isPurged)
    if (exists(result, id) && (exists(theirs, id) || isAlive(result, id) || !isInPurged())) need(id)
  }
  for (const id of needed) need(modelRootOf(result, id))

  const written = bySlot(slots.filter((slot) => !isOfEntity(slot) || needed.has(slot.id))).values()
  const changes = changesBetween(theirs, result, written)
  const supplied = new SlotMap<Change>()
  const supply = (from: SceneView, { map, id }: Slot) => {
    if (result.value(map, id) !== undefined || supplied.has({ map, id })) return
    const change = { map, id, before: theirs.value(map, id), after: from.value(map, id) }
    supplied.set(change, change)
    changes.push(change)
  }
  for (const { map, after } of changes) {
    for (const { to, id } of referencesOf(map, after)) {
      if (to === 'entity' || to === 'file' || definitionOf(to).ownerOf || result.value(to, id) !== undefined) continue
      const from = [theirs, ours, base].find((each) => each.value(to, id) !== undefined)
      if (!from || supplied.has({ map: to, id })) continue
      supply(from, { map: to, id })
      for (const user of from.referrers({ to, id })) {
        const value = from.value(user.map, user.id)
        if (value !== undefined && definitionOf(user.map).ownerOf?.(value).id === id) supply(from, user)
      }
    }
  }
  // What is supplied takes the place of its own removal.
  return bySlot(changes).values()
}

/** All that a merge's edit writes, with overrides recorded and instances following, as for any step that was merged. */
export function asEdit(scene: SceneView, changes: Change[], guard: Guard): { ok: true; changes: Change[] } | Failure {
  const [violation] = findViolations(scene, changes, guard).values()
  const settled = violation ?? settle(scene, changes, guard, { sent: changes })
  return settled.ok ? { ok: true, changes: allChangesOf(settled) } : settled
}
