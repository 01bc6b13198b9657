import { type Ray as PlainRay, screenToRay, type Vec3 } from '@manyhands/gizmo-core'
import { Ray, Vector3 } from 'three'
import type { Editor } from '../editor/editor.ts'
import { landingOf, toThreeRay } from '../world/raycast.ts'

/** Ground that is further than this many times the camera's distance is the horizon, not a place. */
const FURTHEST = 4
/** The upward part of a normal, below which a surface is a wall. */
const STEEPEST = 0.5
const DOWN = new Vector3(0, -1, 0)

/**
 * Where to stand something new: on what a ray meets or, if that is a wall, at its foot.
 * The ray is by default the one through the middle of the view.
 */
export function spotInView({ viewport: { view, rig }, world }: Editor, ray?: PlainRay): Vec3 {
  const hit = landingOf(world, toThreeRay(ray ?? screenToRay(view, view.width / 2, view.height / 2)))
  if (!hit || hit.point.distanceTo(rig.target) > rig.distance * FURTHEST) return toMillimetres(rig.target)
  if (hit.normal.y >= STEEPEST) return toMillimetres(hit.point)
  const beside = hit.point.addScaledVector(hit.normal, 0.5)
  return toMillimetres(landingOf(world, new Ray(beside, DOWN))?.point ?? beside)
}

// Adding 0 turns -0 into 0.
const toMillimetres = (point: Vector3) => point.multiplyScalar(1000).round().divideScalar(1000).addScalar(0).toArray()
