// Overrides go into the prefab. Every draft here has parts as entities, so a root may itself be a part of a prefab.
import { definitionOf, type EntityId, type MapName, splitFieldKey, type Value } from '@manyhands/protocol'
import type { Draft } from '../draft.ts'
import { insert } from '../entity.ts'
import { changedFields, withField } from '../fields.ts'
import { assetOf, isPart, modelRootOf, partsOf, setVersion, versionOf } from '../models/versions.ts'
import {
  asPartValue,
  editLink,
  FOLLOWED_MAPS,
  freeIdFrom,
  GOES_WITH,
  instanceRootOf,
  keyOf,
  type Link,
  linkOf,
  membersOf,
  ROOT_MAPS,
  renamed,
} from '../prefabs/links.ts'
import { isAlive, lineage, parentOf } from '../tree.ts'
import { levelsOf, subtrees } from '../walk.ts'
import type { Override } from './overrides.ts'

export function applyOverrides(draft: Draft, root: EntityId, overrides: readonly Override[]) {
  if (overrides.length === 0) return
  const { added, fields, removed } = withAllTheyNeed(draft, root, overrides)
  addToPrefab(draft, root, added)
  for (const [id, keys] of fields) applyFields(draft, id, [...keys])
  removeFromPrefab(draft, root, [...removed])
}

/** A member cannot go under a parent that the prefab lacks, nor a model come without its parts. */
function withAllTheyNeed(draft: Draft, root: EntityId, overrides: readonly Override[]) {
  const [added, removed, fields] = [new Set<EntityId>(), new Set<string>(), new Map<EntityId, Set<string>>()]
  const isMember = (id: EntityId) => instanceRootOf(draft, id) === root
  let members: Map<string, EntityId> | undefined

  function add(top: EntityId) {
    if (added.has(top)) return
    for (const id of subtrees(draft, [top], (each) => !isMember(each))) added.add(id)
  }
  function remove(part: string) {
    members ??= membersOf(draft, root)
    const isElsewhere = (each: string) => isAlive(draft, members?.get(each) ?? '')
    for (const each of subtrees(draft, [part], (inner) => !isElsewhere(inner))) {
      removed.add(each)
      for (const child of draft.childrenOf(each).filter(isElsewhere)) change(members.get(child) ?? '', 'placements')
    }
  }
  function change(id: EntityId, key: string) {
    if (fields.get(id)?.has(key)) return
    fields.set(id, (fields.get(id) ?? new Set()).add(key))
    if (key === 'placements') {
      const line = lineage(draft, id).slice(1)
      const outermost = line[line.findIndex(isMember) - 1]
      if (outermost !== undefined) add(outermost)
    }
    if (key !== 'contents') return
    for (const part of partsOf(draft, linkOf(draft, id)?.part ?? '')) remove(part)
    const own = partsOf(draft, id).filter((part) => isAlive(draft, part) && isMember(parentOf(draft, part) ?? ''))
    for (const part of own) if (!isMember(part)) add(part)
  }

  for (const override of overrides) {
    if (override.kind === 'added') add(override.id)
    else if (override.kind === 'removed') remove(override.part)
    else change(override.id, override.field)
  }
  return { added: [...added], fields, removed }
}

/** Entities inside a root become members, of new parts. An instance among them is nested, with its overrides. */
export function addToPrefab(draft: Draft, root: EntityId, entities: readonly EntityId[]) {
  const { prefab = '' } = linkOf(draft, root) as Link
  const ids = [...entities, ...modelsForLooseParts(draft, root, entities)]
  const parts = new Map(ids.map((id) => [id, freeIdFrom(draft, prefab, id)]))
  for (const [id, part] of parts) {
    const inner = renamed('prefabLinks', linkOf(draft, id), (innerRoot) => parts.get(innerRoot) ?? innerRoot)
    if (inner) draft.pencil({ map: 'prefabLinks', id: part, after: inner })
    draft.pencil({ map: 'prefabLinks', id, after: { root, part } })
  }
  for (const id of ids) applyFields(draft, id, FOLLOWED_MAPS)
}

/** A model's part is drawn through its model's root. Where that stays outside the prefab, the part gets a new one. */
function modelsForLooseParts(draft: Draft, root: EntityId, ids: readonly EntityId[]): EntityId[] {
  const [inside, made] = [new Set(ids), new Map<EntityId, EntityId>()]
  for (const id of ids) {
    const [content, asset] = [draft.value('contents', id), assetOf(draft, id)]
    if (
      content?.kind !== 'part' ||
      !asset ||
      inside.has(content.model) ||
      instanceRootOf(draft, content.model) === root
    )
      continue
    const model =
      made.get(content.model) ??
      insert(draft, { name: asset.name, parent: root, content: { kind: 'model', asset: asset.asset } })
    setVersion(draft, model, versionOf(draft, content.model))
    made.set(content.model, model)
    draft.set('contents', id, { ...content, model })
  }
  return [...made.values()]
}

/** A field that names an entity outside the instance stays an override, since the prefab cannot name that. */
export function applyFields(draft: Draft, id: EntityId, keys: readonly string[]) {
  const link = linkOf(draft, id) as Link
  const root = link.root ?? id
  const kept: string[] = []
  for (const key of keys) {
    const [whole, only] = splitFieldKey(key) as [MapName, string | undefined]
    const maps = only === undefined ? FOLLOWED_MAPS.filter((map) => map === whole || GOES_WITH[map] === whole) : [whole]
    for (const map of maps.filter((each) => !(link.prefab && ROOT_MAPS.has(each)))) {
      const [own, ofPart, value] = [draft.value(map, id), draft.value(map, link.part), asPartValue(draft, id, map)]
      const inside = renamed(map, own, (other) => (instanceRootOf(draft, other) === root ? other : ''))
      const outside = changedFields({ map, id, before: own, after: inside }).filter(
        (field) => (only ?? field) === field,
      )
      kept.push(...outside.map((field) => keyOf(map, field)))
      const applied = only === undefined ? value : withField(map, ofPart, only, value)
      const after: Value | undefined =
        outside.reduce((mixed, field) => withField(map, mixed, field, ofPart), applied) ?? definitionOf(map).cleared
      if (after !== undefined) draft.set(map, link.part, after)
    }
  }
  editLink(draft, id, 'overrides', { drop: keys, add: kept })
}

function removeFromPrefab(draft: Draft, root: EntityId, parts: readonly string[]) {
  const all = levelsOf(draft, parts).flat()
  for (const part of parts) {
    const inner = linkOf(draft, part)
    const isWithItsModel = isPart(draft, part) && hasNewModel(draft, part)
    if (inner?.root && !isWithItsModel) editLink(draft, inner.root, 'removed', { add: [inner.part] })
  }
  for (const id of all) draft.pencil({ map: 'placements', id, after: undefined })
  editLink(draft, root, 'removed', { drop: all })
}

/** Its model has just been swapped for another. The inner prefab's own comes back whole if that is reverted. */
function hasNewModel(draft: Draft, part: string) {
  const model = modelRootOf(draft, part) ?? ''
  return draft.value('contents', model) !== draft.base.value('contents', model)
}
