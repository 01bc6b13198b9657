// A type as a person writes it, in a script or a file: by names, and without ids.
import {
  type ComponentField,
  type ComponentType,
  type ComponentValue,
  FIELD_TYPES,
  type FieldOption,
  type FieldType,
  type MarkerIcon,
  type StoredValue,
} from '@manyhands/protocol'
import { z } from 'zod'
import { idFor } from './types.ts'
import { readValue, toStored } from './values.ts'

export interface FieldSpec {
  type: FieldType
  list?: boolean
  default?: ComponentValue
  min?: number
  max?: number
  maxLength?: number
  maxItems?: number
  options?: readonly (string | { name: string; was?: string })[]
  /** The name of a component that the entity referred to should have. */
  to?: string
  required?: boolean
  radius?: boolean
  help?: string
  /** Its former name. Its values come along. */
  was?: string
}

export interface ComponentSpec {
  fields?: Readonly<Record<string, FieldSpec>>
  help?: string
  color?: string
  icon?: MarkerIcon
  /** The name of one of the scene's models, to draw as its marker. */
  model?: string
  atLeast?: number
  atMost?: number
  /** Its former name. */
  was?: string
}

const [maybe, was] = [z.unknown().optional(), z.string().optional()]
const flag = z.boolean().optional()

/** Only its outline. The type that is made of it is checked in full. */
export const specSchema = z.strictObject({
  fields: z
    .record(
      z.string(),
      z.strictObject({
        type: z.enum(FIELD_TYPES),
        options: z.array(z.union([z.string(), z.strictObject({ name: z.string(), was })])).optional(),
        ...{ list: flag, required: flag, radius: flag, was },
        ...{ default: maybe, min: maybe, max: maybe, maxLength: maybe, maxItems: maybe, to: maybe, help: maybe },
      }),
    )
    .optional(),
  model: z.string().optional(),
  ...{ help: maybe, color: maybe, icon: maybe, atLeast: maybe, atMost: maybe, was },
})

type Named = { name: string; was?: string | undefined }

/** Gives each the id of the one that has its name or, failing that, its former name. */
function withIds<Item extends Named>(items: readonly Item[], current: readonly FieldOption[] = []) {
  const named = (name?: string) => current.find((each) => each.name === name)?.id
  // A former name is heeded only until the rename has been made, so the same file can be loaded again.
  const renamed = items.map(({ name, was }) => (named(name) === undefined ? named(was) : undefined))
  const taken = new Set(current.map(({ id }) => id))
  return items.map((item, at) => {
    const own = named(item.name)
    const id = renamed[at] ?? (renamed.includes(own) ? undefined : own) ?? idFor(item.name, (each) => taken.has(each))
    taken.add(id)
    return { ...item, id }
  })
}

/** Leaves out what is undefined or false. */
const given = <Value extends object>(value: Value) =>
  Object.fromEntries(Object.entries(value).filter(([, each]) => each !== undefined && each !== false))

/** `current` is the type that it replaces, whose ids it keeps. The marker is left to the caller. */
export function typeFromSpec(name: string, spec: ComponentSpec, current?: ComponentType): ComponentType {
  const { fields = {}, was: _, model: __, ...settings } = spec
  const specs = Object.entries(fields).map(([name, field]) => ({ ...field, name }))
  const made = withIds(specs, current?.fields).map(({ id, name, was: _, default: fallback, options, ...rest }) => {
    const named = options?.map((option) => (typeof option === 'string' ? { name: option } : option))
    const known = current?.fields.find((each) => each.id === id)?.options
    const withOptions = named && withIds(named, known).map(({ id, name }) => ({ id, name }))
    const field = given({ id, name, ...rest, options: withOptions }) as unknown as ComponentField
    const isEmpty = fallback === undefined || fallback === null || (Array.isArray(fallback) && fallback.length === 0)
    return isEmpty ? field : { ...field, default: (toStored(field, fallback) ?? '') as StoredValue }
  })
  return { name, ...given({ ...settings, source: current?.source }), fields: made }
}

/** What `typeFromSpec` would make this type of. */
export function specOf(
  { name: _, source: __, fields, model, ...settings }: ComponentType,
  modelName?: string,
): ComponentSpec {
  const specs = fields.map((field) => {
    const { id: _, name, options, default: fallback, ...rest } = field
    const spec: FieldSpec = { ...rest, ...(options && { options: options.map((option) => option.name) }) }
    return [name, fallback === undefined ? spec : { ...spec, default: readValue(field, fallback) }] as const
  })
  return {
    ...settings,
    ...(model && modelName !== undefined && { model: modelName }),
    fields: Object.fromEntries(specs),
  }
}
