import type { Pose } from '@manyhands/gizmo-core'
import { type EntityId, fail, type Model, type ModelNode, randomId } from '@manyhands/protocol'
import type { Draft } from '../draft.ts'
import type { Command } from '../plan.ts'
import { insert } from './add.ts'

/** Adds an uploaded model at the top of the scene: one root entity, whose id is returned, and a part for each node. */
export const placeModel = (model: Model, pose: Partial<Pose> = {}): Command => ({
  label: 'Place model',
  apply: (draft) => ({ ok: true, ids: [insertModel(draft, model, pose)] }),
})

/** Places one more of a model that the scene has, under the name that it has there. `model` describes its file. */
export const placeAsset = (asset: string, model: Model, pose: Partial<Pose> = {}): Command => ({
  label: 'Place model',
  apply(draft) {
    const stored = draft.value('assets', asset)
    if (!stored) return fail('not-found', `There is no model ${JSON.stringify(asset)} in the scene.`)
    if (stored.hash !== model.hash) return fail('conflict', `“${stored.name}” has just been replaced. Place it again.`)
    return { ok: true, ids: [insertModel(draft, { ...model, name: stored.name }, pose, asset)] }
  },
})

/** A file that is dropped twice is one asset, so that replacing it later reaches both placements. */
export function insertModel(
  draft: Draft,
  { hash, name, nodes }: Model,
  pose: Partial<Pose>,
  asset = draft.assetWithHash(hash) ?? randomId(),
): EntityId {
  if (!draft.value('assets', asset)) draft.set('assets', asset, { hash, name })
  const root = insert(draft, { ...pose, name, content: { kind: 'model', asset } })
  const parts: EntityId[] = []
  for (const node of nodes) parts.push(insertPart(draft, root, node, parts[node.parent ?? -1] ?? root))
  return root
}

export const insertPart = (draft: Draft, model: EntityId, { path, ...node }: ModelNode, parent: EntityId) =>
  insert(draft, { ...node, parent, name: path.at(-1)?.[0], content: { kind: 'part', model, path } })
