import { type BufferGeometry, Mesh } from 'three'
import { type DrawRange, fullRangeOf, type Prototype } from '../batching/instance.ts'
import { packed } from '../batching/packs.ts'
import type { Holdings } from '../batching/pool.ts'
import type { Drawable } from '../batching/renderable.ts'
import { type Colored, tintable } from '../batching/tint.ts'

/** A larger mesh is not worth a copy: drawing it costs far more than the call. */
const MAX_PACKED_VERTICES = 20_000

type PlainMesh = Mesh<BufferGeometry, Colored>

/** Skins, morphs and lines cannot be instanced, nor can blended materials, which have to be sorted. */
function isPlain(primitive: Drawable): primitive is PlainMesh {
  const { constructor: kind, morphTargetInfluences, material, geometry } = primitive
  const isOpaque = !Array.isArray(material) && !material.transparent && 'color' in material
  return kind === Mesh && !morphTargetInfluences && isOpaque && geometry.hasAttribute('position')
}

/** For those of a file's primitives that can be instanced. They share buffers and materials with other files'. */
export function prototypesOf(primitives: readonly Drawable[], holdings: Holdings): Map<Drawable, Prototype> {
  const meshes = primitives.filter(isPlain)
  const ranges = rangesOf(new Set(meshes.map(({ geometry }) => geometry)), holdings)
  return new Map(
    meshes.map((mesh) => {
      const { geometry, material } = mesh
      const range = ranges.get(geometry) as DrawRange
      return [mesh, { geometry, range, material: holdings.hold(tintable(material)), color: material.color }]
    }),
  )
}

function rangesOf(geometries: ReadonlySet<BufferGeometry>, holdings: Holdings) {
  const users = new Map<unknown, number>()
  for (const { attributes } of geometries) users.set(attributes.position, (users.get(attributes.position) ?? 0) + 1)
  return new Map(
    [...geometries].map((geometry) => {
      const position = geometry.getAttribute('position')
      // Primitives that differ only in their indices would each bring a copy of all the vertices.
      const staysAlone = position.count > MAX_PACKED_VERTICES || users.get(position) !== 1
      return [geometry, staysAlone ? fullRangeOf(geometry) : holdings.hold(packed(geometry))]
    }),
  )
}
