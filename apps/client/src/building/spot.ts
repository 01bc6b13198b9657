import { type Ray, screenToRay, type Vec3 } from '@manyhands/gizmo-core'
import type { Editor } from '../editor/editor.ts'
import { landingOf, toThreeRay } from '../world/raycast.ts'

/** Ground that is further than this many times the camera's distance is the horizon, not a place. */
const FURTHEST = 4

/** Where to put something new: on what a ray meets, which by default is the one through the middle of the view. */
export function spotInView({ viewport, world }: Editor, ray?: Ray): Vec3 {
  const { view, rig } = viewport
  const hit = landingOf(world, toThreeRay(ray ?? screenToRay(view, view.width / 2, view.height / 2)))
  const point = hit && hit.point.distanceTo(rig.target) < rig.distance * FURTHEST ? hit.point : rig.target
  return point.multiplyScalar(1000).round().divideScalar(1000).addScalar(0).toArray()
}
