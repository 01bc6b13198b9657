import type { Pose } from '@manyhands/gizmo-core'
import { type Content, type EntityId, randomId } from '@manyhands/protocol'
import type { Draft } from '../draft.ts'
import { type Command, notFound } from '../plan.ts'
import { isAlive } from '../tree.ts'
import { type Details, setDetails } from './details.ts'
import { REST_POSE, withPose } from './pose.ts'

export interface NewEntity extends Partial<Pose>, Details {
  content: Content
  /** The top of the scene by default. The pose is local to it. */
  parent?: EntityId | null
}

/** Adds an entity after its siblings. */
export const add = (entity: NewEntity): Command => ({
  label: 'Add',
  apply(draft) {
    const { parent = null } = entity
    if (parent !== null && !isAlive(draft, parent)) return notFound(parent)
    return { ok: true, ids: [insert(draft, entity)] }
  },
})

export function insert(draft: Draft, { content, parent = null, ...rest }: NewEntity, id = randomId()): EntityId {
  draft.set('contents', id, content)
  draft.set('placements', id, { parent, ...withPose(REST_POSE, rest) })
  setDetails(draft, id, rest)
  draft.orderLast(id, parent)
  return id
}
