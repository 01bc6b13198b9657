import type { Vec3 } from '@manyhands/gizmo-core'
import * as decoding from 'lib0/decoding'
import * as encoding from 'lib0/encoding'
import { z } from 'zod'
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
  for (const value of [...position, ...target, ...(pointer ?? []), ...height]) encoding.writeFloat32(encoder, value)
}

export function readGaze(decoder: decoding.Decoder): Gaze {
  const flags = decoding.readUint8(decoder)
  if (!(flags < 4)) throw new Error('a gaze has unknown flags')
  const float = () => decoding.readFloat32(decoder)
  const vec3 = (): Vec3 => [float(), float(), float()]

  const gaze: Gaze = { position: vec3(), target: vec3() }
  if (flags & HAS.pointer) gaze.pointer = vec3()
  if (flags & HAS.orthoHeight) gaze.orthoHeight = float()
  return gazeSchema.parse(gaze)
}
