import type { Change, MapName } from '@manyhands/protocol'

const NUMBER_BYTES = 8
/** The limit on entities bounds these, and poses. */
const NEGLIGIBLE_BYTES = 64

/** How much a value counts towards a scene's limit: a byte for each character, and eight for anything else in it. */
export function bytesOf(map: MapName, value: unknown) {
  const bytes = map === 'placements' ? 0 : bytesIn(value)
  return bytes < NEGLIGIBLE_BYTES ? 0 : bytes
}

export const growthBy = ({ map, before, after }: Change) => bytesOf(map, after) - bytesOf(map, before)

function bytesIn(value: unknown): number {
  if (typeof value === 'string') return value.length
  let bytes = NUMBER_BYTES
  if (typeof value === 'object' && value !== null) for (const inner of Object.values(value)) bytes += bytesIn(inner)
  return bytes
}
