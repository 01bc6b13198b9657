import type { Vec3 } from '@manyhands/gizmo-core'
import type { Imported, Unit } from '@manyhands/protocol'
import type { Draft } from '../draft.ts'
import { changeListing } from '../library/listing.ts'
import type { Command } from '../plan.ts'
import { layOut } from '../space/resting.ts'
import { insertAsset, insertModel } from './place-model.ts'
import { type Again, insertResources, placeScene } from './place-scene.ts'

export interface ImportOptions {
  /** Where models stand. Without it they keep their files' coordinates, unless that puts one inside another. */
  spot?: Vec3
  /** What the models were made in. Each keeps it. */
  unit?: Unit
  /** What to do with scene text whose entities the scene has already. Without it, that is refused as a `conflict`. */
  again?: Again
  /** False to put it in the scene's models alone, where it stays until someone removes it. */
  place?: boolean
}

/** Adds all that an upload held, and returns the ids of what is new at the top of the scene. */
export const placeImport = (
  { models, scene }: Imported,
  { spot, unit, again, place = true }: ImportOptions = {},
): Command => ({
  label: 'Import',
  apply(draft) {
    if (scene && place) return placeScene(draft, scene, again)
    for (const id of scene ? insertResources(draft, scene, false).assetIds.values() : []) keep(draft, id)
    const added = models.map((model) => {
      const { id, asset } = insertAsset(draft, model)
      if (unit) draft.set('assets', id, { ...asset, unit })
      if (!place || model.isSpare) keep(draft, id, model.category)
      return { ...model, asset: id, unit: unit ?? asset.unit }
    })
    const placed = added.filter(({ isSpare }) => place && !isSpare)
    const poses = layOut(placed, spot)
    return { ok: true, ids: placed.map((model, at) => insertModel(draft, model, poses[at] ?? {}, true)) }
  },
})

/** A category that someone has chosen stands. */
function keep(draft: Draft, id: string, ofFile?: string) {
  const category = draft.value('assets', id)?.category ?? ofFile
  changeListing(draft, { map: 'assets', id }, { kept: true, removed: undefined, category })
}
