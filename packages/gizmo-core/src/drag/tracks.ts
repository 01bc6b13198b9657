import { add, addScaled, dot, subtract } from '../math/vec3.ts'
import type { Pixel, Vec3 } from '../types.ts'
import { type Camera, valueAt } from '../view/camera.ts'
import { isInFront, isWithinDepth, pixelOf, pixelVelocity, rayAt, towardsEye } from '../view/project.ts'

/** Stands in for the far plane of a projection that has none, as a multiple of the depth at the grab. */
const MAX_DEPTH_RATIO = 1e5
/** An arm that is hidden can still be chosen by key, and follows the pointer until it is this near to end-on. */
const NO_DIRECTION = 0.9999

/** The way a world direction runs on screen, as a unit vector; undefined when it is seen end-on. */
export function screenDirection(camera: Camera, point: Vec3, direction: Vec3): Pixel | undefined {
  if (Math.abs(dot(direction, towardsEye(camera, point))) > NO_DIRECTION) return undefined
  const [x, y] = pixelVelocity(camera, point, direction)
  const speed = Math.hypot(x, y)
  return [x / speed, y / speed]
}

export function travelAlong(direction: Pixel, from: Pixel, to: Pixel): number {
  return (to[0] - from[0]) * direction[0] + (to[1] - from[1]) * direction[1]
}

/**
 * World distance along a line since the grab. The pointer is first dropped onto the line's image, so motion across
 * the line counts for nothing. Undefined at and past the vanishing point.
 */
export function lineTrack(camera: Camera, origin: Vec3, along: Vec3, grabbed: Pixel) {
  const direction = screenDirection(camera, origin, along)
  const centre = pixelOf(camera, origin)
  const pxPerUnit = Math.hypot(...pixelVelocity(camera, origin, along))
  const recession = dot(camera.w.gradient, along) / valueAt(camera.w, origin)

  // A point t along the line shows at t · pxPerUnit / (1 + t · recession) from the centre. This solves for t.
  const distanceAt = (pixel: Pixel) => {
    if (!direction) return Number.NaN
    const offsetPx = travelAlong(direction, centre, pixel)
    const divisor = pxPerUnit - offsetPx * recession
    return divisor > 0 ? offsetPx / divisor : Number.NaN
  }
  const start = distanceAt(grabbed)
  return (pixel: Pixel): number | undefined => {
    const distance = distanceAt(pixel) - start
    return isInReach(camera, origin, addScaled(origin, along, distance)) ? distance : undefined
  }
}

/** World motion within a plane since the grab. Undefined at and past the plane's horizon. */
export function planeTrack(camera: Camera, origin: Vec3, normal: Vec3, grabbed: Pixel) {
  const hitAt = (pixel: Pixel) => {
    const ray = rayAt(camera, pixel)
    const approach = dot(ray.direction, normal)
    const hit = addScaled(ray.origin, ray.direction, dot(subtract(origin, ray.origin), normal) / approach)
    return Math.abs(approach) > 1e-9 && isInFront(camera, hit) ? hit : undefined
  }
  const start = hitAt(grabbed)
  return (pixel: Pixel): Vec3 | undefined => {
    const hit = hitAt(pixel)
    const motion = start && hit && subtract(hit, start)
    return motion && isInReach(camera, origin, add(origin, motion)) ? motion : undefined
  }
}

/** False for NaN too. */
function isInReach(camera: Camera, start: Vec3, reached: Vec3): boolean {
  return isWithinDepth(camera, reached) && valueAt(camera.w, reached) < MAX_DEPTH_RATIO * valueAt(camera.w, start)
}
