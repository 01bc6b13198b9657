import type { Vec3 } from '@manyhands/gizmo-core'

/** A flat polygon, counter-clockwise from outside. */
export interface Face<Corner = Vec3> {
  corners: Corner[]
  /** One for each corner, where the face stands for a piece of a curve. */
  normals?: Vec3[] | undefined
  /** Indices of corners, three by three. Without them, it can be seen whole from its first corner. */
  triangles?: number[] | undefined
  /** It shares an edge with the face before it, and a texture runs on across that edge. */
  runsOn?: boolean
}

/** Faces that share their corners, as indices of `points`. */
export interface Polyhedron {
  points: Vec3[]
  faces: Face<number>[]
}

/** What a shape looks like before it is given its size. It lies in the cube from -0.5 to 0.5. */
export interface Form {
  /** Forms with the same key have the same faces. */
  key: string
  faces(): Face[]
  /** It has no height, and is seen from both sides. */
  isFlat?: true
  /** Where that needs no look at its corners. */
  reach?: Reach | undefined
}

/** How far a solid reaches along a direction in its own space, times that direction's length. */
export type Reach = (x: number, y: number, z: number) => number

const polyhedra = new WeakMap<Form, Polyhedron>()

export function polyhedronOf(form: Form): Polyhedron {
  const polyhedron = polyhedra.get(form) ?? welded(form.faces())
  polyhedra.set(form, polyhedron)
  return polyhedron
}

function welded(loose: Face[]): Polyhedron {
  const points: Vec3[] = []
  const known = new Map<string, number>()
  const indexOf = (point: Vec3) => {
    const key = String(point)
    const index = known.get(key) ?? points.push(point) - 1
    known.set(key, index)
    return index
  }
  const faces = loose.map((face) => {
    const all = face.corners.map(indexOf)
    // At a pole, two corners of a quad are one.
    const isNew = (_: unknown, at: number) => all[at] !== all.at(at - 1)
    return { ...face, corners: all.filter(isNew), normals: face.normals?.filter(isNew) }
  })
  return { points, faces }
}

/** A face's triangles, as indices of its corners. */
export function cornerIndicesOf({ corners, triangles }: Face<number>): number[] {
  if (triangles) return triangles
  const fan = []
  for (let last = 2; last < corners.length; last++) fan.push(0, last - 1, last)
  return fan
}

/** By this a tilted sphere rests on the floor, where the box around its tilted box would leave it hovering. */
export function reachOf(form: Form): Reach {
  if (form.reach) return form.reach
  const { points } = polyhedronOf(form)
  return (x, y, z) => points.reduce((most, at) => Math.max(most, at[0] * x + at[1] * y + at[2] * z), -Infinity)
}
