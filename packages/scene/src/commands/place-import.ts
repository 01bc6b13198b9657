import type { Pose } from '@manyhands/gizmo-core'
import { type EntityId, type Imported, type PlainScene, type Reference, randomId } from '@manyhands/protocol'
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

function insertScene(draft: Draft, { entities, assets, deletedModels }: PlainScene): EntityId[] {
  // Ids are kept, so that the next export differs in nothing. If any is taken, this is a copy, and all are new.
  const ids = [...entities.map(({ id }) => id), ...Object.keys(deletedModels)]
  const newIds = new Map(ids.some((id) => draft.value('contents', id)) ? ids.map((id) => [id, randomId()]) : [])
  const idOf = (id: EntityId) => newIds.get(id) ?? id

  const assetIds = insertAssets(draft, assets)
  const newId = ({ to, id }: Reference) => (to === 'entity' ? idOf(id) : (to === 'assets' && assetIds.get(id)) || id)

  for (const { id, parent, ...rest } of entities) {
    insert(draft, { ...rest, parent: parent && idOf(parent) }, idOf(id), newId)
    if (rest.content.kind === 'model') setVersion(draft, idOf(id), assets[rest.content.asset]?.hash)
  }
  for (const [id, asset] of Object.entries(deletedModels)) {
    draft.set('trashed', insert(draft, { content: { kind: 'model', asset } }, idOf(id), newId), true)
  }
  return entities.filter(({ parent }) => parent === null).map(({ id }) => idOf(id))
}

/** Gives the id that each has in this scene. */
function insertAssets(draft: Draft, assets: PlainScene['assets']): Map<string, string> {
  const chosen = Object.entries(assets).map(([id, asset]) => {
    const here = assetHolding(draft, asset) ?? (draft.value('assets', id) ? randomId() : id)
    return { id, here, asset }
  })
  for (const { here, asset } of chosen) if (!draft.value('assets', here)) draft.set('assets', here, asset)
  return new Map(chosen.map(({ id, here }) => [id, here]))
}
