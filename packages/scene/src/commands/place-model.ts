import type { Pose } from '@manyhands/gizmo-core'
import { type EntityId, type Model, randomId } from '@manyhands/protocol'
import type { Command } from '../plan.ts'
import { insert } from './add.ts'

/** Adds an uploaded model at the top of the scene: one root entity, whose id is returned, and a part for each node. */
export const placeModel = ({ hash, name, nodes }: Model, pose: Partial<Pose> = {}): Command => ({
  label: 'Place model',
  apply(draft) {
    // A file that is dropped twice is one asset, so that replacing it later reaches both placements.
    const asset = draft.assetWithHash(hash) ?? randomId()
    if (!draft.value('assets', asset)) draft.set('assets', asset, { hash, name })

    const root = insert(draft, { ...pose, name, content: { kind: 'model', asset } })
    const parts: EntityId[] = []
    for (const { path, parent, ...local } of nodes) {
      const part = { ...local, name: path.at(-1)?.[0], parent: parts[parent ?? -1] ?? root }
      parts.push(insert(draft, { ...part, content: { kind: 'part', model: root, path } }))
    }
    return { ok: true, ids: [root] }
  },
})
