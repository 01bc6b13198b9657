import { createHash } from 'node:crypto'
import { type OpenModel, readStored } from './accessors.ts'

/**
 * For each mesh, a short text that is the same in any file which has the same vertices. Names, materials and the order
 * of vertices and primitives do not count, since a new export may change all of those.
 */
export function meshDigests(model: OpenModel): string[] {
  const { meshes = [], accessors = [] } = model.gltf
  const ofAccessor = new Map<number | undefined, string>()
  const digestOf = (index: number | undefined) => {
    const accessor = accessors[index ?? -1]
    // Draco's vertices are not decoded, so there the count and the bounds must do.
    const digest =
      ofAccessor.get(index) ??
      (accessor &&
        `${accessor.count}/${accessor.min?.map(Math.fround)}/${accessor.max?.map(Math.fround)}/${sumOfVertices(readStored(model, accessor))}`)
    ofAccessor.set(index, digest ?? '')
    return digest
  }
  return meshes.map(({ primitives }) => {
    const parts = primitives.map(({ attributes }) => digestOf(attributes.POSITION)).sort()
    return createHash('sha256').update(parts.join()).digest('base64url').slice(0, 12)
  })
}

function sumOfVertices(positions: Float64Array): number {
  // Adding 0 turns −0 into 0.
  const bits = new Uint32Array(new Float32Array(positions.map((value) => value + 0)).buffer)
  let [sum, vertex] = [0, 0]
  for (let at = 0; at < bits.length; at++) {
    vertex = Math.imul((at % 3 === 0 ? 1 : vertex) ^ (bits[at] ?? 0), 0x9e3779b1)
    vertex ^= vertex >>> 15
    if (at % 3 === 2) sum = (sum + vertex) | 0
  }
  return sum
}
