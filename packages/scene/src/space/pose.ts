import type { Pose, Quat } from '@manyhands/gizmo-core'
import { normalizeQuat } from '@manyhands/gizmo-core/math'
import { quatSchema } from '@manyhands/protocol'

export const REST_POSE: Pose = { position: [0, 0, 0], rotation: [0, 0, 0, 1], scale: [1, 1, 1] }

/** `base`, with whichever parts were given. */
export function withPose(base: Pose, { position = base.position, rotation, scale = base.scale }: Partial<Pose>): Pose {
  return { position, rotation: rotation === undefined ? base.rotation : tidied(rotation), scale }
}

/** A quaternion typed to a few places is made exact. One that is exact enough is kept to the bit. */
function tidied(rotation: Quat): Quat {
  const rough = quatSchema.safeParse(rotation).success && Math.abs(Math.hypot(...rotation) - 1) > 1e-6
  return rough ? normalizeQuat(rotation) : rotation
}
