import type { Pose } from '@manyhands/gizmo-core'
import { type Content, type EntityId, entityShape, isRecord, type Shape } from '@manyhands/protocol'
import { entitySlot } from '../components/read.ts'
import { writeComponents } from '../components/write.ts'
import { writeEntity } from '../entity.ts'
import { type Command, notFound, unknownOption } from '../plan.ts'
import { withPose } from '../space/pose.ts'
import { isAlive } from '../tree.ts'
import type { Details } from './add.ts'

export interface EntityUpdate extends Partial<Pose>, Details {
  content?: Content
  /** The fields that are given. One that is `undefined` goes back to its default. */
  shape?: { [Field in keyof Shape]?: Shape[Field] | undefined }
}

const KEYS = Object.keys(entityShape).filter(
  (key) => !['id', 'parent', 'omitted', 'prefab', 'prefabLink'].includes(key),
)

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
      shape: fields.shape && merged(draft.value('shapes', id), fields.shape),
      components: undefined,
      parent: placement.parent,
      ...withPose(placement, fields),
    })
    return writeComponents(draft, entitySlot(id), fields.components) ?? { ok: true, ids: [id] }
  },
})

/** Stairs go by a count or by a height, so either takes the other's place. */
function merged(shape: Shape | undefined, given: NonNullable<EntityUpdate['shape']>): Shape {
  if (!isRecord(given)) return given as Shape
  const replaced = (given.steps ?? given.stepHeight) ? { steps: undefined, stepHeight: undefined } : {}
  const all = Object.entries({ ...shape, ...replaced, ...given })
  return Object.fromEntries(all.filter(([key, value]) => value !== undefined && !(key === 'hole' && value === false)))
}
