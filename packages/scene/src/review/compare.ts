import { definitionOf, ENTITY_MAPS, type EntityId, type MapName, referencesOf } from '@manyhands/protocol'
import { isSameWorld } from '../space/placing.ts'
import { worldMatrices } from '../space/world-matrices.ts'
import { isSameValue } from '../step.ts'
import { subtrees, type Walkable } from '../walk.ts'

const DETAILS = ENTITY_MAPS.filter((map) => map !== 'placements' && definitionOf(map).plain)

export interface Comparison {
  added: EntityId[]
  removed: EntityId[]
  /** In the world, so what went along with a parent is here too. */
  moved: EntityId[]
  /** Where it was, but with another name, look or properties, or of a model that has been replaced. */
  edited: EntityId[]
}

/** How a scene differs from an earlier state of itself. The trash counts as absent. */
export function compareScenes(then: Walkable, now: Walkable): Comparison {
  const living = (scene: Walkable) => new Set(subtrees(scene, scene.childrenOf(null)))
  const [before, after] = [living(then), living(now)]
  const [worldThen, worldNow] = [worldMatrices(then), worldMatrices(now)]
  const differs = (map: MapName, id: string) => !isSameValue(map, then.value(map, id), now.value(map, id))
  /** A part is drawn from the resource that its root refers to. */
  const usesChanged = (id: EntityId, through = 1): boolean =>
    DETAILS.some((map) =>
      referencesOf(map, now.value(map, id)).some((used) => {
        if (used.to === 'entity') return through > 0 && usesChanged(used.id, through - 1)
        return used.to !== 'file' && differs(used.to, used.id)
      }),
    )
  const isEdited = (id: EntityId) => DETAILS.some((map) => differs(map, id)) || usesChanged(id)

  const comparison: Comparison = {
    added: [],
    removed: [...before].filter((id) => !after.has(id)),
    moved: [],
    edited: [],
  }
  for (const id of after) {
    if (!before.has(id)) comparison.added.push(id)
    else if (!isSameWorld(worldThen(id), worldNow(id))) comparison.moved.push(id)
    else if (isEdited(id)) comparison.edited.push(id)
  }
  return comparison
}
