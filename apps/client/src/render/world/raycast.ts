import type { Ray as PlainRay } from '@manyhands/gizmo-core'
import type { EntityId } from '@manyhands/protocol'
import { Box3, Matrix3, Plane, Ray, Vector3 } from 'three'
import { isSurface } from '../batching/renderable.ts'
import { type Surface, surfacesOf, worldBoxOf } from '../geometry/surfaces.ts'
import { firstTriangle } from '../geometry/triangles.ts'
import { HOLE_MATERIAL } from './shape-renderable.ts'
import type { World } from './world.ts'

interface Hit {
  point: Vector3
  /** Towards the side that the ray came from. */
  normal: Vector3
  distance: number
}

const GROUND = new Plane(new Vector3(0, 1, 0))
const box = new Box3()
const entry = new Vector3()

export const toThreeRay = ({ origin, direction }: PlainRay) =>
  new Ray(new Vector3(...origin), new Vector3(...direction))

/** The first surface along a ray, of what is under the cut-away. It goes through holes, triggers and markers. */
export const raycast = (world: World, ray: Ray, ignored?: ReadonlySet<EntityId>) =>
  underCutAway(world, ray, (id) => !ignored?.has(id) && isSurface(world.renderableOf(id)))

/** The same for a click, which a marker takes, as does a hole while holes are shown. */
export const pick = (world: World, ray: Ray) =>
  underCutAway(world, ray, (id) => {
    const { isHole, role } = world.renderableOf(id)
    return isHole ? HOLE_MATERIAL.visible : role !== 'trigger'
  })

function underCutAway(world: World, ray: Ray, counts: (id: EntityId) => boolean) {
  const { cutHeight = Infinity } = world.sight
  const above = ray.origin.y - cutHeight
  if (above > 0 && ray.direction.y >= 0) return undefined
  const skipped = above > 0 ? above / -ray.direction.y : 0
  const hit = firstAlong(world, ray.clone().recast(skipped), counts)
  return hit && hit.point.y <= cutHeight ? { ...hit, distance: hit.distance + skipped } : undefined
}

function firstAlong(world: World, ray: Ray, counts: (id: EntityId) => boolean) {
  let nearest: (Hit & { id: EntityId }) | undefined
  const distanceTo = (box: Box3) =>
    box.containsPoint(ray.origin) ? 0 : (ray.intersectBox(box, entry)?.distanceTo(ray.origin) ?? Infinity)
  const candidates = Array.from(
    world.search((box) => ray.intersectsBox(box)),
    ([id, box]) => ({ id, distance: distanceTo(box) }),
  )
  for (const { id, distance } of candidates.sort((a, b) => a.distance - b.distance)) {
    if (nearest && nearest.distance < distance) break
    if (!counts(id)) continue
    for (const surface of surfacesOf(world.renderableOf(id))) {
      const hit = hitSurface(surface, ray)
      if (hit && hit.distance < (nearest?.distance ?? Infinity)) nearest = { ...hit, id }
    }
  }
  return nearest
}

/** The first entity along a ray or, past them all, the ground. */
export function raycastOrGround(world: World, ray: Ray, ignored?: ReadonlySet<EntityId>): Hit | undefined {
  return raycast(world, ray, ignored) ?? hitGround(ray)
}

function hitGround(ray: Ray): Hit | undefined {
  const point = ray.intersectPlane(GROUND, new Vector3())?.setY(0)
  return point && { point, normal: GROUND.normal.clone(), distance: point.distanceTo(ray.origin) }
}

export function hitSurface(surface: Surface, ray: Ray): Hit | undefined {
  const { matrix, side } = surface
  const onBox = ray.intersectBox(worldBoxOf(surface, box).expandByScalar(1e-6), new Vector3())
  if (!onBox) return undefined
  // Without triangles, or flattened so that a ray cannot be taken into its space, its box has to do.
  if (side === 'no-triangles' || matrix.determinant() === 0) {
    return { point: onBox, normal: ray.direction.clone().negate(), distance: onBox.distanceTo(ray.origin) }
  }

  const hit = firstTriangle(surface.geometry, ray.clone().applyMatrix4(matrix.clone().invert()), side)
  if (!hit) return undefined
  const point = hit.point.applyMatrix4(matrix)
  const normal = hit.normal.applyNormalMatrix(new Matrix3().getNormalMatrix(matrix))
  if (normal.dot(ray.direction) > 0) normal.negate()
  return { point, normal, distance: point.distanceTo(ray.origin) }
}
