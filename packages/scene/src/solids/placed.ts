import type { Mat4, Vec3 } from '@manyhands/gizmo-core'
import {
  add,
  basisOfMatrix,
  cross,
  determinant,
  dot,
  dualBasis,
  fromBasis,
  normalize,
  subtract,
  transformPoint,
} from '@manyhands/gizmo-core/math'
import { cornerIndicesOf, type Form, polyhedronOf } from './polyhedron.ts'

/** A form's polyhedron in some space of metres. */
export interface Placed {
  points: Vec3[]
  faces: PlacedFace[]
}

export interface PlacedFace {
  corners: number[]
  /** Of its plane, outwards. */
  normal: Vec3
  /** At each corner. */
  normals: Vec3[]
  /** Indices of corners, counter-clockwise from outside. */
  triangles: number[]
  runsOn: boolean
}

const UP: Vec3 = [0, 1, 0]

/** The matrix may mirror and shear, but not flatten. */
export function place(form: Form, matrix: Mat4): Placed {
  const polyhedron = polyhedronOf(form)
  const basis = basisOfMatrix(matrix)
  const [dual, isMirrored] = [dualBasis(basis) ?? basis, determinant(basis) < 0]
  const turned = (normal: Vec3) => normalize(fromBasis(dual, normal)) ?? UP
  const faces = polyhedron.faces.map((face) => {
    const { corners, normals, runsOn = false } = face
    const triangles = cornerIndicesOf(face)
    const normal = turned(areaOf(corners.map((corner) => polyhedron.points[corner] as Vec3)))
    return {
      corners,
      normal,
      // Where a curve is squashed to a sharp edge, a corner's normal could face away from its own face.
      normals:
        normals?.map(turned).map((each) => (dot(each, normal) > 0.1 ? each : normal)) ?? corners.map(() => normal),
      triangles: isMirrored ? triangles.toReversed() : triangles,
      runsOn,
    }
  })
  return { points: polyhedron.points.map((point) => transformPoint(matrix, point)), faces }
}

/** Along a polygon's normal. */
function areaOf([first = UP, ...rest]: Vec3[]): Vec3 {
  const spokes = rest.map((corner) => subtract(corner, first))
  const area = spokes.slice(1).reduce((sum, spoke, at) => add(sum, cross(spokes[at] as Vec3, spoke)), [0, 0, 0])
  return normalize(area) ?? UP
}
