import type { Placement } from '../layout/placement.ts'
import { copyPose } from '../math/pose.ts'
import { copy, isFiniteVec3 } from '../math/vec3.ts'
import type { Settings } from '../settings.ts'
import type { Mat4, Pixel, Target, Vec3 } from '../types.ts'
import type { Camera } from '../view/camera.ts'
import { rayAt } from '../view/project.ts'

/** How things stood when the pointer went down. Every update is computed from this, so nothing drifts. */
export interface Grab extends Placement {
  camera: Camera
  pixel: Pixel
  settings: Settings
  targets: Target[]
  /** What turns and scales are about. */
  pivot: Vec3 | 'individual'
  /** The point that a vertex snap carries. */
  vertex: Vec3
}

export function grabAt(
  pixel: Pixel,
  camera: Camera,
  placement: Placement,
  given: readonly Target[],
  settings: Settings,
): Grab {
  const { pivot, snap, snapSource } = settings
  const isLoneOrigin = given.length === 1 && (pivot === 'median' || pivot === 'active')
  // Asked now, while the host's targets are still where they started. A placed pivot is already the user's choice.
  const needsVertex = snap?.moveTo === 'vertex' && typeof pivot === 'string'
  const vertex = needsVertex ? snapSource?.vertexNear?.(rayAt(camera, pixel), 'targets') : undefined
  return {
    ...placement,
    camera,
    pixel,
    settings,
    targets: copyTargets(given),
    pivot: pivot === 'individual' || isLoneOrigin ? 'individual' : copy(placement.origin),
    vertex: vertex && isFiniteVec3(vertex) ? copy(vertex) : placement.origin,
  }
}

/** Hosts write the live poses back into their own arrays. Siblings go on sharing one parent matrix. */
function copyTargets(targets: readonly Target[]): Target[] {
  const parents = new Map<Mat4, Mat4>()
  return targets.map(({ id, parentWorld, pose, bounds, reachAlong, hasSize }) => {
    const parentCopy = parents.get(parentWorld) ?? Array.from(parentWorld)
    parents.set(parentWorld, parentCopy)
    return { id, parentWorld: parentCopy, pose: copyPose(pose), bounds, reachAlong, hasSize }
  })
}
