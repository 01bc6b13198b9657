import type { Vec3 } from '@manyhands/gizmo-core'
import type { Imported, Unit } from '@manyhands/protocol'
import type { Command } from '../plan.ts'
import { layOut } from '../space/resting.ts'
import { insertAsset, insertModel } from './place-model.ts'
import { type Again, placeScene } from './place-scene.ts'

export interface ImportOptions {
  /** Where models stand. Without it they keep their files' coordinates, unless that puts one inside another. */
  spot?: Vec3
  /** What the models were made in. Each keeps it. */
  unit?: Unit
  /** What to do with scene text whose entities the scene has already. Without it, that is refused as a `conflict`. */
  again?: Again
}

/** Adds all that an upload held, and returns the ids of what is new at the top of the scene. */
export const placeImport = ({ models, scene }: Imported, { spot, unit, again }: ImportOptions = {}): Command => ({
  label: 'Import',
  apply(draft) {
    if (scene) return placeScene(draft, scene, again)
    const added = models.map((model) => {
      const { id, asset } = insertAsset(draft, model)
      if (unit) draft.set('assets', id, { ...asset, unit })
      return { ...model, asset: id, unit: unit ?? asset.unit }
    })
    const placed = added.filter(({ isSpare }) => !isSpare)
    const poses = layOut(placed, spot)
    return { ok: true, ids: placed.map((model, at) => insertModel(draft, model, poses[at] ?? {})) }
  },
})
