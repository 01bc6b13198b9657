import type { Change, EntityId, MapName, PrefabPart } from '@manyhands/protocol'
import { exists, isAlive } from '../tree.ts'
import type { SceneView } from '../walk.ts'
import { type Link, linkOf, ownsField, ownsWhole } from './links.ts'
import { isOfPart, withPartValues } from './parts.ts'

const VALUES_PER_ENTITY = 5

export interface PartFollower {
  id: EntityId
  /** False if it, or a prefab between it and the part, overrides the field. */
  follows(map: MapName, field: string): boolean
}

/** The living entities that stand where a part does, through any number of prefabs. */
export function followersOf(scene: SceneView, part: string): PartFollower[] {
  const view = withPartValues(scene)
  const found: PartFollower[] = []
  const ways = new Map<string, Link[]>([[part, []]])
  for (const [each, way] of ways) {
    for (const { id } of scene.referrers({ to: 'prefabParts', id: each })) {
      const link = linkOf(view, id)
      if (link?.part !== each || ownsWhole(link, 'placements')) continue
      const links = [...way, link]
      if (!exists(scene, id)) ways.set(id, links)
      else if (isAlive(scene, id))
        found.push({ id, follows: (map, field) => !links.some((step) => ownsField(step, map, field)) })
    }
  }
  return found
}

/** About how many values of instances some changes to parts would rewrite. They need not be valid. */
export function countFollowing(scene: SceneView, changes: readonly Change[]): number {
  const usersOf = (part: string): number =>
    scene
      .referrers({ to: 'prefabParts', id: part })
      .reduce((sum, { map, id }) => sum + (map === 'prefabLinks' ? 1 : isFollower(id, part) ? usersOf(id) : 0), 0)
  const isFollower = (id: string, part: string) => linkOf(withPartValues(scene), id)?.part === part

  return changes.filter(isOfPart).reduce((sum, { id, before, after }) => {
    const top = scene.value('prefabs', String((after as PrefabPart | undefined)?.prefab))?.root ?? ''
    return sum + (before ? usersOf(id) : usersOf(top) * VALUES_PER_ENTITY)
  }, 0)
}
