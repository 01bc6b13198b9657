import type { Pose } from '@manyhands/gizmo-core'
import {
  type Content,
  type EntityId,
  entityShape,
  type Failure,
  fail,
  type Properties,
  type Shape,
} from '@manyhands/protocol'
import { entitySlot } from '../components/read.ts'
import { type ComponentValues, writeComponents } from '../components/write.ts'
import type { Draft } from '../draft.ts'
import { insert } from '../entity.ts'
import { type Command, notFound, unknownOption } from '../plan.ts'
import { describe, exists, isAlive } from '../tree.ts'

/** What an entity has besides its content and its place. */
export interface Details {
  name?: string
  hidden?: boolean
  pinned?: boolean
  /** All of them: those left out are removed. */
  properties?: Properties
  /** By name, each as for `setComponent`. `null` removes one, and those left out stay. */
  components?: Readonly<Record<string, ComponentValues | null>>
}

export interface NewEntity extends Partial<Pose>, Details {
  content: Content
  shape?: Shape
  /** Random by default. One that is in use is refused, so a script that is run again doubles nothing. */
  id?: EntityId
  /** The top of the scene by default. The pose is local to it. */
  parent?: EntityId | null
}

const KEYS = Object.keys(entityShape)

/** Adds an entity after its siblings. */
export const add = (entity: NewEntity): Command => ({
  label: 'Add',
  apply(draft) {
    const refusal = unknownOption('add', entity, KEYS) ?? refusalToAdd(draft, entity)
    if (refusal) return refusal
    if (entity.content === undefined) return fail('invalid', 'add() needs a content, such as { kind: "box" }.')
    if ('prefab' in entity && !('prefabLink' in entity))
      return fail('invalid', 'add() does not take "prefab". Use placePrefab().')
    const id = insert(draft, { ...entity, components: undefined }, entity.id)
    return writeComponents(draft, entitySlot(id), entity.components) ?? { ok: true, ids: [id] }
  },
})

export function refusalToAdd(
  draft: Draft,
  { id, parent = null }: Pick<NewEntity, 'id' | 'parent'>,
): Failure | undefined {
  if (parent !== null && !isAlive(draft, parent)) return notFound(parent)
  if (id === undefined || !exists(draft, id)) return undefined
  const where = isAlive(draft, id) ? '' : ', which is in the trash'
  return fail('conflict', `The id ${JSON.stringify(id)} is in use by ${describe(draft, id, 'another entity')}${where}.`)
}
