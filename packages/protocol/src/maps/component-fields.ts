// One field of a component type, and which values it takes.
import { z } from 'zod'
import { LIMITS } from '../limits.ts'
import { boundedNumber, colorSchema, type EntityId, idSchema, text, vec3Schema } from '../values.ts'
import { listOf } from '../wording.ts'

export const FIELD_TYPES = ['bool', 'int', 'float', 'text', 'enum', 'color', 'vector', 'entity'] as const
export type FieldType = (typeof FIELD_TYPES)[number]

/** As the document holds it. An option is its id, and a reference says that it is one, so a copy can find it. */
export type StoredItem = boolean | number | string | [number, number, number] | { entity: EntityId }
export type StoredValue = StoredItem | StoredItem[]

export interface FieldOption {
  id: string
  name: string
}

export interface ComponentField {
  /** Values are stored under it. It stays when the field is renamed. */
  id: string
  name: string
  type: FieldType
  list?: true
  default?: StoredValue
  /** Of a number, or of each part of a vector. */
  min?: number
  max?: number
  maxLength?: number
  maxItems?: number
  options?: FieldOption[]
  /** The name of a component that the entity referred to should have. */
  to?: string
  /** An empty text, list or reference is a problem. */
  required?: true
  /** The number is a distance in metres, drawn around the entity. */
  radius?: true
  help?: string
}

/** Each of these becomes the key of an object, here or in a game. */
const isFreeKey = (key: string) => !(key in Object.prototype)
export const componentKey = idSchema.refine(isFreeKey, 'is a word that JavaScript keeps for itself')
const word = text(LIMITS.componentNameLength).regex(/^\S(.*\S)?$/, 'must not be blank, or begin or end with a space')
export const componentName = word.refine(isFreeKey, 'is a word that JavaScript keeps for itself')
export const helpSchema = text(LIMITS.componentHelpLength)

const item = z.union([
  z.boolean(),
  z.number(),
  text(LIMITS.componentTextLength),
  vec3Schema,
  z.strictObject({ entity: idSchema }),
])
export const storedValueSchema: z.ZodType<StoredValue, StoredValue> = z.union([
  item,
  z.array(item).max(LIMITS.componentListLength),
])

/** The types that each setting is for. */
export const SETTINGS_FOR = {
  min: ['int', 'float', 'vector'],
  max: ['int', 'float', 'vector'],
  maxLength: ['text'],
  options: ['enum'],
  to: ['entity'],
  radius: ['int', 'float'],
} as const satisfies Partial<Record<keyof ComponentField, readonly FieldType[]>>

const flag = z.literal(true).optional()

export const fieldSchema: z.ZodType<ComponentField, ComponentField> = z.strictObject({
  id: componentKey,
  name: componentName,
  type: z.enum(FIELD_TYPES),
  list: flag,
  default: storedValueSchema.optional(),
  min: boundedNumber.optional(),
  max: boundedNumber.optional(),
  maxLength: z.int().min(1).max(LIMITS.componentTextLength).optional(),
  maxItems: z.int().min(1).max(LIMITS.componentListLength).optional(),
  options: z
    .array(z.strictObject({ id: idSchema, name: word }))
    .max(LIMITS.componentListLength)
    .optional(),
  to: componentName.optional(),
  required: flag,
  radius: flag,
  help: helpSchema.optional(),
})

/** What a field that has not been set reads as. An empty reference is undefined. */
export function defaultOf(field: ComponentField): StoredValue | undefined {
  if (field.default !== undefined) return field.default
  if (field.list) return []
  const number = Math.min(Math.max(0, field.min ?? 0), field.max ?? Number.POSITIVE_INFINITY)
  const vector: StoredItem = [number, number, number]
  const first = field.options?.[0]?.id
  return {
    bool: false,
    int: number,
    float: number,
    text: '',
    enum: first,
    color: '#ffffff',
    vector,
    entity: undefined,
  }[field.type]
}

