import { type BufferGeometry, type Material, Mesh } from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { type Prototype, type Stretch, wholeOf } from '../crowd/instance.ts'
import type { Drawable } from '../world/look.ts'

/** A larger mesh is not worth a copy: drawing it costs far more than the call. */
const MAX_PACKED_VERTICES = 20_000

type PlainMesh = Mesh<BufferGeometry, Material>

/** Skins, morphs and lines cannot be instanced, nor can glass, which has to be sorted. */
function isPlain(primitive: Drawable): primitive is PlainMesh {
  const { constructor: kind, morphTargetInfluences, material, geometry } = primitive
  const isOpaque = !Array.isArray(material) && !material.transparent
  return kind === Mesh && !morphTargetInfluences && isOpaque && geometry.hasAttribute('position')
}

/** For those of a file's primitives that can be instanced. Small ones share buffers, and so draw calls. */
export function prototypesOf(primitives: readonly Drawable[]): Map<Drawable, Prototype> {
  const meshes = primitives.filter(isPlain)
  const stretches = new Map(groupByLayout(meshes.map(({ geometry }) => geometry)).flatMap(pack))
  return new Map(
    meshes.map((mesh) => {
      const { geometry, material } = mesh
      return [mesh, { geometry, material, stretch: stretches.get(geometry) as Stretch }]
    }),
  )
}

function groupByLayout(geometries: BufferGeometry[]): BufferGeometry[][] {
  const groups = new Map<string, BufferGeometry[]>()
  for (const geometry of new Set(geometries)) {
    const key = geometry.getAttribute('position').count > MAX_PACKED_VERTICES ? geometry.uuid : layoutOf(geometry)
    const group = groups.get(key) ?? []
    group.push(geometry)
    groups.set(key, group)
  }
  return [...groups.values()]
}

function layoutOf({ index, attributes }: BufferGeometry): string {
  const formats = Object.entries(attributes).map(([name, { array, itemSize, normalized }]) =>
    [name, array.constructor.name, itemSize, normalized].join(),
  )
  return JSON.stringify([index !== null, ...formats.sort()])
}

function pack(geometries: BufferGeometry[]): [BufferGeometry, Stretch][] {
  const buffers = geometries.length > 1 ? mergeGeometries(geometries) : null
  let end = 0
  return geometries.map((geometry) => {
    const whole = wholeOf(geometry)
    end += whole.count
    return [geometry, buffers ? { buffers, start: end - whole.count, count: whole.count } : whole]
  })
}
