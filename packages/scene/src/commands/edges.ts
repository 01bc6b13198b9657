import type { Bounds } from '@manyhands/gizmo-core'
import { type Failure, fail } from '@manyhands/protocol'

export type Axis = 'x' | 'y' | 'z'
/** A place on a box, along one axis. */
export type Edge = 'min' | 'center' | 'max'

export const AXIS_INDEX = { x: 0, y: 1, z: 2 } as const
export const EDGES = ['min', 'center', 'max'] as const

export function edgeOf(box: Bounds, axis: Axis, edge: Edge): number {
  const at = AXIS_INDEX[axis]
  return edge === 'center' ? (box.min[at] + box.max[at]) / 2 : box[edge][at]
}

/** Scripts are not always type-checked. */
export function checkChoices(axis: string, edge: string, edges: readonly string[]): Failure | undefined {
  if (!Object.hasOwn(AXIS_INDEX, axis)) return fail('invalid', 'The axis must be one of x, y, z.')
  return edges.includes(edge) ? undefined : fail('invalid', `The edge must be one of ${edges.join(', ')}.`)
}
