import { type OpenModel, readStored } from '../models/accessors.ts'
import { COMPONENT_COUNTS } from '../models/gltf-schema.ts'
import { labelOf, type Mends } from './mends.ts'

/** Makes `min` and `max` true wherever they are given or glTF needs them. Culling, sizes and `drop` all go by them. */
export function mendBounds(model: OpenModel, mends: Mends) {
  const { accessors = [], meshes = [], animations = [] } = model.gltf
  const primitives = meshes.flatMap((mesh) => mesh.primitives)
  const needed = new Set([
    ...primitives.flatMap(({ attributes, targets = [] }) => [attributes, ...targets].map(({ POSITION }) => POSITION)),
    ...animations.flatMap(({ samplers }) => samplers.map(({ input }) => input)),
  ])
  for (const [index, accessor] of accessors.entries()) {
    const { min: givenMin, max: givenMax, bufferView, sparse, type } = accessor
    // Draco's accessors have no bytes of their own.
    if ((bufferView === undefined && !sparse) || !(givenMin || givenMax || needed.has(index))) continue
    const width = COMPONENT_COUNTS[type]
    const [min, max] = [new Array<number>(width).fill(Infinity), new Array<number>(width).fill(-Infinity)]
    const values = readStored(model, accessor)
    for (let at = 0; at < values.length; at++) {
      const [value, component] = [values[at] as number, at % width]
      if (value < (min[component] as number)) min[component] = value
      if (value > (max[component] as number)) max[component] = value
    }
    const agrees = (given: number[] | undefined, found: number[]) =>
      given
        ? given.length === width && given.every((n, at) => n === found[at] || Math.fround(n) === found[at])
        : !needed.has(index)
    if (![...min, ...max].every(Number.isFinite) || (agrees(givenMin, min) && agrees(givenMax, max))) continue
    mends.add(
      'The bounds of these were missing or wrong, and are measured again',
      labelOf(model.gltf, 'accessors', index),
    )
    Object.assign(accessor, { min, max })
  }
}
