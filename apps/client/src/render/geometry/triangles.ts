import { type BufferGeometry, DoubleSide, type Ray, type Side, Triangle, Vector3 } from 'three'
import { MeshBVH } from 'three-mesh-bvh'
import { fullRangeOf } from '../batching/instance.ts'

/** Trying this many one by one takes less time than building a tree of them. */
const FEW_TRIANGLES = 200

const trees = new WeakMap<BufferGeometry, MeshBVH>()
const triangle = new Triangle()
const point = new Vector3()

/** Built when it is first needed, and without reordering the triangles that the GPU already has. */
export function treeOf(geometry: BufferGeometry): MeshBVH {
  const tree = trees.get(geometry) ?? new MeshBVH(geometry, { indirect: true, setBoundingBox: false })
  trees.set(geometry, tree)
  return tree
}

/** Where a ray first meets a side that shows, all in the geometry's own space. No material shows only its back. */
export function firstTriangle(geometry: BufferGeometry, ray: Ray, side: Side) {
  const { count } = fullRangeOf(geometry)
  if (count > 3 * FEW_TRIANGLES) {
    const hit = treeOf(geometry).raycastFirst(ray, side)
    return hit?.face ? { point: hit.point, normal: hit.face.normal.clone() } : undefined
  }

  const { index } = geometry
  const position = geometry.getAttribute('position')
  const vertex = (at: number) => index?.getX(at) ?? at
  let first: { point: Vector3; normal: Vector3 } | undefined
  for (let at = 0; at + 2 < count; at += 3) {
    const { a, b, c } = triangle.setFromAttributeAndIndices(position, vertex(at), vertex(at + 1), vertex(at + 2))
    const isHit = ray.intersectTriangle(a, b, c, side !== DoubleSide, point)
    if (!isHit || (first && first.point.distanceTo(ray.origin) <= point.distanceTo(ray.origin))) continue
    first = { point: point.clone(), normal: triangle.getNormal(new Vector3()) }
  }
  return first
}
