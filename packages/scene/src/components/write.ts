import {
  type ComponentValue,
  type Failure,
  fail,
  isRecord,
  isReference,
  listOf,
  type Slot,
  type StoredValue,
  whyNot,
} from '@manyhands/protocol'
import type { Draft } from '../draft.ts'
import { isAlive } from '../tree.ts'
import { inheritedAt, storeAt, storedAt } from './holders.ts'
import { componentTypeNamed, noSuchType, type TypeEntry } from './types.ts'
import { itemsOf, toStored } from './values.ts'

/** By the names of fields. `undefined` puts a field back to its default. */
export type ComponentValues = Readonly<Record<string, ComponentValue | undefined>>

/** Adds a component if need be, and sets the given values. With `null` it removes the component. */
export function writeComponent(
  draft: Draft,
  slots: readonly Slot[],
  name: string,
  values: ComponentValues | null,
): Failure | undefined {
  const type = componentTypeNamed(draft, name)
  if (!type) return noSuchType(draft, name)
  if (values !== null && !isRecord(values)) return fail('invalid', `The values of “${name}” must be an object.`)
  for (const slot of slots) {
    const refusal = values ? setValues(draft, slot, type, values) : takeAway(draft, slot, type.id)
    if (refusal) return refusal
  }
  return undefined
}

/** The same for several components of one entity, as `add` and `update` take them. */
export function writeComponents(draft: Draft, slot: Slot, all: unknown = {}): Failure | undefined {
  if (!isRecord(all)) return fail('invalid', 'components must be an object, such as { trigger: {} }.')
  for (const [name, values] of Object.entries(all)) {
    const refusal = writeComponent(draft, [slot], name, values as ComponentValues | null)
    if (refusal) return refusal
  }
  return undefined
}

function setValues(draft: Draft, slot: Slot, type: TypeEntry, values: ComponentValues): Failure | undefined {
  const all = storedAt(draft, slot)
  const component = { ...all[type.id] }
  for (const [name, value] of Object.entries(values)) {
    const field = type.fields.find((each) => each.name === name)
    if (!field) return noSuchField(type, name)
    if (value === undefined || (value === null && field.type === 'entity')) {
      delete component[field.id]
      continue
    }
    const stored = toStored(field, value) as StoredValue
    const why = whyNot(field, stored)
    if (why) return fail('invalid', `${type.name}.${name} ${why}.`)

    // A list keeps a reference that was broken already, so that its other items can be edited.
    const known = [component[field.id]].flat().flatMap((item) => (isReference(item) ? item.entity : []))
    for (const { entity } of itemsOf(field, stored).filter(isReference)) {
      if (slot.map === 'assets') return fail('invalid', 'A model’s defaults cannot refer to an entity.')
      if (!isAlive(draft, entity) && !known.includes(entity))
        return fail('invalid', `${type.name}.${name} cannot refer to “${entity}”: no entity in the scene has that id.`)
    }
    component[field.id] = stored
  }
  storeAt(draft, slot, { ...all, [type.id]: component })
  return undefined
}

function takeAway(draft: Draft, slot: Slot, type: string): undefined {
  const { [type]: _, ...others } = storedAt(draft, slot)
  storeAt(draft, slot, inheritedAt(draft, slot)[type] ? { ...others, [type]: null } : others)
}

function noSuchField({ name, fields }: TypeEntry, field: string) {
  const known = fields.length > 0 ? `It has ${listOf(fields.map((each) => each.name))}` : 'It has none'
  return fail('invalid', `“${name}” has no field “${field}”. ${known}.`)
}
