import type { Pose, Vec3 } from '@manyhands/gizmo-core'
import { type EntityId, fail, type Model, randomId, UNITS, type Unit } from '@manyhands/protocol'
import type { Draft } from '../draft.ts'
import { insert } from '../entity.ts'
import { borrow } from '../library/copier.ts'
import { insertPart } from '../models/follow.ts'
import { bringGameplay } from '../models/gameplay.ts'
import { assetHolding, setVersion } from '../models/versions.ts'
import { type Command, unknownOption } from '../plan.ts'
import { refusalToAdd } from './add.ts'

export interface PlaceOptions extends Partial<Pose> {
  /** The root's. By default, the model's. */
  name?: string
  /** The root's, as for `add`. */
  id?: EntityId
  /** The top of the scene by default. The pose is local to it. */
  parent?: EntityId | null
}

export const PLACE_OPTIONS = ['position', 'rotation', 'scale', 'name', 'id', 'parent']

/** Adds an uploaded model: one root entity, whose id is returned, and a part for each node. */
export const placeModel = (model: Model, options: PlaceOptions = {}): Command => ({
  label: 'Place model',
  apply: (draft) =>
    unknownOption('placeModel', options, PLACE_OPTIONS) ??
    refusalToAdd(draft, options) ?? { ok: true, ids: [insertModel(draft, model, options)] },
})

/** The asset that a `Model` stands for in a scene: the one that it names, or else one that holds its file. */
export const assetFor = (draft: Draft, model: Pick<Model, 'asset' | 'hash' | 'name'>) =>
  model.asset !== undefined && draft.value('assets', model.asset) ? model.asset : assetHolding(draft, model)

/** A file that is dropped twice is one asset, so that replacing it later reaches both placements. */
export function insertAsset(draft: Draft, model: Model) {
  const { hash, name, unit, category, borrowed } = model
  const id = (borrowed && borrow(draft, borrowed)) ?? assetFor(draft, model) ?? randomId()
  const known = draft.value('assets', id)
  const asset = { ...(unit && { unit }), ...(known ?? { hash, name, ...(category && { category }) }) }
  draft.set('assets', id, asset)
  return { id, asset }
}

/** Says what one of the scene's models was made in. Its placements stay as they are. */
export const setUnit = (id: string, unit: Unit): Command => ({
  label: 'Change unit',
  apply(draft) {
    const asset = draft.value('assets', id)
    if (!asset) return fail('not-found', 'That model is not in the scene.')
    draft.set('assets', id, { ...asset, unit })
    return { ok: true, ids: [] }
  },
})

/**
 * If the asset has been replaced since `model` described it, the server brings the placement up to date.
 * `isLevel` lets it give the scene components.
 */
export function insertModel(draft: Draft, model: Model, options: PlaceOptions, isLevel = false): EntityId {
  const { hash, name, nodes } = model
  const { id, asset } = insertAsset(draft, model)
  draft.meshBounds.learn(model)
  const metres = UNITS[model.unit ?? asset.unit ?? 'm']
  const scale: Vec3 = options.scale ?? [metres, metres, metres]
  const content = { kind: 'model', asset: id } as const
  const root = insert(draft, { ...options, scale, name: options.name ?? name, content }, options.id)
  setVersion(draft, root, hash)
  const parts: EntityId[] = []
  for (const node of nodes) parts.push(insertPart(draft, root, node, parts[node.parent ?? -1] ?? root))
  bringGameplay(draft, model, parts, isLevel)
  return root
}
