// Between the document's values and the plain form of an entity, as each map declares it.
import {
  type Content,
  definitionOf,
  ENTITY_MAPS,
  type Entity,
  type EntityId,
  fail,
  type MapName,
  type Reference,
  randomId,
  type Value,
} from '@manyhands/protocol'
import type { Draft } from './draft.ts'
import { REST_POSE, withPose } from './space/pose.ts'
import { exists, type Readable } from './tree.ts'

const PLAIN_MAPS = ENTITY_MAPS.flatMap((map) => {
  const { plain, cleared, remap, noun } = definitionOf<MapName>(map)
  return plain ? [{ map, plain, cleared, remap, noun }] : []
})

/** A copy of its values, be it in the trash or not. */
export function entityOf(scene: Readable, id: EntityId): Entity | undefined {
  if (!exists(scene, id)) return undefined
  const entity = { id }
  for (const { map, plain, cleared } of PLAIN_MAPS) {
    const value = scene.value(map, id) ?? cleared
    if (value !== undefined) Object.assign(entity, plain.read(value))
  }
  return entity as Entity
}

/** Writes the values that `entity` speaks of. For a copy, `newId` says what each of its references becomes. */
export function writeEntity(
  draft: Draft,
  id: EntityId,
  entity: Readonly<Partial<Entity>>,
  newId?: (reference: Reference) => string,
) {
  for (const { map, plain, remap, noun } of PLAIN_MAPS) {
    try {
      const value = plain.write(entity) as Value | undefined
      if (value !== undefined) draft.set(map, id, newId && remap ? remap(value, newId) : value)
    } catch (error) {
      draft.failure ??= fail('invalid', `Invalid ${noun}: ${(error as Error).message.split('\n')[0]}.`)
    }
  }
}

/** Adds an entity after its siblings. */
export function insert(
  draft: Draft,
  entity: Partial<Entity> & { content: Content },
  id: EntityId = randomId(),
  newId?: (reference: Reference) => string,
): EntityId {
  const { parent = null } = entity
  writeEntity(draft, id, { ...entity, parent, ...withPose(REST_POSE, entity) }, newId)
  draft.orderLast(id, parent)
  return id
}
