import { type Box3, type BufferGeometry, DoubleSide, type Ray, type Side, Triangle, Vector3 } from 'three'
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
  if (hasMany(geometry)) {
    const hit = treeOf(geometry).raycastFirst(ray, side)
    return hit?.face ? { point: hit.point, normal: hit.face.normal.clone() } : undefined
  }

  let first: { point: Vector3; normal: Vector3 } | undefined
  forEachTriangle(geometry, ({ a, b, c }) => {
    const isHit = ray.intersectTriangle(a, b, c, side !== DoubleSide, point)
    if (!isHit || (first && first.point.distanceTo(ray.origin) <= point.distanceTo(ray.origin))) return
    first = { point: point.clone(), normal: triangle.getNormal(new Vector3()) }
  })
  return first
}

/** Those that touch a box, all in the geometry's own space. The triangle that is handed over is used again. */
export function forEachTriangleNear(geometry: BufferGeometry, box: Box3, visit: (triangle: Triangle) => void) {
  const visitIfNear = (each: Triangle) => void (box.intersectsTriangle(each) && visit(each))
  if (!hasMany(geometry)) return forEachTriangle(geometry, visitIfNear)
  treeOf(geometry).shapecast({
    intersectsBounds: (bounds) => bounds.intersectsBox(box),
    intersectsTriangle: visitIfNear,
  })
}

const hasMany = (geometry: BufferGeometry) => fullRangeOf(geometry).count > 3 * FEW_TRIANGLES

function forEachTriangle(geometry: BufferGeometry, visit: (triangle: Triangle) => void) {
  const { index } = geometry
  const { count } = fullRangeOf(geometry)
  const position = geometry.getAttribute('position')
  const vertex = (at: number) => index?.getX(at) ?? at
  for (let at = 0; at + 2 < count; at += 3) {
    visit(triangle.setFromAttributeAndIndices(position, vertex(at), vertex(at + 1), vertex(at + 2)))
  }
}
