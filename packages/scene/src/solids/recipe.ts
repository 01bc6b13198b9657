import type { Mat4, Vec3 } from '@manyhands/gizmo-core'
import { basisOfMatrix, invertMatrix, length, multiplyMatrices, times } from '@manyhands/gizmo-core/math'
import { LIMITS } from '@manyhands/protocol'
import { interleave, type ShapeMesh, separate } from './mesh.ts'
import { place } from './placed.ts'
import { type Form, polyhedronOf } from './polyhedron.ts'

/** A shape in some space. `cube` takes the cube from -0.5 to 0.5 there, and so includes the shape's size. */
export interface Solid {
  form: Form
  cube: Mat4
}

/** All that a shape's mesh depends on. */
export interface Recipe {
  form: Form
  /** Its size in the world. */
  metres: Vec3
  /** Those that reach it, in the space of its own cube. */
  holes: Solid[]
}

/** For a solid and some holes that are all in the world's space. */
export function recipeOf({ form, cube }: Solid, holes: readonly Solid[]): Recipe {
  const metres = basisOfMatrix(cube).map((axis) => length(axis) || 1) as Vec3
  const intoCube = holes.length > 0 ? invertMatrix(cube) : undefined
  if (!intoCube) return { form, metres, holes: [] }
  const reaching = holes.flatMap((hole) => {
    const relative = multiplyMatrices(intoCube, hole.cube)
    const back = !hole.form.isFlat && overlapsCube(relative) && invertMatrix(relative)
    return back && overlapsCube(back) ? { form: hole.form, cube: relative } : []
  })
  return { form, metres, holes: reaching }
}

/** Whether none of a cube's own faces separates it from another. */
const overlapsCube = (other: Mat4) =>
  [0, 1, 2].every((axis) => {
    const along = (column: number) => Math.abs(other[4 * column + axis] as number)
    return along(3) < (1 + along(0) + along(1) + along(2)) / 2 - 1e-9
  })

/** Recipes with the same key give the same mesh. Moving a wall together with its holes does not change it. */
export function keyOfRecipe({ form, metres, holes }: Recipe): string {
  const micrometres = (value: number) => Math.round(value * 1e6)
  const ofHole = ({ form, cube }: Solid) =>
    `${form.key}@${cube.map((value, at) => micrometres(value * (metres[at % 4] ?? 0)))}`
  return [form.key, metres.map(micrometres), ...holes.map(ofHole).sort()].join('/')
}

/** Why a shape cannot be cut, if it cannot. */
export function recipeProblem({ holes }: Recipe): string | undefined {
  if (holes.length > LIMITS.holes) return `more than ${LIMITS.holes} holes reach it`
  let faces = 0
  const isTooFine = holes.some(({ form }) => {
    faces += polyhedronOf(form).faces.length
    return faces > LIMITS.holeFaces
  })
  if (isTooFine) return `the holes that reach it have more than ${LIMITS.holeFaces.toLocaleString('en')} faces`
  return areTangled(holes) ? 'too many of the holes that reach it overlap one another' : undefined
}

/** Holes that are apart cost in proportion to their number. Where they overlap, each face may cross all the other's. */
function areTangled(holes: readonly Solid[]): boolean {
  const facesOf = ({ form }: Solid) => polyhedronOf(form).faces.length
  const at = ({ cube }: Solid, index: number) => cube[index] as number
  const across = (hole: Solid, axis: number) =>
    Math.abs(at(hole, axis)) + Math.abs(at(hole, 4 + axis)) + Math.abs(at(hole, 8 + axis))
  const overlap = (a: Solid, b: Solid) =>
    [0, 1, 2].every(
      (axis) => 2 * Math.abs(at(a, 12 + axis) - at(b, 12 + axis)) < across(a, axis) + across(b, axis) - 1e-6,
    )
  const facePairs = holes.flatMap((a, index) =>
    holes.slice(index + 1).flatMap((b) => (overlap(a, b) ? facesOf(a) * facesOf(b) : [])),
  )
  return facePairs.length > LIMITS.holePairs || facePairs.reduce((sum, pairs) => sum + pairs, 0) > LIMITS.holeFacePairs
}

export const stretching = ([x, y, z]: Vec3): Mat4 => [x, 0, 0, 0, 0, y, 0, 0, 0, 0, z, 0, 0, 0, 0, 1]

/** From a recipe's metres to a mesh of some size. */
export const stretchTo = (size: Vec3, metres: Vec3) => size.map((each, axis) => each / (metres[axis] as number)) as Vec3

/** A shape's mesh without its holes, at some size. Its UVs go by the recipe's metres. */
export const wholeMesh = ({ form, metres }: Omit<Recipe, 'holes'>, size: Vec3): ShapeMesh =>
  separate(interleave(place(form, stretching(metres)), times(metres, -0.5), 1), stretchTo(size, metres))
