import type { ManyhandsError } from '@manyhands/protocol'

/** An error loses its class and its fields between threads. */
export type Answer = { output: unknown } | { refusal: Pick<ManyhandsError, 'code' | 'message'> }

/** The memory in a message that can be handed over instead of copied: that which one array has to itself. */
export function transferable(value: unknown, found = new Set<ArrayBuffer>()): Set<ArrayBuffer> {
  if (value instanceof Uint8Array) {
    if (value.buffer instanceof ArrayBuffer && value.length === value.buffer.byteLength) found.add(value.buffer)
  } else if (typeof value === 'object' && value !== null) {
    for (const inner of value instanceof Map ? value.values() : Object.values(value)) transferable(inner, found)
  }
  return found
}
