import type { DragReport, Vec3 } from '@manyhands/gizmo-core'
import type { ActiveDrag } from '@manyhands/sdk/internal'
import { Vector3 } from 'three'
import type { Editor } from '../../kernel/editor.ts'
import { originOf } from '../../render/world/lights-and-cameras.ts'
import type { World } from '../../render/world/world.ts'

/** Undefined for a drag that no handle is behind, such as a script's. */
export function reportOf(world: World, drag: ActiveDrag): DragReport | undefined {
  const { cue, amount } = drag.feedback
  return cue && amount !== undefined ? { cue, delta: world.drags.deltaOf(drag), amount } : undefined
}

/** Where the last of its entities is. */
export function placeOf(world: World, { ids }: ActiveDrag): Vec3 | undefined {
  const matrix = world.matrixOf(ids.at(-1) ?? '')
  return matrix && originOf({ matrix }).toArray()
}

/**
 * The other people's drags that began nearest to my camera's target. Marking hundreds of them would only be clutter.
 */
export function nearestDrags({ room, world, viewport }: Editor, most: number): readonly ActiveDrag[] {
  if (room.drags.length <= most) return room.drags
  const { target } = viewport.rig
  const awayOf = (drag: ActiveDrag) => {
    const place = drag.feedback.cue?.origin ?? placeOf(world, drag)
    return place ? new Vector3(...place).distanceTo(target) : Number.MAX_VALUE
  }
  return room.drags
    .map((drag) => ({ drag, away: awayOf(drag) }))
    .sort((a, b) => a.away - b.away)
    .slice(0, most)
    .map(({ drag }) => drag)
}
