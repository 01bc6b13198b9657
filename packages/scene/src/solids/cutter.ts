import type { Vec3 } from '@manyhands/gizmo-core'
import { multiplyMatrices, times } from '@manyhands/gizmo-core/math'
import type { Manifold, ManifoldToplevel } from 'manifold-3d'
import { clearOfFlushFaces } from './flush.ts'
import { BOX } from './forms.ts'
import { type Interleaved, interleave, type ShapeMesh, separate, VERTEX_FLOATS } from './mesh.ts'
import { type Placed, place } from './placed.ts'
import { type Recipe, stretching, stretchTo } from './recipe.ts'

/** As `wholeMesh`, less the recipe's holes. A shape that is cut away wholly has no triangles. */
export type Cutter = (recipe: Recipe, size: Vec3) => ShapeMesh

/** The editor and the server each load manifold in their own way, once they have a hole to cut. */
export function cutterOn(manifold: ManifoldToplevel): Cutter {
  manifold.setup()
  return (recipe, size) => separate(cut(manifold, recipe), stretchTo(size, recipe.metres))
}

function cut({ Manifold, Mesh }: ManifoldToplevel, { form, metres, holes }: Recipe): Interleaved {
  const intoMetres = stretching(metres)
  // Only a solid can be cut, so a plane is cut as the top of a box.
  const solid = form.isFlat ? place(BOX, intoMetres.with(13, -metres[1] / 2)) : place(form, intoMetres)
  const placedHoles = holes.map((hole) => place(hole.form, multiplyMatrices(intoMetres, hole.cube)))

  const made: Manifold[] = []
  function make(placed: Placed, facing: 1 | -1) {
    const { vertices, indices, points } = interleave(placed, times(metres, -0.5), facing)
    const firstAt: number[] = []
    const mesh = new Mesh({
      numProp: VERTEX_FLOATS,
      vertProperties: Float32Array.from(vertices),
      triVerts: Uint32Array.from(indices),
      mergeFromVert: Uint32Array.from(points.keys()),
      mergeToVert: Uint32Array.from(points, (point, vertex) => (firstAt[point] ??= vertex)),
    })
    made.push(new Manifold(mesh))
  }

  try {
    make(solid, 1)
    for (const hole of clearOfFlushFaces(solid, placedHoles)) make(hole, -1)
    const left = Manifold.difference(made)
    made.push(left)
    const { vertProperties: vertices, triVerts: indices } = left.getMesh()
    return { vertices, indices: form.isFlat ? topOf(vertices, indices, metres) : indices }
  } finally {
    // They are in WebAssembly's memory, which nothing collects.
    for (const each of made) each.delete()
  }
}

function topOf(vertices: Float32Array, indices: Uint32Array, metres: Vec3) {
  const isOnTop = (index: number) => Math.abs(vertices[VERTEX_FLOATS * index + 1] as number) < 1e-7 * metres[1]
  return indices.filter((_, at) => indices.subarray(at - (at % 3), at - (at % 3) + 3).every(isOnTop))
}
