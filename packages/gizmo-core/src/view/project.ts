import { fromBasis } from '../math/basis.ts'
import { add, addScaled, dot, length, normalize, subtract, times } from '../math/vec3.ts'
import type { Pixel, Ray, Vec3, View } from '../types.ts'
import { type Camera, cameraOf, valueAt } from './camera.ts'

/** The ray through a pixel: from the near plane, with a unit direction. Throws for a view that shows nothing. */
export function screenToRay(view: View, x: number, y: number): Ray {
  const camera = cameraOf(view)
  if (!camera) {
    throw new RangeError(`A view needs an area and finite, invertible matrices; this is ${view.width}×${view.height}`)
  }
  return rayAt(camera, [x, y])
}

/** The pixel of a world point; null behind the camera, or for a view that shows nothing. */
export function worldToScreen(view: View, point: Vec3): Pixel | null {
  const camera = cameraOf(view)
  return camera && isInFront(camera, point) ? pixelOf(camera, point) : null
}

export function rayAt({ steps, apex, near, w, isPerspective }: Camera, pixel: Pixel): Ray {
  if (!isPerspective) {
    const origin = add(apex, fromBasis(steps, [pixel[0] * w.offset, pixel[1] * w.offset, 0]))
    return { origin, direction: times(steps[2], 1 / length(steps[2])) }
  }
  const along = fromBasis(steps, [pixel[0], pixel[1], 1])
  const origin = addScaled(apex, along, -valueAt(near, apex) / dot(near.gradient, along))
  return { origin, direction: times(along, 1 / length(along)) }
}

/** Only for a point that `isInFront`. */
export function pixelOf(camera: Camera, point: Vec3): Pixel {
  const w = valueAt(camera.w, point)
  return [valueAt(camera.x, point) / w, valueAt(camera.y, point) / w]
}

/**
 * The pixel where a ray passes the depth of `reference`. A ray from the camera has the same pixel at any depth.
 * Undefined for a ray that is not finite or does not head into the scene.
 */
export function pixelOfRay(camera: Camera, { origin, direction }: Ray, reference: Vec3): Pixel | undefined {
  const approach = dot(direction, camera.forward)
  if (!(approach > 0)) return undefined
  const gap = isInFront(camera, reference) ? dot(subtract(reference, origin), camera.forward) : 1
  const pixel = pixelOf(camera, addScaled(origin, direction, gap / approach))
  return Math.abs(pixel[0]) + Math.abs(pixel[1]) < 1e9 ? pixel : undefined
}

/** The point under a pixel, at the depth of `reference`. */
export function pointAt(camera: Camera, pixel: Pixel, reference: Vec3): Vec3 {
  const w = valueAt(camera.w, reference)
  const [x, y] = pixelOf(camera, reference)
  return add(reference, fromBasis(camera.steps, [(pixel[0] - x) * w, (pixel[1] - y) * w, 0]))
}

export const isInFront = (camera: Camera, point: Vec3): boolean => valueAt(camera.w, point) > 0

export function isWithinDepth(camera: Camera, point: Vec3): boolean {
  return isInFront(camera, point) && valueAt(camera.near, point) >= 0 && valueAt(camera.far, point) >= 0
}

export function worldPerPixel(camera: Camera, point: Vec3): number {
  return valueAt(camera.w, point) * length(camera.steps[1])
}

export function towardsEye(camera: Camera, point: Vec3): Vec3 {
  return (camera.isPerspective && normalize(subtract(camera.apex, point))) || times(camera.forward, -1)
}

/** How fast the pixel of `point` moves as the point moves along `direction`. */
export function pixelVelocity(camera: Camera, point: Vec3, direction: Vec3): Pixel {
  const w = valueAt(camera.w, point)
  const [x, y] = pixelOf(camera, point)
  const wRate = dot(camera.w.gradient, direction)
  return [(dot(camera.x.gradient, direction) - x * wRate) / w, (dot(camera.y.gradient, direction) - y * wRate) / w]
}
