// What a member only takes from its prefab is nobody's work, and so conflicts with nothing.
import type { Change, EntityId, MapName, Value } from '@manyhands/protocol'
import { changedFields, withField } from '../fields.ts'
import { changesParent, parentIn } from '../step.ts'
import type { Readable } from '../tree.ts'
import { isInside, linkOf, ownsField, ownsWhole } from './links.ts'

/** A member, other than a root, that overrides nothing. In the middle of a merge, one may be outside its instance. */
export function onlyFollows(scene: Readable, id: EntityId) {
  const link = linkOf(scene, id)
  return link?.root !== undefined && !link.overrides && isInside(scene, id, link.root)
}

export function followsParent(scene: Readable, id: EntityId) {
  const link = linkOf(scene, id)
  return link !== undefined && !ownsWhole(link, 'placements')
}

/** The scene's value, as if the prefab had left alone the fields that our change writes. */
export function unfollowed(scene: Readable, ours: Change): Value | undefined {
  const { map, id, before } = ours
  const [link, theirs] = [linkOf(scene, id), scene.value(map, id)]
  if (!link || map === 'trashed' || map === 'prefabLinks' || ownsWhole(link, map)) return theirs
  if (map === 'placements' && (before === undefined || changesParent(ours))) {
    return before && !link.overrides?.some((key) => key.startsWith(map)) ? before : theirs
  }
  if (map === 'placements' && parentIn(before) !== parentIn(theirs)) return theirs
  const followed = changedFields(ours).filter((field) => !ownsField(link, map, field))
  return followed.reduce((value, field) => withField(map, value, field, before), theirs)
}

/** Whether two values of an entity differ in anything that is its own. */
export function differInOwn(scene: Readable, map: MapName, id: EntityId, before?: Value, after?: Value) {
  const link = linkOf(scene, id)
  if (!link || map === 'trashed' || map === 'prefabLinks') return true
  return changedFields({ map, id, before, after }).some((field) => ownsField(link, map, field))
}
