import { Color, type Material } from 'three'
import type { Renderable } from '../batching/renderable.ts'

const DIMMED = 0.12

/** Each material's dimmed copy, and the way back. */
const dimmedOf = new WeakMap<Material, Material>()
const originalOf = new WeakMap<Material, Material>()

/** Its instances have to be placed again afterwards. */
export function setDimmed({ instances, objects }: Renderable, isDimmed: boolean) {
  for (const instance of instances) instance.brightness = isDimmed ? DIMMED : 1
  for (const object of objects) {
    if (Array.isArray(object.material)) continue
    const original = originalOf.get(object.material) ?? object.material
    object.material = isDimmed ? (dimmedOf.get(original) ?? dim(original)) : original
  }
}

function dim(original: Material) {
  const dimmed = original.clone()
  if ('color' in dimmed && dimmed.color instanceof Color) dimmed.color.multiplyScalar(DIMMED)
  dimmedOf.set(original, dimmed)
  originalOf.set(dimmed, original)
  return dimmed
}
