import type { Vec3 } from '@manyhands/gizmo-core'
import type { Placed } from './placed.ts'
import { unwrap } from './unwrap.ts'

/** Triangles, counter-clockwise from outside. */
export interface ShapeMesh {
  positions: Float32Array<ArrayBuffer>
  normals: Float32Array<ArrayBuffer>
  /** In metres. */
  uvs: Float32Array<ArrayBuffer>
  indices: Uint32Array<ArrayBuffer>
}

/** A position, a normal and a UV. */
export const VERTEX_FLOATS = 8

export interface Interleaved {
  vertices: ArrayLike<number>
  indices: ArrayLike<number>
}

/** `points` says which of the polyhedron's points each vertex is at. `facing` is -1 for a hole. */
export function interleave(placed: Placed, uvOrigin: Vec3, facing: 1 | -1) {
  const vertices: number[] = []
  const points: number[] = []
  const indices: number[] = []
  const uvs = unwrap(placed, uvOrigin, facing)
  /** By point, the last vertex that was made there. Along a curve, the next face has the very same one. */
  const last: number[] = []
  for (const [face, { corners, normals, triangles }] of placed.faces.entries()) {
    const made = corners.map((point, corner) => {
      const [x, y, z] = normals[corner] as Vec3
      const vertex = [...(placed.points[point] as Vec3), facing * x, facing * y, facing * z]
      vertex.push(...(uvs[face]?.[corner] ?? []))
      const twin = last[point]
      const isSame = (value: number, at: number) =>
        Math.abs(value - (vertices[VERTEX_FLOATS * (twin as number) + at] as number)) < 1e-9
      if (twin !== undefined && vertex.every(isSame)) return twin
      vertices.push(...vertex)
      last[point] = points.length
      return points.push(point) - 1
    })
    for (const corner of triangles) indices.push(made[corner] as number)
  }
  return { vertices, indices, points }
}

/** Stretched along each axis, but for its UVs. Vertices that no triangle has are left out. */
export function separate({ vertices, indices }: Interleaved, stretch: Vec3): ShapeMesh {
  const renumbered = new Map<number, number>()
  const newIndices = Uint32Array.from(indices, (index) => {
    if (!renumbered.has(index)) renumbered.set(index, renumbered.size)
    return renumbered.get(index) as number
  })
  const floats = (each: number) => new Float32Array(each * renumbered.size)
  const mesh = { positions: floats(3), normals: floats(3), uvs: floats(2), indices: newIndices }
  for (const [from, to] of renumbered) {
    const value = (at: number) => vertices[VERTEX_FLOATS * from + at] as number
    const length = Math.hypot(value(3) / stretch[0], value(4) / stretch[1], value(5) / stretch[2])
    for (const axis of [0, 1, 2] as const) {
      mesh.positions[3 * to + axis] = value(axis) * stretch[axis]
      mesh.normals[3 * to + axis] = value(3 + axis) / stretch[axis] / length
    }
    mesh.uvs[2 * to] = value(6)
    mesh.uvs[2 * to + 1] = value(7)
  }
  return mesh
}
