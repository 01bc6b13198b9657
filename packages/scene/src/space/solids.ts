import type { Bounds, Mat4, Vec3 } from '@manyhands/gizmo-core'
import { composeMatrix, multiplyMatrices, transformPoint } from '@manyhands/gizmo-core/math'
import { type EntityId, SHAPE_KINDS, type ShapeKind } from '@manyhands/protocol'
import { shapeGeometry } from '../kinds/index.ts'
import type { Readable } from '../tree.ts'
import { centreOf, type Ruler } from './bounds.ts'
import type { Triangle } from './contact.ts'
import { REST_POSE } from './pose.ts'

const geometries = new Map<ShapeKind, ReturnType<typeof shapeGeometry>>()

export const shapeKindOf = (scene: Readable, id: EntityId) =>
  SHAPE_KINDS.find((kind) => kind === scene.value('contents', id)?.kind)

/** An entity's own surface, as far as the document tells: a shape's triangles, or those of the box around a mesh. */
export function knownTriangles(scene: Readable, ruler: Ruler, id: EntityId): Triangle[] {
  const kind = shapeKindOf(scene, id)
  if (kind) return trianglesOfShape(kind, ruler.worldOf(id))
  const box = ruler.meshBoundsOf(id)
  return box ? trianglesOfShape('box', multiplyMatrices(ruler.worldOf(id), matrixOfBox(box))) : []
}

function matrixOfBox(box: Bounds): Mat4 {
  const scale = box.max.map((end, axis) => end - (box.min[axis] ?? 0)) as Vec3
  return composeMatrix({ ...REST_POSE, position: centreOf(box), scale })
}

function trianglesOfShape(kind: ShapeKind, world: Mat4): Triangle[] {
  const geometry = geometries.get(kind) ?? shapeGeometry(kind)
  geometries.set(kind, geometry)
  const { positions, indices } = geometry
  const corners = Array.from({ length: positions.length / 3 }, (_, at) =>
    transformPoint(world, [...positions.subarray(3 * at, 3 * at + 3)] as Vec3),
  )
  const corner = (at: number) => corners[indices[at] ?? 0] as Vec3
  return Array.from({ length: indices.length / 3 }, (_, at) => [corner(3 * at), corner(3 * at + 1), corner(3 * at + 2)])
}