/** Why a field does not take a value, such as `must be at least 1`. */
export function whyNot(field: ComponentField, value: unknown): string | undefined {
  if (!field.list) return whyNotItem(field, value)
  const { maxItems = LIMITS.componentListLength } = field
  if (!Array.isArray(value)) return 'must be a list'
  if (value.length > maxItems) return `must have at most ${maxItems} items`
  for (const [at, each] of value.entries()) {
    const why = whyNotItem(field, each)
    if (why) return `item ${at + 1} ${why}`
  }
  return undefined
}

function whyNotItem(field: ComponentField, value: unknown): string | undefined {
  const { type, options = [], maxLength = LIMITS.componentTextLength } = field
  const unless = (holds: boolean, why: string) => (holds ? undefined : why)
  switch (type) {
    case 'bool':
      return unless(typeof value === 'boolean', 'must be true or false')
    case 'int':
      return unless(Number.isInteger(value), 'must be a whole number') ?? whyOutside(field, [value as number])
    case 'float':
      return unless(Number.isFinite(value), 'must be a number') ?? whyOutside(field, [value as number])
    case 'text':
      return typeof value === 'string'
        ? unless(value.length <= maxLength, `must be at most ${maxLength} characters`)
        : 'must be text'
    case 'enum':
      return options.some(({ id }) => id === value)
        ? undefined
        : `must be one of ${listOf(options.map(({ name }) => name))}`
    case 'color':
      return unless(colorSchema.safeParse(value).success, 'must be a colour like #ff8800')
    case 'vector':
      return Array.isArray(value) && value.length === 3 && value.every(Number.isFinite)
        ? whyOutside(field, value)
        : 'must be three numbers'
    case 'entity':
      return unless(isReference(value) && idSchema.safeParse(value.entity).success, 'must be the id of an entity')
  }
}

function whyOutside({ type, radius, ...limits }: ComponentField, numbers: readonly number[]) {
  const widest = type === 'vector' ? LIMITS.magnitude : Number.MAX_SAFE_INTEGER
  const { min = radius ? 0 : -widest, max = widest } = limits
  if (numbers.some((number) => number < min)) return `must be at least ${min}`
  return numbers.some((number) => number > max) ? `must be at most ${max}` : undefined
}

export const isReference = (value: unknown): value is { entity: EntityId } =>
  typeof value === 'object' && value !== null && 'entity' in value

/** What is wrong with a field whose settings are each well-formed. */
export function fieldProblem(field: ComponentField): string | undefined {
  const { type, list, min, max, options = [] } = field
  for (const [setting, types] of Object.entries<readonly FieldType[]>(SETTINGS_FOR)) {
    const isSet = field[setting as keyof ComponentField] !== undefined
    if (isSet && !types.includes(type)) return `“${setting}” is only for ${types.join(', ')}`
  }
  if (field.maxItems !== undefined && !list) return '“maxItems” is only for a list'
  if (field.radius && list) return 'a list cannot be a radius'
  if (field.required && !list && type !== 'text' && type !== 'entity')
    return `${type} is never empty, so cannot be required`
  if (min !== undefined && max !== undefined && min > max) return 'its min is above its max'
  if (type === 'enum' && options.length === 0) return 'an enum needs at least one option'
  if (type === 'entity' && field.default !== undefined) return 'a reference cannot have a default'
  const repeated = repeatedIn(options)
  if (repeated !== undefined) return `it has the option “${repeated}” twice`
  const fallback = defaultOf(field)
  const why = fallback !== undefined && whyNot(field, fallback)
  return why ? `its default ${why}` : undefined
}

/** The name of the first that has the id or the name of an earlier one. */
export function repeatedIn(all: readonly { id: string; name: string }[]): string | undefined {
  const [ids, names] = [new Set<string>(), new Set<string>()]
  return all.find(({ id, name }) => ids.has(id) || names.has(name) || !(ids.add(id) && names.add(name)))?.name
}
