import { type Delta, HANDLES } from '@manyhands/gizmo-core'
import * as decoding from 'lib0/decoding'
import * as encoding from 'lib0/encoding'
import { z } from 'zod'
import { areBounded, isBounded, readFloat, readQuat, readVec3, writeFloat, writeFloats } from './floats.ts'
import { boundedNumber, isUnit, quatSchema, vec3Schema } from './values.ts'

// A delta travels in two parts: its motion, which changes every frame, and its aim, which seldom does.

const movement = { translation: vec3Schema.optional(), rotation: quatSchema.optional(), scale: vec3Schema.optional() }
const frameOfReference = {
  pivot: z.union([vec3Schema, z.literal('individual')]).optional(),
  axes: z.union([quatSchema, z.literal('local')]).optional(),
  resize: z.boolean().optional(),
}
const scrubbed = { field: z.enum(['position', 'rotation', 'scale']), axis: z.literal([0, 1, 2]) }

export const deltaSchema: z.ZodType<Delta> = z.union([
  z.strictObject({ ...movement, ...frameOfReference }),
  z.strictObject({ ...scrubbed, offset: boundedNumber }),
])

export const aimSchema = z.strictObject({
  ...frameOfReference,
  scrub: z.strictObject(scrubbed).optional(),
  cue: z.strictObject({ handle: z.enum(HANDLES), origin: vec3Schema, axes: quatSchema }).optional(),
})
export type Aim = z.infer<typeof aimSchema>

/** `amount` is the holder's readout, or the offset of a scrubbed field. */
export const motionSchema = z.strictObject({ ...movement, amount: boundedNumber.optional() })
export type Motion = z.infer<typeof motionSchema>

export function splitDelta(delta: Delta): { aim: Aim; motion: Motion } {
  if ('field' in delta)
    return { aim: { scrub: { field: delta.field, axis: delta.axis } }, motion: { amount: delta.offset } }
  const { pivot, axes, resize, ...motion } = delta
  return { aim: { pivot, axes, resize }, motion }
}

export function joinDelta({ scrub, pivot, axes, resize }: Aim, { amount, ...movement }: Motion): Delta {
  return scrub ? { ...scrub, offset: amount ?? 0 } : { ...movement, pivot, axes, resize }
}

const HAS = { translation: 1, rotation: 2, scale: 4, amount: 8 }

/** One byte of flags, then the parts that are present as 32-bit floats: 45 bytes at most. */
export function writeMotion(encoder: encoding.Encoder, { translation, rotation, scale, amount }: Motion) {
  encoding.writeUint8(
    encoder,
    (translation ? HAS.translation : 0) |
      (rotation ? HAS.rotation : 0) |
      (scale ? HAS.scale : 0) |
      (amount === undefined ? 0 : HAS.amount),
  )
  writeFloats(encoder, translation)
  writeFloats(encoder, rotation)
  writeFloats(encoder, scale)
  if (amount !== undefined) writeFloat(encoder, amount)
}

export function readMotion(decoder: decoding.Decoder): Motion {
  const flags = decoding.readUint8(decoder)
  if (!(flags < 16)) throw new Error('a drag frame has unknown flags')
  const motion: Motion = {}
  if (flags & HAS.translation) motion.translation = readVec3(decoder)
  if (flags & HAS.rotation) motion.rotation = readQuat(decoder)
  if (flags & HAS.scale) motion.scale = readVec3(decoder)
  if (flags & HAS.amount) motion.amount = readFloat(decoder)
  // A room reads thousands a second, so the schema is asked only to say what is wrong.
  return isSound(motion) ? motion : motionSchema.parse(motion)
}

const isSound = ({ translation, rotation, scale, amount }: Motion) =>
  areBounded(translation) && (!rotation || isUnit(rotation)) && areBounded(scale) && isBounded(amount)
