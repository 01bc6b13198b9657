import { fullLight } from '@manyhands/scene'
import { type Box3, MathUtils, type Vector3 } from 'three'
import { type LightOrCamera, originOf } from './lights-and-cameras.ts'

/** The boxes of the things that pass a test, as `World.search` gives them. */
type Search = (passes: (worldBox: Box3) => boolean) => Iterable<[unknown, Box3]>

/** The light on a white face that shows it bright, but not burnt out even with the daylight added. */
const WELL_LIT_LUX = 1.5
/**
 * Lights come in two scales. The editor's own, like those of most engines, are set by eye and show as they are. Blender
 * exports physical units, 683 times as large. Between each pair of intensities, the one passes into the other.
 */
const PHYSICAL_FROM = { point: [250, 500], spot: [250, 500], directional: [12, 24] } as const
/** What is nearer to a lamp than this is taken for its own shade or pole. */
const FITTING_M = 0.5
const MIN_THROW_M = 1.5
/** For a lamp with nothing in its range. */
const MAX_THROW_M = 100

/** What to multiply all lights by, so that the strongest shows the nearest thing that it lights, and does not burn it out. */
export function exposureFor(lights: readonly LightOrCamera[], search: Search): number {
  let exposure = 1
  for (const light of lights) {
    if (light.content.kind !== 'light') continue
    const { type, intensity } = fullLight(light.content)
    const physical = MathUtils.smoothstep(intensity, PHYSICAL_FROM[type][0], PHYSICAL_FROM[type][1])
    if (physical === 0) continue
    const lux = type === 'directional' ? intensity : intensity / throwOf(originOf(light), search) ** 2
    exposure = Math.min(exposure, (WELL_LIT_LUX / lux) ** physical)
  }
  return exposure
}

/** How far a lamp is from the nearest thing that it lights. */
function throwOf(lamp: Vector3, search: Search): number {
  let nearest = MAX_THROW_M
  for (const [, box] of search((box) => box.distanceToPoint(lamp) < nearest)) {
    const away = box.distanceToPoint(lamp) || toNearestWall(lamp, box)
    if (away > FITTING_M) nearest = Math.min(nearest, away)
    if (nearest <= MIN_THROW_M) return MIN_THROW_M
  }
  return nearest
}

/** From inside a box, such as a room's. The side that the lamp is fixed to does not count. */
function toNearestWall(lamp: Vector3, { min, max }: Box3): number {
  const gaps = [...lamp.clone().sub(min), ...max.clone().sub(lamp)]
  return Math.min(...gaps.filter((gap) => gap > FITTING_M))
}
