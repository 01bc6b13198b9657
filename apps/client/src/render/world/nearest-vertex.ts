import { Box3, Ray, Sphere, Vector3 } from 'three'
import { type Surface, worldBoxOf } from '../geometry/surfaces.ts'
import { treeOf } from '../geometry/triangles.ts'
import type { Viewport } from '../viewport/viewport.ts'
import { hitSurface } from './raycast.ts'

const [box, sphere, offset, vertex] = [new Box3(), new Sphere(), new Vector3(), new Vector3()]

/** Measures how far things are from a ray, on screen. */
export function screenGauge(ray: Ray, viewport: Viewport) {
  const depthOf = (point: Vector3) => offset.subVectors(point, ray.origin).dot(ray.direction)

  /** A lower bound for everything within `radius` of the point. */
  function pixelsTo(point: Vector3, radius = 0) {
    const depth = depthOf(point) + radius
    return depth > 0 ? (ray.distanceToPoint(point) - radius) / viewport.metresPerPixelAt(depth) : Infinity
  }

  /** A lower bound too. */
  function pixelsToBox(worldBox: Box3) {
    const { center, radius } = worldBox.getBoundingSphere(sphere)
    return pixelsTo(center, radius)
  }

  return { depthOf, pixelsTo, pixelsToBox }
}

/** The vertex that is nearest to a ray on screen, leaving out those on the far side of their own surface. */
export function nearestVertex(surfaces: Iterable<Surface>, ray: Ray, viewport: Viewport, reachPx: number) {
  const { depthOf, pixelsTo, pixelsToBox } = screenGauge(ray, viewport)
  const mayBeNearer = (worldBox: Box3) => pixelsToBox(worldBox) < nearestPx
  let nearest: Vector3 | undefined
  let nearestPx = reachPx

  function isHidden(point: Vector3, surface: Surface) {
    const depth = depthOf(point)
    const hit = hitSurface(surface, new Ray(point.clone().addScaledVector(ray.direction, -depth), ray.direction))
    return hit !== undefined && hit.distance < depth - 2 * viewport.metresPerPixelAt(depth)
  }

  for (const surface of surfaces) {
    if (surface.side === 'no-triangles' || !mayBeNearer(worldBoxOf(surface, box))) continue
    treeOf(surface.geometry).shapecast({
      intersectsBounds: (localBox) => mayBeNearer(box.copy(localBox).applyMatrix4(surface.matrix)),
      intersectsTriangle({ a, b, c }) {
        // The tree lends one triangle to every query, and the test for hiding makes another.
        for (const corner of [a.clone(), b.clone(), c.clone()]) {
          const px = pixelsTo(vertex.copy(corner).applyMatrix4(surface.matrix))
          if (px >= nearestPx || isHidden(vertex, surface)) continue
          nearest = vertex.clone()
          nearestPx = px
        }
      },
    })
  }
  return nearest
}
