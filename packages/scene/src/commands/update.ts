import type { Pose } from '@manyhands/gizmo-core'
import { type Content, type EntityId, entityShape } from '@manyhands/protocol'
import { entitySlot } from '../components/read.ts'
import { writeComponents } from '../components/write.ts'
import { writeEntity } from '../entity.ts'
import { type Command, notFound, unknownOption } from '../plan.ts'
import { withPose } from '../space/pose.ts'
import { isAlive } from '../tree.ts'
import type { Details } from './add.ts'

export interface EntityUpdate extends Partial<Pose>, Details {
  content?: Content
}

const KEYS = Object.keys(entityShape).filter((key) => !['id', 'parent', 'omitted'].includes(key))

/** Changes the fields that are given. The pose is local to the parent. */
export const update = (id: EntityId, fields: EntityUpdate): Command => ({
  label: fields.name === undefined ? 'Edit' : 'Rename',
  apply(draft) {
    const placement = draft.value('placements', id)
    if (!placement || !isAlive(draft, id)) return notFound(id)
    const unknown = unknownOption('update', fields, KEYS)
    if (unknown) return unknown
    writeEntity(draft, id, {
      ...fields,
      components: undefined,
      parent: placement.parent,
      ...withPose(placement, fields),
    })
    return writeComponents(draft, entitySlot(id), fields.components) ?? { ok: true, ids: [id] }
  },
})
