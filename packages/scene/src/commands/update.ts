import type { Pose } from '@manyhands/gizmo-core'
import { type Content, type EntityId, fail } from '@manyhands/protocol'
import { type Command, notFound } from '../plan.ts'
import { isAlive } from '../tree.ts'
import { type Details, setDetails } from './details.ts'
import { withPose } from './pose.ts'

export interface EntityUpdate extends Partial<Pose>, Details {
  content?: Content
}

const FIELDS = ['name', 'content', 'position', 'rotation', 'scale', 'hidden', 'pinned', 'properties']

/** Changes the fields that are given. The pose is local to the parent. */
export const update = (id: EntityId, fields: EntityUpdate): Command => ({
  label: fields.name === undefined ? 'Edit' : 'Rename',
  apply(draft) {
    const placement = draft.value('placements', id)
    if (!placement || !isAlive(draft, id)) return notFound(id)
    const unknown = Object.keys(fields).find((field) => !FIELDS.includes(field))
    if (unknown !== undefined) return fail('invalid', `update() cannot change ${JSON.stringify(unknown)}.`)

    draft.set('placements', id, { parent: placement.parent, ...withPose(placement, fields) })
    if (fields.content !== undefined) draft.set('contents', id, fields.content)
    setDetails(draft, id, fields)
    return { ok: true, ids: [id] }
  },
})
