import type { Mat4 } from '@manyhands/gizmo-core'
import type { EntityId, Placement, Seen } from '@manyhands/protocol'
import { inRefuge } from '../inside.ts'
import { isAlive, parentOf, type Readable } from '../tree.ts'

/**
 * What others have done since our changes were made. Where they changed the same value, the scene itself shows it.
 * This answers what the values cannot. Each `scene` is the one being merged into, with our other changes made.
 */
export interface Theirs {
  /** For an entity that we would delete: they have changed it, added it, moved it in or brought it back. */
  haveWorkedOn(scene: Readable, id: EntityId): boolean
  /** For an entity in the trash: they put it there. */
  haveDeleted(scene: Readable, id: EntityId): boolean
  /** Only where we take something back: they have since put the entity in its parent. */
  havePlaced?(id: EntityId): boolean
  /** Where that parent was at the time, if our changes moved it afterwards. */
  parentWorldWhenPlaced?(id: EntityId): Mat4
  /** Only for an undo or a redo. */
  havePinned?(id: EntityId): boolean
}

export type ParentWorlds = ReadonlyMap<EntityId | null, Mat4>

export const parentWorldsIn = ({ parents }: Seen): ParentWorlds => new Map(parents)

/**
 * An entity that was put in a deleted parent has been kept in another, though its author's later steps still name the
 * first. This gives such a placement as it was kept, so that the keeping does not pass for another person's change.
 */
export function asKept(scene: Readable, id: EntityId, placement: Placement, worlds: ParentWorlds): Placement {
  const { parent } = placement
  if (parent === null || parent === parentOf(scene, id) || isAlive(scene, parent)) return placement
  const parentWorld = worlds.get(parent)
  const kept = parentWorld && inRefuge(scene, placement, { parentWorld })
  return kept?.parent === parentOf(scene, id) ? kept : placement
}
