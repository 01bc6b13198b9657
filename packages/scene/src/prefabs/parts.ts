// A prefab's parts, seen as entities. Whatever works on entities then works on them, so prefabs nest and hold models.
import {
  type Change,
  definitionOf,
  ENTITY_MAPS,
  type EntityId,
  type MapName,
  type PrefabPart,
  type Reference,
  referencesOf,
  type Slot,
  type Value,
  type Values,
} from '@manyhands/protocol'
import { Draft } from '../draft.ts'
import { inSiblingOrder, orderOf } from '../orders.ts'
import { isAddition, isOfEntity, isSameValue, parentIn } from '../step.ts'
import { parentOf, type Readable } from '../tree.ts'
import type { SceneView } from '../walk.ts'

const OF_ENTITY: ReadonlySet<MapName> = new Set(ENTITY_MAPS)

const valueIn = (part: Value | undefined, map: MapName) =>
  (part as PrefabPart | undefined)?.values[map] as Value | undefined

function valueWithParts<Map extends MapName>(scene: Readable, map: Map, id: string) {
  const value = scene.value(map, id)
  if (value !== undefined || !OF_ENTITY.has(map)) return value
  return valueIn(scene.value('prefabParts', id), map) as Values[Map] | undefined
}

/** Cheaper than a `WithParts`, where only values are read. */
export const withPartValues = (scene: Readable): Readable => ({ value: (map, id) => valueWithParts(scene, map, id) })

export const partsOfPrefab = (scene: SceneView, prefab: string): string[] =>
  scene
    .referrers({ to: 'prefabs', id: prefab })
    .flatMap(({ map, id }) => (map === 'prefabParts' && scene.value(map, id)?.prefab === prefab ? id : []))

/** A prefab's root has no parent, and yet is not among the scene's top entities. The scene must not change under it. */
export class WithParts implements SceneView {
  readonly #scene: SceneView
  /** By prefab, and then by parent. */
  readonly #families = new Map<string, Map<EntityId | null, EntityId[]>>()

  constructor(scene: SceneView) {
    this.#scene = scene
  }

  get id() {
    return this.#scene.id
  }

  get bytes() {
    return this.#scene.bytes
  }

  get meshBounds() {
    return this.#scene.meshBounds
  }

  value<Map extends MapName>(map: Map, id: string) {
    return valueWithParts(this.#scene, map, id)
  }

  ids(map: MapName): string[] {
    const parts = OF_ENTITY.has(map) ? [...this.#scene.ids('prefabParts')] : []
    return [...this.#scene.ids(map), ...parts.filter((id) => this.value(map, id) !== undefined)]
  }

  count(map: MapName) {
    return this.#scene.count(map)
  }

  childrenOf(parent: EntityId | null): readonly EntityId[] {
    return this.#partsIn(parent)?.filter((id) => !this.value('trashed', id)) ?? this.#scene.childrenOf(parent)
  }

  allChildrenOf(parent: EntityId | null) {
    return this.#partsIn(parent) ?? this.#scene.allChildrenOf(parent)
  }

  lastOrder(parent: EntityId | null) {
    const parts = this.#partsIn(parent)
    return parts ? orderOf(this, parts.at(-1) ?? '') : this.#scene.lastOrder(parent)
  }

  referrers(reference: Reference): Slot[] {
    const isPart = reference.to === 'entity' && this.#scene.value('prefabParts', reference.id)
    const isMeant = ({ to, id }: Reference) => to === reference.to && id === reference.id
    return this.#scene.referrers(isPart ? { ...reference, to: 'prefabParts' } : reference).flatMap((slot) => {
      if (slot.map !== 'prefabParts') return isPart ? [] : slot
      const holding = ENTITY_MAPS.filter((map) => referencesOf(map, this.value(map, slot.id)).some(isMeant))
      return holding.map((map) => ({ map, id: slot.id }))
    })
  }

  /** Undefined unless the parent is a part. */
  #partsIn(parent: EntityId | null) {
    const prefab = parent === null ? undefined : this.#scene.value('prefabParts', parent)?.prefab
    if (prefab === undefined) return undefined
    let families = this.#families.get(prefab)
    if (!families) {
      families = new Map()
      for (const id of inSiblingOrder(this, partsOfPrefab(this.#scene, prefab))) {
        if (!families.get(parentOf(this, id))?.push(id)) families.set(parentOf(this, id), [id])
      }
      this.#families.set(prefab, families)
    }
    return families.get(parent) ?? []
  }
}

export const isOfPart = ({ map }: Slot) => map === 'prefabParts'

/** Each change to a part becomes a change to each of its values, as if it were an entity. */
export function unfold(changes: readonly Change[]): readonly Change[] {
  if (!changes.some(isOfPart)) return changes
  return changes.flatMap((change) => {
    if (!isOfPart(change)) return change
    const { id, before, after } = change
    const each = ENTITY_MAPS.map((map) => ({ map, id, before: valueIn(before, map), after: valueIn(after, map) }))
    return each.filter(({ map, before, after }) => !isSameValue(map, before, after))
  })
}

/** The other way. What is added inside a part is a part, and one that loses its placement is gone. */
export function fold(scene: Readable, changes: readonly Change[]): Change[] {
  const newParents = new Map(changes.filter(isAddition).map(({ id, after }) => [id, parentIn(after)]))
  function prefabOf(id: EntityId) {
    let known = id
    for (let up = newParents.get(id); up; up = newParents.get(up)) known = up
    return scene.value('prefabParts', known)?.prefab
  }

  const others: Change[] = []
  const parts = new Map<string, PrefabPart>()
  for (const change of changes) {
    const { map, id, after } = change
    const prefab = isOfEntity(change) ? prefabOf(id) : undefined
    if (prefab === undefined) {
      others.push(change)
      continue
    }
    const { values } = parts.get(id) ?? { values: { ...scene.value('prefabParts', id)?.values } }
    if (isSameValue(map, after, definitionOf(map).cleared)) delete values[map]
    else values[map] = after
    parts.set(id, { prefab, values })
  }
  for (const [id, part] of parts) {
    const [before, after] = [scene.value('prefabParts', id), part.values.placements ? part : undefined]
    others.push({ map: 'prefabParts', id, before, after })
  }
  return others
}

/** Gives `edit` a draft in which parts are entities, and takes over what it writes. */
export function editWithParts<Result>(draft: Draft, edit: (withParts: Draft) => Result): Result {
  const inner = new Draft(new WithParts(draft))
  const result = edit(inner)
  draft.failure ??= inner.failure
  for (const change of fold(draft, inner.changes)) draft.pencil(change)
  return result
}
