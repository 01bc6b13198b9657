// Types and components as a file for a game has them: by name, and in no way to be trusted.
import {
  BUILT_IN_TYPES,
  type ComponentType,
  componentTypeSchema,
  isRecord,
  type StoredComponent,
  type StoredComponents,
  type StoredValue,
  whyNot,
} from '@manyhands/protocol'
import { type ComponentSpec, specSchema, typeFromSpec } from './spec.ts'
import type { CarriedTypes } from './travel.ts'
import { idFor } from './types.ts'
import { toStored } from './values.ts'

const entriesOf = (value: unknown) => (isRecord(value) ? Object.entries(value) : [])
const idOf = (name: string) => idFor(name, () => false)

/** Those that are sound. */
export function typesFromSpecs(specs: unknown): CarriedTypes {
  const types = entriesOf(specs).flatMap(([name, spec]): [string, ComponentType][] => {
    const type = specSchema.safeParse(spec).success && typeFromSpec(name, spec as ComponentSpec)
    return type && componentTypeSchema.safeParse(type).success ? [[idOf(name), type]] : []
  })
  return Object.fromEntries(types)
}

/** `onUnsound` hears of each type or field, such as `enemy.health`, that is left out. */
export function storedFromNames(components: unknown, types: CarriedTypes, onUnsound: (name: string) => void) {
  const all: StoredComponents = {}
  for (const [name, values] of entriesOf(components)) {
    const type = BUILT_IN_TYPES.get(name) ?? (Object.hasOwn(types, idOf(name)) ? types[idOf(name)] : undefined)
    if (!type) {
      onUnsound(name)
      continue
    }
    const component: StoredComponent = {}
    for (const [key, value] of entriesOf(values).filter(([, each]) => each !== null)) {
      const field = type.fields.find((each) => each.name === key)
      const stored = field && toStored(field, value)
      if (field && !whyNot(field, stored)) component[field.id] = stored as StoredValue
      else onUnsound(`${name}.${key}`)
    }
    all[idOf(name)] = component
  }
  return all
}
