import { applyDelta } from '../delta/apply-delta.ts'
import type { DragReport, Pose, Target, TransformDelta } from '../types.ts'

export interface DragUpdate extends DragReport {
  delta: TransformDelta
  /** The local pose of each target, by id: `applyDelta` of the targets as they were at the grab. */
  readonly poses: Map<string, Pose>
}

/** Poses cost more to read through a getter, and this many waste only microseconds if nobody reads them. */
const MAX_EAGER_TARGETS = 4

/** A host that only passes the delta on should not pay for thousands of poses, so those wait until they are read. */
export function updateOf(targets: readonly Target[], { delta, amount, cue }: Omit<DragUpdate, 'poses'>): DragUpdate {
  if (targets.length <= MAX_EAGER_TARGETS) return { poses: applyDelta(targets, delta), delta, amount, cue }
  let poses: Map<string, Pose> | undefined
  return {
    get poses() {
      poses ??= applyDelta(targets, delta)
      return poses
    },
    delta,
    amount,
    cue,
  }
}
