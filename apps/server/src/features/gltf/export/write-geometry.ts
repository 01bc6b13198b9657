import type { ShapeMesh } from '@manyhands/scene'
import { hashOf } from '../models/file-names.ts'
import { FLOAT } from '../models/gltf-schema.ts'
import type { Output } from './output.ts'

const [UNSIGNED_SHORT, UNSIGNED_INT] = [5123, 5125]
const [ARRAY_BUFFER, ELEMENT_ARRAY_BUFFER] = [34962, 34963]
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

/** Boxes of all sizes have the same normals and indices, and those of one size the same positions, so these are shared too. */
function writeAccessor(mesh: ShapeMesh, field: keyof ShapeMesh, output: Output) {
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
    const extreme = (pick: typeof Math.min) =>
      [0, 1, 2].map((axis) => mesh.positions.filter((_, at) => at % 3 === axis).reduce((a, b) => pick(a, b)))
    const bounds = field === 'positions' && { min: extreme(Math.min), max: extreme(Math.max) }
    return { ...common, componentType: FLOAT, count: vertices, ...bounds }
  })
}
