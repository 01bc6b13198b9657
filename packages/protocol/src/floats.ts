import type { Quat, Vec3 } from '@manyhands/gizmo-core'
import * as decoding from 'lib0/decoding'
import * as encoding from 'lib0/encoding'
import { LIMITS } from './limits.ts'

// The same bytes as lib0's 32-bit floats, for each of which it would make a new DataView.
const float = new Float32Array(1)
const bits = new Uint32Array(float.buffer)

export function writeFloat(encoder: encoding.Encoder, value: number) {
  float[0] = value
  encoding.writeUint32BigEndian(encoder, bits[0] ?? 0)
}

export function writeFloats(encoder: encoding.Encoder, values: readonly number[] | undefined) {
  if (values) for (const value of values) writeFloat(encoder, value)
}

export function readFloat(decoder: decoding.Decoder): number {
  if (decoder.pos + 4 > decoder.arr.length) throw new Error('it is cut short')
  bits[0] = decoding.readUint32BigEndian(decoder)
  return float[0] ?? 0
}

export const readVec3 = (from: decoding.Decoder): Vec3 => [readFloat(from), readFloat(from), readFloat(from)]

export const readQuat = (from: decoding.Decoder): Quat => [
  readFloat(from),
  readFloat(from),
  readFloat(from),
  readFloat(from),
]

/** What is read has the right shape already, so only its numbers can fail a schema. What is absent passes. */
export const isBounded = (value = 0) => Math.abs(value) <= LIMITS.magnitude
export const areBounded = (values: Vec3 | undefined) => !values || values.every(isBounded)
