import type { Triangle } from '@manyhands/scene'
import { type BufferGeometry, Triangle as Face, Vector3 } from 'three'
import { boxOf, type Surface } from './surfaces.ts'

/** The upward part of a normal, below which a face is a side. */
const SIDE = 0.1
/** A mesh with less than this share of its top's area facing down has no underside. */
const UNDERSIDE = 0.1

/** A surface's triangles in the world. Kits leave out the undersides that nobody sees, and those are put back. */
export function solidTriangles({ geometry, matrix, side }: Surface): Triangle[] {
  if (side === 'no-triangles') return []
  const faces = facesOf(geometry)
  const base = boxOf({ geometry }).min.y
  const flat = (corner: Vector3) => corner.clone().setY(base)
  const underside = isOpenBelow(faces, base) ? faces.map(({ a, b, c }) => new Face(flat(a), flat(b), flat(c))) : []
  const placed = (corner: Vector3) => corner.applyMatrix4(matrix).toArray()
  return [...faces, ...underside].map(({ a, b, c }) => [placed(a), placed(b), placed(c)])
}

function facesOf(geometry: BufferGeometry): Face[] {
  const { index } = geometry
  const position = geometry.getAttribute('position')
  const vertex = (at: number) => index?.getX(at) ?? at
  return Array.from({ length: Math.floor((index ?? position).count / 3) }, (_, at) =>
    new Face().setFromAttributeAndIndices(position, vertex(3 * at), vertex(3 * at + 1), vertex(3 * at + 2)),
  )
}

/** It has sides that go down to its base, as a floor tile has and a sheet of a roof has not, and nothing between them. */
function isOpenBelow(faces: readonly Face[], base: number): boolean {
  const normal = new Vector3()
  let [up, down, hasSides] = [0, 0, false]
  for (const face of faces) {
    const { y } = face.getNormal(normal)
    const area = face.getArea()
    if (y > 0) up += y * area
    else down -= y * area
    hasSides ||= area > 0 && Math.abs(y) < SIDE && Math.min(face.a.y, face.b.y, face.c.y) === base
  }
  return hasSides && down < up * UNDERSIDE
}
