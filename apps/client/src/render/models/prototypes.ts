import { type BufferGeometry, Mesh } from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { type DrawRange, fullRangeOf, type Prototype } from '../batching/instance.ts'
import type { Drawable } from '../batching/renderable.ts'
import { type Colored, TintableMaterials } from '../batching/tint.ts'

/** A larger mesh is not worth a copy: drawing it costs far more than the call. */
const MAX_PACKED_VERTICES = 20_000
const MAX_VERTICES_IN_PACK = 1_000_000

type PlainMesh = Mesh<BufferGeometry, Colored>

/** Skins, morphs and lines cannot be instanced, nor can blended materials, which have to be sorted. */
function isPlain(primitive: Drawable): primitive is PlainMesh {
  const { constructor: kind, morphTargetInfluences, material, geometry } = primitive
  const isOpaque = !Array.isArray(material) && !material.transparent && 'color' in material
  return kind === Mesh && !morphTargetInfluences && isOpaque && geometry.hasAttribute('position')
}

/** For those of a file's primitives that can be instanced. Small ones share buffers, and so draw calls. */
export function prototypesOf(primitives: readonly Drawable[]): Map<Drawable, Prototype> {
  const meshes = primitives.filter(isPlain)
  const ranges = new Map(sortIntoPacks(meshes.map(({ geometry }) => geometry)).flatMap(merge))
  const tintables = new TintableMaterials()
  return new Map(
    meshes.map((mesh) => {
      const { geometry, material } = mesh
      const range = ranges.get(geometry) as DrawRange
      return [mesh, { geometry, range, material: tintables.of(material), color: material.color }]
    }),
  )
}

function sortIntoPacks(given: BufferGeometry[]): BufferGeometry[][] {
  const geometries = [...new Set(given)]
  const users = new Map<unknown, number>()
  for (const { attributes } of geometries) users.set(attributes.position, (users.get(attributes.position) ?? 0) + 1)

  const packs: BufferGeometry[][] = []
  const unfilled = new Map<string, { members: BufferGeometry[]; vertices: number }>()
  for (const geometry of geometries) {
    const position = geometry.getAttribute('position')
    // Primitives that differ only in their indices would each bring a copy of all the vertices.
    const staysAlone = position.count > MAX_PACKED_VERTICES || users.get(position) !== 1
    const key = staysAlone ? geometry.uuid : layoutOf(geometry)
    const pack = unfilled.get(key) ?? { members: [], vertices: 0 }
    if (pack.members.push(geometry) === 1) packs.push(pack.members)
    pack.vertices += position.count
    if (pack.vertices < MAX_VERTICES_IN_PACK) unfilled.set(key, pack)
    else unfilled.delete(key)
  }
  return packs
}

function layoutOf({ index, attributes }: BufferGeometry): string {
  const formats = Object.entries(attributes).map(([name, { array, itemSize, normalized }]) =>
    [name, array.constructor.name, itemSize, normalized].join(),
  )
  return JSON.stringify([index !== null, ...formats.sort()])
}

function merge(geometries: BufferGeometry[]): [BufferGeometry, DrawRange][] {
  const buffers = geometries.length > 1 ? mergeGeometries(geometries) : null
  let end = 0
  return geometries.map((geometry) => {
    const whole = fullRangeOf(geometry)
    end += whole.count
    return [geometry, buffers ? { buffers, start: end - whole.count, count: whole.count } : whole]
  })
}
