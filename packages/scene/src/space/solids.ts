import type { Bounds, Mat4, Vec3 } from '@manyhands/gizmo-core'
import { composeMatrix, multiplyMatrices, transformPoint } from '@manyhands/gizmo-core/math'
import { type EntityId, SHAPE_KINDS } from '@manyhands/protocol'
import { formOf, sizeOf } from '../kinds/index.ts'
import { BOX } from '../solids/forms.ts'
import { cornerIndicesOf, type Form, polyhedronOf } from '../solids/polyhedron.ts'
import { stretching } from '../solids/recipe.ts'
import type { Readable } from '../tree.ts'
import { centreOf, type Ruler } from './bounds.ts'
import type { Triangle } from './contact.ts'
import { REST_POSE } from './pose.ts'

export const shapeKindOf = (scene: Readable, id: EntityId) =>
  SHAPE_KINDS.find((kind) => kind === scene.value('contents', id)?.kind)

/** An entity's own surface, as far as the document tells: a shape's triangles, uncut, or those of the box around a mesh. */
export function knownTriangles(scene: Readable, ruler: Ruler, id: EntityId): Triangle[] {
  const kind = shapeKindOf(scene, id)
  const shape = scene.value('shapes', id)
  if (kind) return trianglesOf(formOf(kind, shape), multiplyMatrices(ruler.worldOf(id), stretching(sizeOf(shape))))
  const box = ruler.meshBoundsOf(id)
  return box ? trianglesOf(BOX, multiplyMatrices(ruler.worldOf(id), matrixOfBox(box))) : []
}

function matrixOfBox(box: Bounds): Mat4 {
  const scale = box.max.map((end, axis) => end - (box.min[axis] ?? 0)) as Vec3
  return composeMatrix({ ...REST_POSE, position: centreOf(box), scale })
}

function trianglesOf(form: Form, cube: Mat4): Triangle[] {
  const { points, faces } = polyhedronOf(form)
  const placed = points.map((point) => transformPoint(cube, point))
  const triangles: Triangle[] = []
  for (const face of faces) {
    const indices = cornerIndicesOf(face)
    const corner = (at: number) => placed[face.corners[indices[at] as number] as number] as Vec3
    for (let at = 0; at < indices.length; at += 3) triangles.push([corner(at), corner(at + 1), corner(at + 2)])
  }
  return triangles
}
