import { z } from 'zod'
import { LIMITS } from './limits.ts'

/** 1 to 64 letters, digits, `-` and `_`. */
export type EntityId = string

/**
 * The way from a model's top to one of its nodes. Indices would not do, because exporters renumber nodes;
 * nor would names alone, which may be missing or repeated.
 */
export type NodePath = [name: string, occurrenceAmongSiblings: number][]

const LONE_SURROGATE = /\p{Surrogate}/u

/** A lone surrogate would reach everyone else as U+FFFD. */
export const text = (maxLength: number) =>
  z
    .string()
    .max(maxLength, `must be at most ${maxLength} characters`)
    .refine((value) => !LONE_SURROGATE.test(value), 'must be well-formed Unicode')

export const ID = { pattern: /^[\w-]{1,64}$/, rule: 'must be 1 to 64 letters, digits, "-" or "_"' }

export const idSchema = z.string().regex(ID.pattern, ID.rule)
export const hashSchema = z.string().regex(/^[0-9a-f]{64}$/, 'must be a SHA-256 in lower-case hex')
export const colorSchema = z.string().regex(/^#([0-9a-f]{3}){1,2}$/i, 'must be a colour like #ff8800')
export const nameSchema = text(LIMITS.entityNameLength)

export const labelSchema = text(LIMITS.sceneNameLength).refine((name) => !name.includes('\0'), 'must not contain NUL')
export const sceneName = labelSchema.regex(/\S/, 'must not be blank')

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

/** The first thing wrong with some input, in one line. */
export function describeIssue(error: z.ZodError): string {
  const [issue] = error.issues
  const message = issue?.message.replace(/^Invalid input: /, '') ?? 'invalid'
  return (issue?.path.length ? `${issue.path.join('.')}: ${message}` : message).slice(0, 200)
}

/** In metres. glTF allows only the first, but files come in all of them. */
export const UNITS = { m: 1, cm: 0.01, mm: 0.001, in: 0.0254, ft: 0.3048 } as const
export type Unit = keyof typeof UNITS
export const unitSchema = z.enum(Object.keys(UNITS) as Unit[])
