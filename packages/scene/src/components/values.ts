// Between a value as it is stored and as it is read and written.
import {
  type ComponentField,
  type ComponentValue,
  isReference,
  type StoredItem,
  type StoredValue,
} from '@manyhands/protocol'

/** A list's items, or else the one value. */
export const itemsOf = (field: ComponentField, value: StoredValue | undefined) =>
  (value === undefined ? [] : field.list ? value : [value]) as StoredItem[]

/** For a value that fits its field. */
export function readValue(field: ComponentField, value: StoredValue | undefined): ComponentValue {
  const items = itemsOf(field, value).map((item): ComponentValue => {
    if (isReference(item)) return item.entity
    if (field.type === 'enum') return field.options?.find(({ id }) => id === item)?.name ?? null
    return Array.isArray(item) ? [...item] : item
  })
  return field.list ? items : (items[0] ?? null)
}

/** The result is still to be checked: what cannot be stored comes out as something that its field does not take. */
export function toStored(field: ComponentField, value: unknown): unknown {
  const store = (item: unknown) => {
    if (field.type === 'entity') return { entity: typeof item === 'string' ? item : '' }
    return field.type === 'enum' ? (field.options?.find(({ name }) => name === item)?.id ?? null) : item
  }
  if (!field.list) return store(value)
  return Array.isArray(value) ? Array.from(value, store) : value
}
