import type { EntityId } from '@manyhands/protocol'
import { instanceRootOf, isAlive, lineage, linkOf, prefabAt, type SceneView, withPartValues } from '@manyhands/scene'
import type { Editor } from '../../kernel/editor.ts'

export const nameOfPrefab = (scene: SceneView, id: string | undefined) => scene.value('prefabs', id ?? '')?.name ?? ''

/** The nearest instance that an entity is, or is inside. It may be nested in another prefab's. */
export const instanceAround = (scene: SceneView, id: EntityId) =>
  lineage(scene, id).find((each) => prefabAt(scene, each))

/** The instance whose overrides an entity's changes are, which is the outermost where they nest. */
const rootAround = (scene: SceneView, id: EntityId) =>
  lineage(scene, id)
    .map((each) => instanceRootOf(scene, each))
    .find((root) => root !== undefined)

export const selectedInstances = ({ room: { scene }, state }: Editor): EntityId[] => [
  ...new Set([...state.getState().selection].flatMap((id) => rootAround(scene, id) ?? [])),
]

/** With those inside instances of other prefabs. */
export function everyInstanceOf(scene: SceneView, prefab: string): EntityId[] {
  const [view, parts] = [withPartValues(scene), [scene.value('prefabs', prefab)?.root ?? '']]
  const roots: EntityId[] = []
  for (const part of parts) {
    for (const { map, id } of scene.referrers({ to: 'prefabParts', id: part })) {
      if (linkOf(view, id)?.part !== part) continue
      if (map === 'prefabParts') parts.push(id)
      else if (isAlive(scene, id)) roots.push(id)
    }
  }
  return roots
}
