import type { Mode, Pivot, Space, Vec3 } from '@manyhands/gizmo-core'
import type { EntityId } from '@manyhands/protocol'
import { createStore } from 'zustand'

export interface PlacedPivot {
  /** Where it was placed, and where it goes back to if what it is on is deleted. */
  worldPoint: Vec3
  /** The entity that it travels with. The ground is none. */
  on?: { id: EntityId; localPoint: Vec3 }
}

export const gizmoSettings = createStore<{ mode: Mode; space: Space; pivot: Extract<Pivot, string> | PlacedPivot }>(
  () => ({
    mode: 'move',
    space: 'world',
    pivot: 'median',
  }),
)
