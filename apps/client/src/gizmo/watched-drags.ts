import type { DragReport } from '@manyhands/gizmo-core'
import type { Hold } from '@manyhands/sdk/internal'
import type { World } from '../world/world.ts'

/** Undefined for a drag that no handle is behind, such as a script's. */
export function reportOf(world: World, hold: Hold): DragReport | undefined {
  const { cue, amount } = hold.feedback
  return cue && amount !== undefined ? { cue, delta: world.drags.deltaOf(hold), amount } : undefined
}
