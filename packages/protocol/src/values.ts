import { z } from 'zod'
import { compiled } from './compiled.ts'
import { CONTENT_DEFAULTS, LIGHT_TYPES, MAP_NAMES, type MapName, SHAPE_KINDS, type Values } from './document.ts'
import { LIMITS } from './limits.ts'

const LONE_SURROGATE = /\p{Surrogate}/u

/** A lone surrogate would reach everyone else as U+FFFD. */
export const text = (maxLength: number) =>
  z
    .string()
    .max(maxLength, `must be at most ${maxLength} characters`)
    .refine((value) => !LONE_SURROGATE.test(value), 'must be well-formed Unicode')

const ID = { pattern: /^[\w-]{1,64}$/, rule: 'must be 1 to 64 letters, digits, "-" or "_"' }

export const idSchema = z.string().regex(ID.pattern, ID.rule)
export const hashSchema = z.string().regex(/^[0-9a-f]{64}$/, 'must be a SHA-256 in lower-case hex')
export const colorSchema = z.string().regex(/^#([0-9a-f]{3}){1,2}$/i, 'must be a colour like #ff8800')
export const nameSchema = text(LIMITS.entityNameLength)

export const boundedNumber = z.number().min(-LIMITS.magnitude).max(LIMITS.magnitude)
export const vec3Schema = z.tuple([boundedNumber, boundedNumber, boundedNumber])
/** The tolerance lets in quaternions typed to two places. */
export const isUnit = ([x, y, z, w]: readonly [number, number, number, number]) =>
  Math.abs(Math.sqrt(x * x + y * y + z * z + w * w) - 1) < 0.01
export const quatSchema = z
  .tuple([z.number(), z.number(), z.number(), z.number()])
  .refine(isUnit, 'must be a unit quaternion')

export const poseShape = { position: vec3Schema, rotation: quatSchema, scale: vec3Schema }

export const nodePathSchema = z
  .array(z.tuple([nameSchema, z.int().min(0)]))
  .min(1)
  .max(LIMITS.depth)

const fraction = z.number().min(0).max(1)
const amount = z.number().min(0).max(LIMITS.magnitude)
const distance = amount.positive()

export const contentSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('group') }),
  z.strictObject({ kind: z.enum(SHAPE_KINDS), color: colorSchema.optional(), roughness: fraction.optional() }),
  z.strictObject({
    kind: z.literal('light'),
    type: z.enum(LIGHT_TYPES),
    color: colorSchema.optional(),
    intensity: amount.optional(),
    range: amount.optional(),
    angleDeg: z.number().positive().max(90).optional(),
    softness: fraction.optional(),
  }),
  z
    .strictObject({
      kind: z.literal('camera'),
      fovDeg: z.number().positive().lt(180).optional(),
      near: distance.optional(),
      far: distance.optional(),
    })
    .refine(
      ({ near = CONTENT_DEFAULTS.camera.near, far = CONTENT_DEFAULTS.camera.far }) => near < far,
      'near must be less than far',
    ),
  z.strictObject({ kind: z.literal('model'), asset: idSchema }),
  z.strictObject({ kind: z.literal('part'), model: idSchema, path: nodePathSchema }),
])

function isObjectText(json: string) {
  try {
    const value: unknown = JSON.parse(json)
    return isNested(value) && !Array.isArray(value) && isShallow(value)
  } catch {
    return false
  }
}

const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null

/** Parsing takes any depth, but writing the same out again would overflow the stack. */
function isShallow(top: object) {
  let level = [top]
  for (let depth = 0; level.length > 0 && depth < LIMITS.propertiesDepth; depth++) {
    level = level.flatMap((each) => Object.values(each).filter(isNested))
  }
  return level.length === 0
}

export const VALUE_SCHEMAS: { [Map in MapName]: z.ZodType<Values[Map]> } = {
  contents: contentSchema,
  placements: z.strictObject({ parent: idSchema.nullable(), ...poseShape }),
  names: nameSchema,
  orders: z.string().regex(/^[0-9A-Za-z]{0,1024}$/, 'must be a fractional index'),
  trashed: z.boolean(),
  hidden: z.boolean(),
  pinned: z.boolean(),
  properties: text(LIMITS.propertiesLength).refine(
    (json) => json === '' || isObjectText(json),
    `must be a JSON object, nested at most ${LIMITS.propertiesDepth} deep`,
  ),
  assets: z.strictObject({ hash: hashSchema, name: nameSchema }),
}

const PARSERS = Object.fromEntries(MAP_NAMES.map((map) => [map, compiled(VALUE_SCHEMAS[map])])) as {
  [Map in MapName]: () => z.ZodType<Values[Map]>
}

/** A copy of a document value, or what is wrong with it. */
export const parseValue = <Map extends MapName>(map: Map, value: unknown) => PARSERS[map]().safeParse(value)

/** The first thing wrong with some input, in one line. */
export function describeIssue(error: z.ZodError): string {
  const [issue] = error.issues
  const message = issue?.message.replace(/^Invalid input: /, '') ?? 'invalid'
  return (issue?.path.length ? `${issue.path.join('.')}: ${message}` : message).slice(0, 200)
}

/** What is wrong with a document value, if anything. */
export function valueProblem(map: MapName, id: string, value: unknown): string | undefined {
  if (!ID.pattern.test(id)) return `id ${ID.rule}`
  const parsed = parseValue(map, value)
  if (!parsed.success) return describeIssue(parsed.error)
  // Decoding makes a `__proto__` key the prototype: its fields pass the schema here, and vanish when sent on.
  if (typeof value === 'object' && Object.getPrototypeOf(value) !== Object.prototype) return 'must be plain JSON'
  return undefined
}
