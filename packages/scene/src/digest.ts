import type { EntityId } from '@manyhands/protocol'

const float = new Float64Array(1)
const words = new Uint32Array(float.buffer)

/** An id for what several people may each make from the same source. Their additions then merge into one entity. */
export const idDerivedFrom = (...source: unknown[]): EntityId =>
  [0, 1].map((half) => digestOfJson(half, source).toString(36).padStart(7, '0').slice(-7)).join('')

/** 53 bits that tell a change from none, and are no defence against forgery. */
export function digestOfJson(...values: unknown[]): number {
  let [low, high] = [0x811c9dc5, 0x27d4eb2f]

  function mix(word: number) {
    low = Math.imul(low ^ word, 0x9e3779b1)
    low ^= low >>> 15
    high = Math.imul(high ^ word, 0x85ebca6b)
    high ^= high >>> 13
  }

  function add(value: unknown) {
    if (typeof value === 'number') {
      // JSON has no -0.
      float[0] = value + 0
      for (const word of words) mix(word)
    } else if (typeof value !== 'object' || value === null) {
      const text = String(value)
      mix(text.length)
      for (let at = 0; at < text.length; at++) mix(text.charCodeAt(at))
    } else if (Array.isArray(value)) {
      mix(value.length)
      for (const item of value) add(item)
    } else {
      const record = value as Record<string, unknown>
      for (const key of Object.keys(record).sort()) if (record[key] !== undefined) add([key, record[key]])
    }
  }

  for (const value of values) add(value)
  return (high >>> 11) * 2 ** 32 + (low >>> 0)
}
