import { definitionOf, type Slot } from '@manyhands/protocol'
import { isOfEntity } from '../step.ts'
import { isAlive } from '../tree.ts'
import type { SceneView } from '../walk.ts'
import { ownerOf } from './library-index.ts'
import { isKept, listingOf, referrersOf } from './listing.ts'

/** A card that was removed is back for as long as something uses it, as after an undo. */
export const hasCard = (scene: SceneView, slot: Slot) =>
  !listingOf(scene, slot)?.removed || usersOf(scene, slot).some((user) => isLiving(scene, user))

/** Whether a resource is part of the present scene: it is kept, or a living entity or the scene itself uses it. */
export const isPresent = (scene: SceneView, slot: Slot) =>
  isKept(scene, slot) ||
  referrersOf(scene, slot).some((user) =>
    isOfEntity(user) ? isAlive(scene, user.id) : definitionOf(user.map).owner === 'scene',
  )

/** A piece of another resource counts as that resource. */
export function usersOf(scene: SceneView, slot: Slot): Slot[] {
  const whole = (user: Slot) => {
    const value = scene.value(user.map, user.id)
    return (value !== undefined && ownerOf({ ...user, value })) || user
  }
  return referrersOf(scene, slot)
    .map(whole)
    .filter(({ map, id }) => map !== slot.map || id !== slot.id)
}

export const isLiving = (scene: SceneView, user: Slot) =>
  isOfEntity(user) ? isAlive(scene, user.id) : !listingOf(scene, user)?.removed
