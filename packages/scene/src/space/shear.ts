// A pose is a position, a rotation and a scale, so it cannot hold shear. Only uneven scale above a turned entity makes any.
import type { Mat4, Vec3 } from '@manyhands/gizmo-core'
import type { EntityId } from '@manyhands/protocol'
import { lineage, type Readable } from '../tree.ts'

/** As a cosine between two axes, or a share of a scale. It is too little to see, and more than a file's rounding. */
const UNNOTICED = 1e-3

const dot = (a: Mat4, b: Mat4) => a.reduce((sum, value, at) => sum + value * (b[at] ?? 0), 0)

/** Whether its axes are not at right angles. */
export function isSheared(matrix: Mat4): boolean {
  const [x, y, z] = [matrix.slice(0, 3), matrix.slice(4, 7), matrix.slice(8, 11)]
  const leans = (a: Mat4, b: Mat4) => Math.abs(dot(a, b)) > UNNOTICED * Math.hypot(...a) * Math.hypot(...b)
  return leans(x, y) || leans(y, z) || leans(z, x)
}

export function isUneven(scale: Vec3): boolean {
  const sizes = scale.map(Math.abs)
  return Math.min(...sizes) < Math.max(...sizes) * (1 - UNNOTICED)
}

/** The unevenly scaled ones among a parent and its ancestors, from the outermost in. */
export function stretchersOf(scene: Readable, parent: EntityId | null): EntityId[] {
  const isStretcher = (id: EntityId) => isUneven(scene.value('placements', id)?.scale ?? [1, 1, 1])
  return parent === null ? [] : lineage(scene, parent).filter(isStretcher).reverse()
}
