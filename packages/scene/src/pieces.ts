// A piece is a placed model or an instance of a prefab.
import type { EntityId } from '@manyhands/protocol'
import { modelRootOf } from './parts.ts'
import { instanceRootOf } from './prefabs/links.ts'
import type { Readable } from './tree.ts'

/** Whether an entity inside a piece came with it, and was not put there since, as a torch is on a wall. */
export function cameWith(scene: Readable, root: EntityId, id: EntityId) {
  const whole = modelRootOf(scene, id) ?? id
  if (whole === root) return true
  // The members of a nested instance name the outermost root.
  const instance = modelRootOf(scene, root) === root ? root : instanceRootOf(scene, root)
  return instance !== undefined && instanceRootOf(scene, whole) === instance
}
