import type { Pose } from '@manyhands/gizmo-core'
import { type Content, type EntityId, fail } from '@manyhands/protocol'
import { type Command, notFound } from '../plan.ts'
import { isAlive } from '../tree.ts'
import { withPose } from './pose.ts'

export interface EntityUpdate extends Partial<Pose> {
  name?: string
  content?: Content
}

/** Changes the fields that are given. The pose is local to the parent. */
export const update = (id: EntityId, { name, content, position, rotation, scale, ...rest }: EntityUpdate): Command => ({
  label: name === undefined ? 'Edit' : 'Rename',
  apply(draft) {
    const placement = draft.value('placements', id)
    if (!placement || !isAlive(draft, id)) return notFound(id)
    const [unknown] = Object.keys(rest)
    if (unknown !== undefined) return fail('invalid', `update() cannot change ${JSON.stringify(unknown)}.`)

    draft.set('placements', id, { parent: placement.parent, ...withPose(placement, { position, rotation, scale }) })
    if (name !== undefined) draft.set('names', id, name)
    if (content !== undefined) draft.set('contents', id, content)
    return { ok: true, ids: [id] }
  },
})
