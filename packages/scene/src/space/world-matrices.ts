import type { Mat4 } from '@manyhands/gizmo-core'
import { composeMatrix, IDENTITY, multiplyMatrices } from '@manyhands/gizmo-core/math'
import type { EntityId } from '@manyhands/protocol'
import type { Readable } from '../tree.ts'

/** For `null`, the top of the scene, it gives the identity. */
export type WorldOf = (id: EntityId | null) => Mat4

/** Living entities' world matrices, each worked out once: it does not notice a later move. */
export function worldMatrices(scene: Readable): WorldOf {
  const known = new Map<EntityId, Mat4>()
  return function worldOf(id): Mat4 {
    const placement = id === null ? undefined : scene.value('placements', id)
    if (id === null || !placement) return IDENTITY
    const world = known.get(id) ?? multiplyMatrices(worldOf(placement.parent), composeMatrix(placement))
    known.set(id, world)
    return world
  }
}
