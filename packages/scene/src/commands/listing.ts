import { type Borrowed, definitionOf, type Failure, fail, type Slot } from '@manyhands/protocol'
import type { Draft } from '../draft.ts'
import { isLiving, usersOf } from '../library/cards.ts'
import { borrow } from '../library/copier.ts'
import { changeListing, type Listed, listingOf } from '../library/listing.ts'
import type { Command } from '../plan.ts'
import { isOfEntity } from '../step.ts'
import type { SceneView } from '../walk.ts'

/** A command that first copies in what it needs of a library. */
export const withBorrowed = (borrowed: Borrowed | undefined, command: Command): Command => ({
  label: command.label,
  apply(draft) {
    if (borrowed) borrow(draft, borrowed)
    return command.apply(draft)
  },
})

/** Copies a library's resource into the scene without placing it, as for a component type. */
export const copyIn = (borrowed: Borrowed): Command =>
  withBorrowed(borrowed, { label: 'Copy from library', apply: () => ({ ok: true, ids: [] }) })

/** Changes what resources' cards say, such as a name or a category. A field that is undefined is cleared. */
export const editCards = (slots: readonly Slot[], change: Omit<Listed, 'removed' | 'source'>): Command => ({
  label: 'Edit card',
  apply(draft) {
    const refusal = findMissing(draft, slots)
    if (refusal) return refusal
    for (const slot of slots) changeListing(draft, slot, change)
    return { ok: true, ids: [] }
  },
})

/** Takes resources that nothing living uses off the scene's list. What is in the trash can still be brought back. */
export const removeCards = (slots: readonly Slot[]): Command => ({
  label: 'Remove card',
  apply(draft) {
    const refusal = findMissing(draft, slots)
    if (refusal) return refusal
    for (const slot of slots) changeListing(draft, slot, { kept: undefined, removed: true })
    for (const slot of slots) {
      const users = usersOf(draft, slot)
      const user = users.find((each) => isLiving(draft, each))
      if (user) return inUse(draft, slot, user)
      if (users.length === 0) draft.pencil({ ...slot, after: undefined })
    }
    return { ok: true, ids: [] }
  },
})

function findMissing(draft: Draft, slots: readonly Slot[]): Failure | undefined {
  const missing = slots.find((slot) => definitionOf(slot.map).owner !== 'resource' || !listingOf(draft, slot))
  return missing && fail('not-found', `The scene no longer has that ${definitionOf(missing.map).noun}.`)
}

function inUse(scene: SceneView, slot: Slot, user: Slot): Failure {
  const name = listingOf(scene, slot)?.name
  if (isOfEntity(user)) return fail('conflict', `“${name}” is still placed. Delete its placements first.`)
  return fail('conflict', `“${name}” is used by the ${definitionOf(user.map).noun} “${listingOf(scene, user)?.name}”.`)
}
