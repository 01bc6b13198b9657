import { type Action, type Change, definitionOf, type MapName, type PrefabPart, type Value } from '@manyhands/protocol'
import { nameIn } from '../merge/conflicts.ts'
import { linkOf, ROOT_MAPS } from '../prefabs/links.ts'
import { isOfPart, withPartValues } from '../prefabs/parts.ts'
import { changesParent, isOfEntity, parentIn } from '../step.ts'
import type { Readable } from '../tree.ts'

const MAX_IDS = 100
const MAX_NAMES = 8

/** By verb, all that some changes did it to. `scene` gives the names, and is as it was before or after. */
function byVerb(scene: Readable, all: readonly Change[]) {
  const changes = asTold(scene, all)
  const whole = new Set(changes.filter(isArrivalOrPurge).map(({ id }) => id))
  const reparented = new Set(changes.filter(changesParent).map(({ id }) => id))
  const newNames = new Map(
    changes.filter(({ map }) => map === 'names').map(({ id, before, after }) => [id, after ?? before]),
  )
  const nameOf = ([id, map]: [string, MapName]) => String(newNames.get(id) ?? nameIn(scene, map, id))

  const idsByVerb = new Map<Action['verb'], Map<string, MapName>>()
  for (const change of changes) {
    const { map, id, before, after } = change
    // The rest of a new entity, and all that came inside it, go without saying. So does the order of one that is reparented.
    if (isOfEntity(change) && whole.has(id) && (map !== 'placements' || whole.has(parentIn(after ?? before) ?? '')))
      continue
    if (map === 'orders' && reparented.has(id)) continue
    const { verb: verbOf, ownerOf } = definitionOf(map)
    const [verb, owner] = [verbOf(before, after), ownerOf?.((after ?? before) as Value)]
    if (verb) idsByVerb.set(verb, (idsByVerb.get(verb) ?? new Map()).set(owner?.id ?? id, owner?.to ?? map))
  }

  return [...idsByVerb].map(([verb, slots]) => ({ verb, ids: [...slots.keys()], names: [...slots].map(nameOf) }))
}

/** A change to a prefab is told once, and not again for each instance that follows it. */
function asTold(scene: Readable, changes: readonly Change[]): readonly Change[] {
  if (!changes.some(isOfPart)) return changes
  const linked = new Set(changes.filter(({ map }) => map === 'prefabLinks').map(({ id }) => id))
  const view = withPartValues(scene)
  const cameOrWent = new Set(
    changes.filter(({ map, before, after }) => map === 'prefabs' && !(before && after)).map(({ id }) => id),
  )
  const parts = changes.filter((change) => isOfPart(change) && !cameOrWent.has(prefabOf(change)))
  const changed = new Set(parts.map(({ id }) => id))
  const isFollowing = ({ map, id, after }: Change) => {
    const link = linkOf(view, id)
    if (!link) return linked.has(id)
    return map === 'prefabParts'
      ? changed.has(link.part) || !after || !view.value('placements', link.part)
      : !(link.prefab && ROOT_MAPS.has(map))
  }
  const own = parts.filter((change) => !isFollowing(change))
  return [...changes.filter((change) => !isOfPart(change) && !isFollowing(change)), ...(own.length > 0 ? own : parts)]
}

const prefabOf = ({ before, after }: Change) => ((after ?? before) as PrefabPart).prefab

/** Each thing that some changes did, however many there are. */
export const deedsOf = (scene: Readable, changes: readonly Change[]) =>
  byVerb(scene, changes).flatMap(({ verb, ids, names }) => ids.map((id, at) => ({ verb, id, name: names[at] ?? '' })))

/** What some changes amount to, as a person would tell it. */
export function actionsOf(scene: Readable, changes: readonly Change[]): Action[] {
  return byVerb(scene, changes).map(({ verb, ids, names }) => {
    const [name = ''] = names
    const series = seriesOf(name)
    const isShared = names.every((each) => seriesOf(each) === series)
    const firsts = { ids: ids.slice(0, MAX_IDS), name, names: names.slice(0, MAX_NAMES) }
    return { verb, count: ids.length, ...firsts, series: isShared ? series : '' }
  })
}

/** `Chair`, for Chair, Chair 2, Chair_03, Chair.001 and Chair (4). */
const seriesOf = (name: string) => name.replace(/[ ._-]?\(?\d{1,9}\)?$/, '')

const isArrivalOrPurge = ({ map, before, after }: Change) => map === 'placements' && !(before && after)
