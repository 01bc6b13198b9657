import type { Pose } from '@manyhands/gizmo-core'
import {
  type EntityId,
  type Imported,
  type PlainScene,
  type Reference,
  randomId,
  remapComponents,
} from '@manyhands/protocol'
import { storeAt, storedAt } from '../components/holders.ts'
import { SCENE_SLOT } from '../components/read.ts'
import { ArrivingTypes } from '../components/travel.ts'
import type { Draft } from '../draft.ts'
import { insert } from '../entity.ts'
import { assetHolding, setVersion } from '../models/versions.ts'
import type { Command } from '../plan.ts'
import { insertModel } from './place-model.ts'

/**
 * Adds all that an upload held, and returns the ids of what is new at the top of the scene.
 * Models go at `pose`. A scene's entities go where they were.
 */
export const placeImport = ({ models, scene }: Imported, pose: Partial<Pose> = {}): Command => ({
  label: 'Import',
  apply(draft) {
    for (const { hash, name } of models.filter(({ isSpare }) => isSpare)) {
      if (!assetHolding(draft, { hash, name })) draft.set('assets', randomId(), { hash, name })
    }
    return {
      ok: true,
      ids: [
        ...models.filter(({ isSpare }) => !isSpare).map((model) => insertModel(draft, model, pose)),
        ...(scene ? insertScene(draft, scene) : []),
      ],
    }
  },
})

function insertScene(draft: Draft, scene: PlainScene): EntityId[] {
  const { entities, assets, deletedModels } = scene
  // Ids are kept, so that the next export differs in nothing. If any is taken, this is a copy, and all are new.
  const ids = [...entities.map(({ id }) => id), ...Object.keys(deletedModels)]
  const newIds = new Map(ids.some((id) => draft.value('contents', id)) ? ids.map((id) => [id, randomId()]) : [])
  const idOf = (id: EntityId) => newIds.get(id) ?? id

  const assetIds = chooseAssetIds(draft, assets)
  const types = new ArrivingTypes(draft, scene.componentTypes, false, (asset) => assetIds.get(asset))
  for (const [id, asset] of Object.entries(assets)) {
    const here = assetIds.get(id) ?? id
    if (!draft.value('assets', here)) draft.set('assets', here, types.settle(asset))
  }
  const newId = ({ to, id }: Reference) => (to === 'entity' ? idOf(id) : (to === 'assets' && assetIds.get(id)) || id)

  for (const { id, parent, ...rest } of entities.map(types.settle)) {
    insert(draft, { ...rest, parent: parent && idOf(parent) }, idOf(id), newId)
    if (rest.content.kind === 'model') setVersion(draft, idOf(id), assets[rest.content.asset]?.hash)
  }
  for (const [id, asset] of Object.entries(deletedModels)) {
    draft.set('trashed', insert(draft, { content: { kind: 'model', asset } }, idOf(id), newId), true)
  }
  // A component that this scene has already stays as it is.
  const components = remapComponents(types.settle(scene).components ?? {}, newId)
  storeAt(draft, SCENE_SLOT, { ...components, ...storedAt(draft, SCENE_SLOT) })
  return entities.filter(({ parent }) => parent === null).map(({ id }) => idOf(id))
}

/** The id that each has, or is to have, in this scene. */
const chooseAssetIds = (draft: Draft, assets: PlainScene['assets']) =>
  new Map(
    Object.entries(assets).map(([id, asset]) => [
      id,
      assetHolding(draft, asset) ?? (draft.value('assets', id) ? randomId() : id),
    ]),
  )
