import {
  type ComponentField,
  type Components,
  type ComponentType,
  type ComponentValue,
  defaultOf,
  type Entity,
  type EntityId,
  SCENE_KEY,
  type Slot,
  type StoredValue,
  whyNot,
} from '@manyhands/protocol'
import { entityOf } from '../entity.ts'
import type { Readable } from '../tree.ts'
import { inheritedAt, storedAt } from './holders.ts'
import { componentTypeOf } from './types.ts'
import { readValue } from './values.ts'

export const SCENE_SLOT: Slot = { map: 'sceneComponents', id: SCENE_KEY }
export const entitySlot = (id: EntityId): Slot => ({ map: 'components', id })

/** The ids of the types that something has, itself or from its model, in the order of those ids. */
export function typesAt(scene: Readable, slot: Slot): string[] {
  const all = { ...inheritedAt(scene, slot), ...storedAt(scene, slot) }
  return Object.keys(all)
    .filter((type) => all[type] && componentTypeOf(scene, type))
    .sort()
}

export function hasComponent(scene: Readable, id: EntityId, type: string): boolean {
  const own = scene.value('components', id)?.[type]
  return Boolean(own === undefined ? inheritedAt(scene, entitySlot(id))[type] : own)
}

/** Its own value, or its model's, or the field's default. One that does not fit is passed over, and is a problem. */
export function storedValueAt(
  scene: Readable,
  slot: Slot,
  type: string,
  field: ComponentField,
): StoredValue | undefined {
  for (const all of [storedAt(scene, slot), inheritedAt(scene, slot)]) {
    const value = all[type]?.[field.id]
    if (value !== undefined && !whyNot(field, value)) return value
  }
  return defaultOf(field)
}

export const valueAt = (scene: Readable, slot: Slot, type: string, field: ComponentField): ComponentValue =>
  readValue(field, storedValueAt(scene, slot, type, field))

/** By name, with defaults filled in. Undefined if there are none. */
export function componentsAt(scene: Readable, slot: Slot): Components | undefined {
  const types = typesAt(scene, slot)
  if (types.length === 0) return undefined
  return Object.fromEntries(
    types.map((id) => {
      const { name, fields } = componentTypeOf(scene, id) as ComponentType
      return [name, Object.fromEntries(fields.map((field) => [field.name, valueAt(scene, slot, id, field)]))]
    }),
  )
}

export const componentsOf = (scene: Readable, id: EntityId) => componentsAt(scene, entitySlot(id))

/** An entity as a script or a game reads it. `entityOf` is the one to copy, since it holds no defaults. */
export function readEntity(scene: Readable, id: EntityId): Entity | undefined {
  const entity = entityOf(scene, id)
  if (!entity || !(entity.components || entity.content.kind === 'model')) return entity
  const { components: _, ...rest } = entity
  const components = componentsOf(scene, id)
  return components ? { ...rest, components } : rest
}
