import { type EntityId, type MapName, splitFieldKey } from '@manyhands/protocol'
import { fieldsOf } from '../fields.ts'
import { isPart, modelRootOf } from '../models/versions.ts'
import { hasOwnContent, instanceRootOf, linkOf, membersOf, renamed } from '../prefabs/links.ts'
import { WithParts } from '../prefabs/parts.ts'
import { isAlive, parentOf } from '../tree.ts'
import { type SceneView, subtrees } from '../walk.ts'

/** One way in which an instance differs from its prefab. */
export type Override =
  | {
      kind: 'changed'
      id: EntityId
      /** A field of a root map, such as `contents.color`, or a whole map, such as `names`. */
      field: string
      value?: unknown
      prefabValue?: unknown
    }
  /** With all that is inside it. */
  | { kind: 'added'; id: EntityId }
  | { kind: 'removed'; part: string; name: string }

/** In the order of the tree, with the removed parts last. An override stands even while its two values are equal. */
export function overridesOf(scene: SceneView, root: EntityId): Override[] {
  const top = linkOf(scene, root)
  if (!top?.prefab) return []
  const view = new WithParts(scene)
  const members = membersOf(scene, root)
  const isMember = (id: EntityId | null) => id !== null && instanceRootOf(scene, id) === root

  const inTree = subtrees(scene, [root]).flatMap((id): Override[] => {
    const link = linkOf(scene, id)
    if (!link || !isMember(id)) {
      return isMember(parentOf(scene, id)) && !isOfOwnModel(scene, id) ? [{ kind: 'added', id }] : []
    }
    return (link.overrides ?? []).map((key) => {
      const [map, field] = splitFieldKey(key) as [MapName, string | undefined]
      const ofPart = renamed(map, view.value(map, link.part), (part) => members.get(part) ?? part)
      const [value, prefabValue] = [scene.value(map, id), ofPart].map((whole) =>
        field === undefined ? whole : fieldsOf(map, whole).get(field),
      )
      return { kind: 'changed', id, field: key, value, prefabValue }
    })
  })

  const removed = new Set(top.removed?.filter((part) => isAlive(view, part)))
  const gaps = [...removed].filter((part) => !removed.has(parentOf(view, part) ?? ''))
  return [
    ...inTree,
    ...gaps.map((part): Override => ({ kind: 'removed', part, name: view.value('names', part) ?? '' })),
  ]
}

/** A part of the model that a member has in place of its prefab's. It goes with that override. */
function isOfOwnModel(scene: SceneView, id: EntityId) {
  const link = isPart(scene, id) ? linkOf(scene, modelRootOf(scene, id) ?? '') : undefined
  return link !== undefined && hasOwnContent(link)
}
