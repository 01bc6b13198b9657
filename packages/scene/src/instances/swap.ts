// A root becomes an instance of another prefab, or of none. Its id, pose and own data stay, and so does what was put in it.
import type { Vec3 } from '@manyhands/gizmo-core'
import { definitionOf, type EntityId, type MapName, UNITS, type Value } from '@manyhands/protocol'
import type { Draft } from '../draft.ts'
import { fieldsOf, withField } from '../fields.ts'
import { findSpared, rescue } from '../inside.ts'
import { assetOf, modelRootOf, partsOf } from '../models/versions.ts'
import {
  editLink,
  FOLLOWED_MAPS,
  instanceRootOf,
  keyOf,
  linkOf,
  membersOf,
  ownsField,
  ROOT_MAPS,
} from '../prefabs/links.ts'
import { editWithParts, WithParts, withPartValues } from '../prefabs/parts.ts'
import { Ruler } from '../space/bounds.ts'
import { REST_POSE } from '../space/pose.ts'
import { isAlive, type Readable, topMost } from '../tree.ts'
import { levelsOf, type SceneView } from '../walk.ts'
import { followNow } from './follow.ts'
import { takeOut } from './unlink.ts'

/** What a root is, as against the data that it has. */
const CONTENT_MAPS: readonly MapName[] = ['contents', 'sources', 'shapes']
const DATA_MAPS = FOLLOWED_MAPS.filter((map) => !ROOT_MAPS.has(map) && !CONTENT_MAPS.includes(map))

/** That of a prefab's first instance, when it was made. */
export function defaultScaleOf(scene: Readable, prefab: string) {
  const placement = withPartValues(scene).value('placements', scene.value('prefabs', prefab)?.root ?? '')
  return placement?.scale ?? REST_POSE.scale
}

/** About its origin, at its default scale. */
export const boundsOfPrefab = (scene: SceneView, prefab: string) =>
  new Ruler(new WithParts(scene), {}).around(scene.value('prefabs', prefab)?.root ?? '')

/** Leaves a group. Gives what went to the trash, and the name and the usual scale of what it was. */
export function strip(draft: Draft, root: EntityId) {
  const outer = linkOf(draft, root)?.root
  const ofOuter = levelsOf(draft, outer ? [root] : [])
    .flat()
    .filter((id) => instanceRootOf(draft, id) === outer)
  editWithParts(draft, (withParts) => takeOut(withParts, ofOuter))

  const [link, asset] = [linkOf(draft, root), assetOf(draft, root)]
  const members = [...membersOf(draft, root).values()]
  const models = [root, ...members].filter((id) => modelRootOf(draft, id) === id)
  const going = new Set([...members, ...models.flatMap((id) => partsOf(draft, id))].filter((id) => id !== root))
  const trashed = [...going].filter((id) => isAlive(draft, id))
  const stays = (id: EntityId) => !going.has(id)
  for (const id of new Set(trashed.flatMap((each) => findSpared(draft, [each], stays))))
    rescue(draft, id, { canHold: stays })
  for (const id of topMost(draft, trashed)) draft.set('trashed', id, true)
  // Should one be brought back, a model's part must not pass for one of whatever the root becomes.
  for (const id of partsOf(draft, root)) draft.set('sources', id, { hash: '' })
  for (const id of members) draft.set('prefabLinks', id, {})

  for (const map of link ? DATA_MAPS : []) {
    const followed = [...fieldsOf(map, draft.value(map, root)).keys()].filter(
      (field) => link && !ownsField(link, map, field),
    )
    const own = followed.reduce<Value | undefined>(
      (value, field) => withField(map, value, field, undefined),
      draft.value(map, root),
    )
    draft.pencil({ map, id: root, after: own ?? definitionOf(map).cleared })
  }
  for (const map of CONTENT_MAPS) draft.pencil({ map, id: root, after: definitionOf(map).cleared ?? { kind: 'group' } })
  const unit = UNITS[asset?.unit ?? 'm']
  const scale: Vec3 = link?.prefab ? defaultScaleOf(draft, link.prefab) : [unit, unit, unit]
  return { trashed, scale, was: link?.prefab ? draft.value('prefabs', link.prefab)?.name : asset?.name }
}

/** For a root that has been stripped. The data that it has overrides the prefab's. */
export function instantiate(draft: Draft, root: EntityId, prefab: string, part: string) {
  const keys = DATA_MAPS.flatMap((map) => {
    const cleared = fieldsOf(map, undefined)
    const own = [...fieldsOf(map, draft.value(map, root))].filter(([field, value]) => cleared.get(field) !== value)
    return own.map(([field]) => keyOf(map, field))
  })
  draft.set('prefabLinks', root, { prefab, part })
  editLink(draft, root, 'overrides', { add: keys })
  followNow(draft, [root])
}
