// Scene text, put into a scene: as new entities, or over those that it was exported from.
import {
  type Asset,
  type EntityId,
  fail,
  type PlainScene,
  type Reference,
  type Result,
  randomId,
  remapComponents,
} from '@manyhands/protocol'
import { storeAt, storedAt } from '../components/holders.ts'
import { SCENE_SLOT } from '../components/read.ts'
import { ArrivingTypes } from '../components/travel.ts'
import type { Draft } from '../draft.ts'
import { insert } from '../entity.ts'
import { receivePrefabs } from '../library/carried-prefabs.ts'
import { assetHolding, setVersion } from '../models/versions.ts'
import { withPartValues } from '../prefabs/parts.ts'
import { describe, exists, isAlive, type Readable } from '../tree.ts'
import { overwriteEntities, unrounded } from './overwrite-entities.ts'

/** `copy` adds it again with new ids. `update` makes the scene what the text says, by id. */
export type Again = 'copy' | 'update'

/** The entities of a text that are in the scene now. */
export const presentOf = (scene: Readable, { entities }: PlainScene) =>
  entities.flatMap(({ id }) => (isAlive(scene, id) ? id : []))

export function placeScene(draft: Draft, text: PlainScene, again: Again | undefined): Result {
  const { entities, assets, deletedModels } = text
  const [present] = presentOf(draft, text)
  if (present !== undefined && !again) {
    return fail(
      'conflict',
      `The scene already has entities of this text, such as ${describe(draft, present, 'one without a name')}.`,
    )
  }
  if (present === undefined && again === 'update' && draft.childrenOf(null).length > 0) {
    return fail('conflict', 'The scene has none of this text’s entities, so an update would delete all that it has.')
  }

  // Ids are kept, so that the next export differs in nothing.
  const ids = [...entities.map(({ id }) => id), ...Object.keys(deletedModels)]
  const isKnown = ids.some((id) => exists(draft, id))
  const newIds = new Map(isKnown && again === 'copy' ? ids.map((id) => [id, randomId()]) : [])
  const idOf = (id: EntityId) => newIds.get(id) ?? id
  const { assetIds, types } = insertResources(draft, text, again === 'update')
  const newId = ({ to, id }: Reference) => (to === 'entity' ? idOf(id) : (to === 'assets' && assetIds.get(id)) || id)

  const parts = withPartValues(draft)
  const arriving = entities
    .map(types.settle)
    .map((entity) => ({ ...entity, ...unrounded(entity, parts.value('placements', entity.prefabLink?.part ?? '')) }))
  if (isKnown && again !== 'copy') overwriteEntities(draft, arriving, newId, { isWholeScene: again === 'update' })
  else
    for (const { id, parent, ...rest } of arriving)
      insert(draft, { ...rest, parent: parent && idOf(parent) }, idOf(id), newId)

  for (const { id, content } of entities) {
    if (content.kind === 'model') setVersion(draft, idOf(id), assets[content.asset]?.hash)
  }
  for (const [id, asset] of Object.entries(deletedModels)) {
    if (!exists(draft, idOf(id))) insert(draft, { content: { kind: 'model', asset } }, idOf(id), newId)
    if (isAlive(draft, idOf(id))) draft.set('trashed', idOf(id), true)
  }
  // Short of an update, a component that this scene has already stays as it is.
  const components = remapComponents(types.settle(text).components ?? {}, newId)
  storeAt(draft, SCENE_SLOT, { ...components, ...(again !== 'update' && storedAt(draft, SCENE_SLOT)) })
  return { ok: true, ids: entities.filter(({ parent }) => parent === null).map(({ id }) => idOf(id)) }
}

/** Adds the models, types and prefabs that the scene lacks. In an update, those that it has under the same ids change too. */
export function insertResources(draft: Draft, text: PlainScene, isUpdate: boolean) {
  const { assets, componentTypes = {} } = text
  const isUpdated = (map: 'assets' | 'componentTypes', id: string) => isUpdate && draft.value(map, id) !== undefined
  const idHere = (id: string, asset: Asset) =>
    isUpdated('assets', id) ? id : (assetHolding(draft, asset) ?? (draft.value('assets', id) ? randomId() : id))
  const assetIds = new Map(Object.entries(assets).map(([id, asset]) => [id, idHere(id, asset)]))

  for (const [id, { model, ...type }] of Object.entries(componentTypes)) {
    const marker = model && (assetIds.get(model) ?? model)
    if (isUpdated('componentTypes', id)) draft.set('componentTypes', id, marker ? { ...type, model: marker } : type)
  }
  const types = new ArrivingTypes(draft, componentTypes, isUpdate, (asset) => assetIds.get(asset))
  for (const [id, asset] of Object.entries(assets)) {
    const here = assetIds.get(id) ?? id
    if (isUpdated('assets', id) || !draft.value('assets', here)) draft.set('assets', here, types.settle(asset))
  }
  receivePrefabs(draft, text, { assetHere: (id) => assetIds.get(id), types, isUpdate })
  return { assetIds, types }
}
