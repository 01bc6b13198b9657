import type { EntityId } from '@manyhands/protocol'
import { lineage, type Scene } from '@manyhands/scene'

/** A group or a model stands for all that is inside it. Any other parent is just a thing with things on it. */
function isContainer(scene: Scene, id: EntityId) {
  const kind = scene.value('contents', id)?.kind
  return kind === 'group' || kind === 'model'
}

const ancestorsOf = (scene: Scene, id: EntityId) => lineage(scene, id).slice(1)

export const containerOf = (scene: Scene, id: EntityId) =>
  ancestorsOf(scene, id).find((each) => isContainer(scene, each))

/** What a click on an entity could mean: its containers from the outermost in, then itself. */
export const levelsOf = (scene: Scene, id: EntityId) =>
  lineage(scene, id)
    .filter((each) => each === id || isContainer(scene, each))
    .reverse()

/** Gives what an entity stands for: its outermost container that the selection is not already inside. */
export function atDepthOf(scene: Scene, selection: Iterable<EntityId>) {
  const entered = new Set([...selection].flatMap((id) => ancestorsOf(scene, id)))
  return (id: EntityId) => levelsOf(scene, id).find((level) => !entered.has(level)) ?? id
}
