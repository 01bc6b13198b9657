import type { ShapeMesh } from '@manyhands/scene'
import { BufferAttribute, BufferGeometry } from 'three'
import type { DrawRange } from '../batching/instance.ts'
import { packed } from '../batching/packs.ts'
import { type Lease, Pool } from '../batching/pool.ts'

/** A shape's triangles in the cube from -0.5 to 0.5. All are in shared buffers, so that one call draws them. */
export interface ShapeGeometry {
  readonly geometry: BufferGeometry
  /** Undefined for a shape that is cut away wholly. */
  readonly range: DrawRange | undefined
  dispose(): void
}

const geometries = new Pool<ShapeGeometry>()

/** The mesh is made only if no shape on screen has this key already. */
export const leaseGeometry = (key: string, make: () => ShapeMesh): Lease<ShapeGeometry> =>
  geometries.lease(key, () => {
    const { positions, normals, indices } = make()
    const geometry = new BufferGeometry()
      .setAttribute('position', new BufferAttribute(positions, 3))
      .setAttribute('normal', new BufferAttribute(normals, 3))
      .setIndex(new BufferAttribute(indices, 1))
    const range = indices.length > 0 ? packed(geometry) : undefined
    return { geometry, range: range?.value, dispose: () => range?.release() }
  })
