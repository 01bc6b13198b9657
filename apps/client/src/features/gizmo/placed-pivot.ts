import type { Pivot } from '@manyhands/gizmo-core'
import type { EntityId } from '@manyhands/protocol'
import { Vector3 } from 'three'
import type { Editor } from '../../kernel/editor.ts'
import { gizmoSettings } from './gizmo-settings.ts'

export function placePivot({ world }: Editor, point: Vector3, id: EntityId | undefined) {
  const matrix = id === undefined ? undefined : world.matrixOf(id)
  // A flattened entity has no inverse.
  const localPoint = matrix?.determinant() ? point.clone().applyMatrix4(matrix.clone().invert()).toArray() : undefined
  const on = id !== undefined && localPoint ? { id, localPoint } : undefined
  gizmoSettings.setState({ pivot: { worldPoint: point.toArray(), on } })
}

/** The chosen pivot as the gizmo takes it: a placed one is wherever its entity has carried it. */
export function currentPivot({ world }: Editor): Pivot {
  const { pivot } = gizmoSettings.getState()
  if (typeof pivot === 'string') return pivot
  const matrix = pivot.on && world.matrixOf(pivot.on.id)
  return pivot.on && matrix ? new Vector3(...pivot.on.localPoint).applyMatrix4(matrix).toArray() : pivot.worldPoint
}

/** A copy that is dragged off its original takes the pivot along, so that a row of walls can be snapped end to end. */
export function passPivotToTwin({ world, state }: Editor) {
  const { pivot } = gizmoSettings.getState()
  if (typeof pivot === 'string' || !pivot.on) return
  const moving = world.subtrees(state.getState().selection)
  const matrix = world.matrixOf(pivot.on.id)
  if (!matrix || moving.has(pivot.on.id)) return
  const twin = [...moving].findLast((id) => world.matrixOf(id)?.equals(matrix))
  if (twin !== undefined) gizmoSettings.setState({ pivot: { ...pivot, on: { ...pivot.on, id: twin } } })
}
