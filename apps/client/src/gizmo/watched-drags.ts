import type { DragReport, Vec3 } from '@manyhands/gizmo-core'
import type { Hold } from '@manyhands/sdk/internal'
import { Vector3 } from 'three'
import type { Editor } from '../editor/editor.ts'
import { originOf } from '../fixtures/fixtures.ts'
import type { World } from '../world/world.ts'

/** Undefined for a drag that no handle is behind, such as a script's. */
export function reportOf(world: World, hold: Hold): DragReport | undefined {
  const { cue, amount } = hold.feedback
  return cue && amount !== undefined ? { cue, delta: world.drags.deltaOf(hold), amount } : undefined
}

/** Where the last of its entities is. */
export function placeOf(world: World, { ids }: Hold): Vec3 | undefined {
  const matrix = world.matrixOf(ids.at(-1) ?? '')
  return matrix && originOf({ matrix }).toArray()
}

/** Of others' drags, those that began nearest to what I am looking at. Marks on all of a crowd's are only clutter. */
export function nearestDrags({ room, world, viewport }: Editor, most: number): readonly Hold[] {
  if (room.drags.length <= most) return room.drags
  const { target } = viewport.rig
  const awayOf = (hold: Hold) => {
    const place = hold.feedback.cue?.origin ?? placeOf(world, hold)
    return place ? new Vector3(...place).distanceTo(target) : Number.MAX_VALUE
  }
  return room.drags
    .map((hold) => ({ hold, away: awayOf(hold) }))
    .sort((a, b) => a.away - b.away)
    .slice(0, most)
    .map(({ hold }) => hold)
}
