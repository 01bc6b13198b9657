import type { Bounds, Vec3 } from '@manyhands/gizmo-core'
import type { ShapeMesh } from '@manyhands/scene'
import { hashOf } from '../models/file-names.ts'
import { FLOAT } from '../models/gltf-schema.ts'
import type { Output } from './output.ts'

export const [UNSIGNED_SHORT, UNSIGNED_INT] = [5123, 5125] as const
export const [ARRAY_BUFFER, ELEMENT_ARRAY_BUFFER] = [34962, 34963]
const TYPES = { positions: 'VEC3', normals: 'VEC3', uvs: 'VEC2', indices: 'SCALAR' } as const
const written = new WeakMap<Output, Map<string, object | undefined>>()

/** A primitive's attributes and indices, unless it has no triangles. Shapes with the same key share them. */
export function writeGeometry(key: string, make: () => ShapeMesh, output: Output) {
  const known = written.get(output) ?? new Map<string, object | undefined>()
  written.set(output, known)
  if (known.has(key)) return known.get(key)
  const mesh = make()
  const accessor = (field: keyof ShapeMesh) => writeAccessor(mesh, field, output)
  const geometry =
    mesh.indices.length === 0
      ? undefined
      : {
          attributes: { POSITION: accessor('positions'), NORMAL: accessor('normals'), TEXCOORD_0: accessor('uvs') },
          indices: accessor('indices'),
        }
  known.set(key, geometry)
  return geometry
}

type Triangles = Pick<ShapeMesh, 'positions' | 'indices'>

/** A primitive that is not for drawing. */
export const writeTriangles = (mesh: Triangles, output: Output) => ({
  attributes: { POSITION: writeAccessor(mesh, 'positions', output) },
  indices: writeAccessor(mesh, 'indices', output),
})

/** Of points whose X, Y and Z follow one another. */
export function boundsOfPoints(points: ArrayLike<number>): Bounds {
  const extreme = (pick: typeof Math.min) =>
    [0, 1, 2].map((axis) => {
      let found = points[axis] ?? 0
      for (let at = axis; at < points.length; at += 3) found = pick(found, points[at] ?? 0)
      return found
    }) as Vec3
  return { min: extreme(Math.min), max: extreme(Math.max) }
}

/** Boxes of all sizes have the same normals and indices, and those of one size the same positions, so these are shared too. */
function writeAccessor<Field extends keyof ShapeMesh>(
  mesh: Triangles & Pick<ShapeMesh, Field>,
  field: Field,
  output: Output,
) {
  const vertices = mesh.positions.length / 3
  const data = field === 'indices' && vertices < 0xffff ? Uint16Array.from(mesh.indices) : mesh[field]
  const bytes = new Uint8Array(data.buffer)
  return output.share('accessors', `shape/${field}/${hashOf(bytes)}`, () => {
    const target = field === 'indices' ? ELEMENT_ARRAY_BUFFER : ARRAY_BUFFER
    const common = {
      bufferView: output.add('bufferViews', { ...output.binary.append(bytes), target }),
      type: TYPES[field],
    }
    if (field === 'indices') {
      return {
        ...common,
        componentType: data instanceof Uint16Array ? UNSIGNED_SHORT : UNSIGNED_INT,
        count: data.length,
      }
    }
    const bounds = field === 'positions' && boundsOfPoints(mesh.positions)
    return { ...common, componentType: FLOAT, count: vertices, ...bounds }
  })
}
