import type { Handle } from '../handles.ts'
import { piecesOf } from '../layout/loft.ts'
import { LAYERS, type Part } from '../layout/part.ts'
import type { Pixel, Vec3 } from '../types.ts'
import type { Camera } from '../view/camera.ts'
import { pixelOf } from '../view/project.ts'
import { convexOutline, distanceToOutline } from './outline.ts'

/** The pixels of one convex piece of a handle. Its rectangle spares most pieces from ever needing an outline. */
interface Patch {
  left: number
  right: number
  top: number
  bottom: number
  corners: Pixel[]
  outline: Pixel[] | undefined
}

/** Covers the rounding between a pixel, its ray, and that ray's pixel. */
const ON_THE_EDGE_PX = 1e-6

/** Picks on screen, against the silhouettes of the very vertices that are drawn. */
export class Picker {
  readonly #camera: Camera
  readonly #topFirst: { part: Part; patches: Patch[] }[]

  /** The parts come in drawing order. */
  constructor(camera: Camera, parts: Part[]) {
    this.#camera = camera
    this.#topFirst = parts.toReversed().map((part) => ({
      part,
      patches: part.shapes.flatMap((shape) => piecesOf(shape, camera).map(patchOf)),
    }))
  }

  /** The topmost handle drawn on the pixel, or else the nearest within `radiusPx`, or else the trackball under it. */
  pick(pixel: Pixel, radiusPx: number): Handle | null {
    let nearest: Handle | null = null
    let nearestPx = radiusPx + ON_THE_EDGE_PX
    for (const { part, patches } of this.#topFirst) {
      if (part.layer === LAYERS.trackball) {
        return nearest ?? (distanceTo(patches, pixel, ON_THE_EDGE_PX) < ON_THE_EDGE_PX ? part.handle : null)
      }
      const distancePx = distanceTo(patches, pixel, nearestPx)
      if (distancePx < ON_THE_EDGE_PX) return part.handle
      if (distancePx < nearestPx) {
        nearest = part.handle
        nearestPx = distancePx
      }
    }
    return nearest
  }

  /** A grip that picks the handle; if it can, one that still does from the nearest whole pixel. */
  gripOf(handle: Handle, radiusPx: number): Vec3 | undefined {
    const grips = this.#topFirst.find(({ part }) => part.handle === handle)?.part.grips ?? []
    const picksAround = (grip: Vec3, slackPx: number) => {
      const [x, y] = pixelOf(this.#camera, grip)
      const offsets = [0, -slackPx, slackPx]
      return offsets.every((dx) => offsets.every((dy) => this.pick([x + dx, y + dy], radiusPx) === handle))
    }
    return grips.find((grip) => picksAround(grip, 2)) ?? grips.find((grip) => picksAround(grip, 0))
  }
}

function patchOf(corners: Pixel[]): Patch {
  const patch = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity, corners, outline: undefined }
  for (const corner of corners) {
    patch.left = Math.min(patch.left, corner[0])
    patch.right = Math.max(patch.right, corner[0])
    patch.top = Math.min(patch.top, corner[1])
    patch.bottom = Math.max(patch.bottom, corner[1])
  }
  return patch
}

/** Exact when it is within `limitPx`; otherwise only known to be more. */
function distanceTo(patches: Patch[], pixel: Pixel, limitPx: number): number {
  const x = pixel[0]
  const y = pixel[1]
  let nearestPx = Infinity
  let reachPx = limitPx
  for (const patch of patches) {
    if (x < patch.left - reachPx || x > patch.right + reachPx) continue
    if (y < patch.top - reachPx || y > patch.bottom + reachPx) continue
    patch.outline ??= convexOutline(patch.corners)
    nearestPx = Math.min(nearestPx, distanceToOutline(patch.outline, pixel))
    reachPx = Math.min(reachPx, nearestPx)
  }
  return nearestPx
}
