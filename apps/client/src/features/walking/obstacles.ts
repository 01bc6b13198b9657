import { type Collision, collisionOf } from '@manyhands/scene'
import { type Box3, BoxGeometry, type BufferGeometry, DoubleSide, Triangle, Vector3 } from 'three'
import { ConvexGeometry } from 'three/addons/geometries/ConvexGeometry.js'
import { boxOf, surfacesOf } from '../../render/geometry/surfaces.ts'
import { forEachTriangleNear } from '../../render/geometry/triangles.ts'
import type { World } from '../../render/world/world.ts'

/** A triangle that stops a walker, in the world. */
export interface Face {
  triangle: Triangle
  normal: Vector3
  /** Otherwise it is no wall from behind, so whoever ends up inside a solid can walk out. */
  isTwoSided: boolean
}

const simplified = {
  box: new WeakMap<BufferGeometry, BufferGeometry>(),
  convex: new WeakMap<BufferGeometry, BufferGeometry>(),
}

function simplify(geometry: BufferGeometry, collision: 'box' | 'convex'): BufferGeometry {
  const box = boxOf({ geometry })
  const size = box.getSize(new Vector3())
  if (collision === 'box')
    return new BoxGeometry(...size.toArray()).translate(...box.getCenter(new Vector3()).toArray())
  // What is flat has no hull.
  if (Math.min(...size) < 1e-6 * size.length()) return geometry
  const position = geometry.getAttribute('position')
  return new ConvexGeometry(
    Array.from({ length: position.count }, (_, at) => new Vector3().fromBufferAttribute(position, at)),
  )
}

function colliderOf(geometry: BufferGeometry, collision: Collision): BufferGeometry {
  if (collision === 'mesh') return geometry
  const collider = simplified[collision].get(geometry) ?? simplify(geometry, collision)
  simplified[collision].set(geometry, collider)
  return collider
}

/** The faces in a box of all that collides, where it is drawn now: cut by its holes, and in the middle of a drag. */
export function facesIn(world: World, box: Box3): Face[] {
  const faces: Face[] = []
  for (const [id] of world.search((other) => other.intersectsBox(box))) {
    const collision = collisionOf(world.scene, id)
    if (!collision) continue
    for (const { geometry, matrix, side } of surfacesOf(world.renderableOf(id))) {
      const volume = matrix.determinant()
      if (side === 'no-triangles' || volume === 0) continue
      forEachTriangleNear(
        colliderOf(geometry, collision),
        box.clone().applyMatrix4(matrix.clone().invert()),
        ({ a, b, c }) => {
          const triangle = new Triangle(...[a, b, c].map((corner) => corner.clone().applyMatrix4(matrix)))
          const normal = triangle.getNormal(new Vector3()).multiplyScalar(Math.sign(volume))
          if (normal.lengthSq() > 0) faces.push({ triangle, normal, isTwoSided: side === DoubleSide })
        },
      )
    }
  }
  return faces
}
