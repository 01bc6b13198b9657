import { type EntityId, type LoggedChange, MAP_NAMES } from '@manyhands/protocol'
import type { Scene } from '../scene.ts'
import { exists, lineage } from '../tree.ts'

/** What has been deleted in its own right, not only along with a parent. */
export const inTrash = (scene: Scene): EntityId[] =>
  [...scene.ids('trashed')].filter((id) => scene.value('trashed', id) && exists(scene, id))

/** Removes deleted entities for good, with all inside them, and the assets that only they used. */
export function changesToPurge(scene: Scene, expired: readonly EntityId[]): LoggedChange[] {
  const roots = new Set(expired)
  const entities = [...scene.ids('placements')]
  const isDoomed = (id: EntityId) => lineage(scene, id).some((each) => roots.has(each))
  const contentsOf = (ids: EntityId[]) => ids.flatMap((id) => scene.value('contents', id) ?? [])
  const survivors = () => contentsOf(entities.filter((id) => !isDoomed(id)))

  // A part that was moved out of its model still finds its mesh through that model's root.
  for (let count = Number.POSITIVE_INFINITY; roots.size > 0 && roots.size < count; ) {
    count = roots.size
    const needed = new Set(survivors().flatMap((content) => (content.kind === 'part' ? content.model : [])))
    for (const model of needed) for (const id of lineage(scene, model)) roots.delete(id)
  }
  if (roots.size === 0) return []

  const doomed = entities.filter(isDoomed)
  const assetsOf = (contents: ReturnType<typeof contentsOf>) =>
    new Set(contents.flatMap((content) => (content.kind === 'model' ? content.asset : [])))
  const used = assetsOf(survivors())
  const unused = [...assetsOf(contentsOf(doomed))].filter((asset) => !used.has(asset))

  return MAP_NAMES.flatMap((map) =>
    (map === 'assets' ? unused : doomed).flatMap((id) => {
      const before = scene.value(map, id)
      return before === undefined ? [] : [{ map, id, before }]
    }),
  )
}
