import type { Mat4 } from '@manyhands/gizmo-core'
import type { EntityId } from '@manyhands/protocol'
import { worldMatrices } from '../space/world-matrices.ts'
import { isSameValue } from '../step.ts'
import { subtrees, type Walkable } from '../walk.ts'

/** Less than this, relative to the size of the numbers, is the rounding of a reparent and no move. */
const ROUNDING = 1e-9

export interface Comparison {
  added: EntityId[]
  removed: EntityId[]
  /** In the world, so what went along with a parent is here too. */
  moved: EntityId[]
  /** Where it was, but with another name, look or properties. */
  edited: EntityId[]
}

/** How a scene differs from an earlier state of itself. The trash counts as absent. */
export function compareScenes(then: Walkable, now: Walkable): Comparison {
  const living = (scene: Walkable) => new Set(subtrees(scene, scene.childrenOf(null)))
  const [before, after] = [living(then), living(now)]
  const [worldThen, worldNow] = [worldMatrices(then), worldMatrices(now)]
  const isEdited = (id: EntityId) =>
    (['contents', 'names', 'hidden', 'properties'] as const).some(
      (map) => !isSameValue(map, then.value(map, id), now.value(map, id)),
    )

  const comparison: Comparison = {
    added: [],
    removed: [...before].filter((id) => !after.has(id)),
    moved: [],
    edited: [],
  }
  for (const id of after) {
    if (!before.has(id)) comparison.added.push(id)
    else if (!isNear(worldThen(id), worldNow(id))) comparison.moved.push(id)
    else if (isEdited(id)) comparison.edited.push(id)
  }
  return comparison
}

const isNear = (a: Mat4, b: Mat4) =>
  a.every((value, at) => Math.abs(value - (b[at] ?? 0)) <= ROUNDING * (1 + Math.abs(value)))
