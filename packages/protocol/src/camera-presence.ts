import * as decoding from 'lib0/decoding'
import * as encoding from 'lib0/encoding'
import { z } from 'zod'
import { areBounded, isBounded, readFloat, readVec3, writeFloats } from './floats.ts'
import { boundedNumber, vec3Schema } from './values.ts'

export const cameraPresenceSchema = z.object({
  position: vec3Schema,
  target: vec3Schema,
  /** The point in the world that is under their pointer. */
  pointer: vec3Schema.optional(),
  /** In metres, when their view is orthographic. */
  orthoHeight: boundedNumber.optional(),
  /** In metres above their feet, while they walk. */
  eyeHeight: boundedNumber.optional(),
})
/** Where someone's camera is, and what they point at. Like a drag's frames, it is never stored. */
export type CameraPresence = z.infer<typeof cameraPresenceSchema>

const HAS = { pointer: 1, orthoHeight: 2, eyeHeight: 4 }

/** One byte of flags, then 32-bit floats: 45 bytes at most. */
export function writeCameraPresence(
  encoder: encoding.Encoder,
  { position, target, pointer, orthoHeight, eyeHeight }: CameraPresence,
) {
  const heights = [orthoHeight, eyeHeight].filter((height) => height !== undefined)
  const flagOf = (part: unknown, flag: number) => (part === undefined ? 0 : flag)
  encoding.writeUint8(
    encoder,
    flagOf(pointer, HAS.pointer) | flagOf(orthoHeight, HAS.orthoHeight) | flagOf(eyeHeight, HAS.eyeHeight),
  )
  for (const part of [position, target, pointer, heights]) writeFloats(encoder, part)
}

export function readCameraPresence(decoder: decoding.Decoder): CameraPresence {
  const flags = decoding.readUint8(decoder)
  if (!(flags < 8)) throw new Error('a camera presence has unknown flags')
  const cameraPresence: CameraPresence = { position: readVec3(decoder), target: readVec3(decoder) }
  if (flags & HAS.pointer) cameraPresence.pointer = readVec3(decoder)
  if (flags & HAS.orthoHeight) cameraPresence.orthoHeight = readFloat(decoder)
  if (flags & HAS.eyeHeight) cameraPresence.eyeHeight = readFloat(decoder)
  return isSound(cameraPresence) ? cameraPresence : cameraPresenceSchema.parse(cameraPresence)
}

const isSound = ({ position, target, pointer, orthoHeight, eyeHeight }: CameraPresence) =>
  areBounded(position) && areBounded(target) && areBounded(pointer) && isBounded(orthoHeight) && isBounded(eyeHeight)
