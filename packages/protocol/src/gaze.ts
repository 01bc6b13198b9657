import * as decoding from 'lib0/decoding'
import * as encoding from 'lib0/encoding'
import { z } from 'zod'
import { areBounded, isBounded, readFloat, readVec3, writeFloats } from './floats.ts'
import { boundedNumber, vec3Schema } from './values.ts'

export const gazeSchema = z.object({
  position: vec3Schema,
  target: vec3Schema,
  /** The point in the world that is under their pointer. */
  pointer: vec3Schema.optional(),
  /** In metres, when their view is orthographic. */
  orthoHeight: boundedNumber.optional(),
})
/** Where someone's camera is, and what they point at. Like a drag's frames, it is never stored. */
export type Gaze = z.infer<typeof gazeSchema>

const HAS = { pointer: 1, orthoHeight: 2 }

/** One byte of flags, then 32-bit floats: 41 bytes at most. */
export function writeGaze(encoder: encoding.Encoder, { position, target, pointer, orthoHeight }: Gaze) {
  const height = orthoHeight === undefined ? [] : [orthoHeight]
  encoding.writeUint8(encoder, (pointer ? HAS.pointer : 0) | (height.length > 0 ? HAS.orthoHeight : 0))
  for (const part of [position, target, pointer, height]) writeFloats(encoder, part)
}

export function readGaze(decoder: decoding.Decoder): Gaze {
  const flags = decoding.readUint8(decoder)
  if (!(flags < 4)) throw new Error('a gaze has unknown flags')
  const gaze: Gaze = { position: readVec3(decoder), target: readVec3(decoder) }
  if (flags & HAS.pointer) gaze.pointer = readVec3(decoder)
  if (flags & HAS.orthoHeight) gaze.orthoHeight = readFloat(decoder)
  return isSound(gaze) ? gaze : gazeSchema.parse(gaze)
}

const isSound = ({ position, target, pointer, orthoHeight }: Gaze) =>
  areBounded(position) && areBounded(target) && areBounded(pointer) && isBounded(orthoHeight)
