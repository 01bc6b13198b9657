import { z } from 'zod'
import { isRecord } from '../exact-json.ts'
import { LIMITS } from '../limits.ts'
import { componentKey, isReference, type StoredValue, storedValueSchema } from './component-fields.ts'
import { BUILT_IN_TYPES } from './component-types.ts'
import type { Fields, MapDefinition, Reference } from './definition.ts'

/** The values that someone has set, by the ids of their fields. */
export type StoredComponent = Record<string, StoredValue>
/** By the ids of their types. `null` takes away a component that a placement would have from its model. */
export type StoredComponents = Record<string, StoredComponent | null>

/** As a person or a game reads it. An option is its name, and a reference an id or `null`. */
export type ComponentValue = boolean | number | string | null | ComponentValue[]
/** By the names of types and fields, with defaults filled in. */
export type Components = Record<string, Record<string, ComponentValue>>

export const storedComponentsSchema: z.ZodType<StoredComponents, StoredComponents> = z
  .record(componentKey, z.record(componentKey, storedValueSchema).nullable())
  .refine(
    (all) => JSON.stringify(all).length <= LIMITS.componentsLength,
    `must be at most ${LIMITS.componentsLength} characters as JSON`,
  )

/** Either form has this shape. Whether a value fits its field is for the rules to say. */
export const componentsSchema = z.custom<Components>(isRecord, 'must be an object').meta({ type: 'object' })

/** Having a component is one field, `enemy`, and each of its values another, `enemy.health`. */
export function splitComponents(all: StoredComponents): Fields {
  const fields: Fields = new Map()
  for (const [type, values] of Object.entries(all)) {
    fields.set(type, values !== null)
    for (const [field, value] of Object.entries(values ?? {})) fields.set(`${type}.${field}`, value)
  }
  return fields
}

export function joinComponents(fields: Fields): StoredComponents {
  const all: StoredComponents = {}
  for (const [key, value] of fields) {
    const [type = '', field] = key.split('.')
    if (fields.get(type) === false) all[type] = null
    else all[type] = { ...all[type], ...(field !== undefined && { [field]: value as StoredValue }) }
  }
  return all
}

/** False if one side has removed a component in which the other has set a value. */
export const areComponentsWhole = (fields: Fields) =>
  [...fields.keys()].every((key) => !key.includes('.') || fields.get(key.slice(0, key.indexOf('.'))) === true)

export function remapComponents(all: StoredComponents, newId: (reference: Reference) => string): StoredComponents {
  const remap = <Value>(value: Value): Value => {
    if (Array.isArray(value)) return value.map(remap) as Value
    return isReference(value) ? ({ entity: newId({ to: 'entity', id: value.entity }) } as Value) : value
  }
  return Object.fromEntries(
    Object.entries(all).map(([type, values]) => [
      BUILT_IN_TYPES.has(type) ? type : newId({ to: 'componentTypes', id: type }),
      values && Object.fromEntries(Object.entries(values).map(([field, value]) => [field, remap(value)])),
    ]),
  )
}

function show(field: string, value: unknown, nameOf: (id: string) => string): string {
  if (!field.includes('.')) return value ? 'added' : 'removed'
  if (Array.isArray(value)) return value.map((item) => show(field, item, nameOf)).join(', ')
  return isReference(value) ? nameOf(value.entity) : String(value)
}

const common = {
  noun: 'components',
  value: storedComponentsSchema,
  cleared: {},
  fields: { split: splitComponents, join: joinComponents, areWhole: areComponentsWhole },
  remap: remapComponents,
  components: { of: (all) => all, with: (_, all) => all },
  verb: () => 'edited',
  show,
} satisfies Partial<MapDefinition<StoredComponents>>

/** An entity's gameplay data. Its plain form is the stored one, which means the same whatever is renamed. */
export const components: MapDefinition<StoredComponents> = {
  ...common,
  owner: 'entity',
  plain: {
    shape: { components: componentsSchema.optional() },
    read: (all) => (Object.keys(all).length > 0 ? { components: structuredClone(all) } : undefined),
    write: (entity) => entity.components,
  },
}

export const SCENE_KEY = 'scene'

/** What is true of the whole level, such as its music. */
export const sceneComponents: MapDefinition<StoredComponents> = { ...common, owner: 'scene', key: SCENE_KEY }
