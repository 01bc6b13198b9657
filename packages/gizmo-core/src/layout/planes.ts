import type { Handle } from '../handles.ts'
import { addScaled, dot, lerp, NEXT, PREVIOUS } from '../math/vec3.ts'
import { ROLES } from '../roles.ts'
import type { Vec3 } from '../types.ts'
import { EDGE_ON, fade, LAYERS, type Part, type Stance } from './part.ts'
import { screenCircle } from './rings.ts'
import { disc, type Sheet } from './shapes.ts'

const FADES_FROM = 0.25
const FILL: Sheet['fill'] = [0.22, 0.45]

/** A square between two arms. `stretch` moves it out from the centre, as a scale drag does. */
export function plane(handle: Handle, stance: Stance, stretch: number): Part | undefined {
  const { origin, axes, unit, toEye, proportions } = stance
  const { axis } = ROLES[handle]
  const facing = Math.abs(dot(axes[axis], toEye))
  if (facing < EDGE_ON) return undefined

  const at = (u: number, v: number) =>
    addScaled(addScaled(origin, axes[NEXT[axis]], u * unit), axes[PREVIOUS[axis]], v * unit)
  const half = proportions.planeSize / 2
  const middle = (proportions.planeOffset + half) * stretch
  const [low, high] = [middle - half, middle + half]
  const corners = [at(low, low), at(high, low), at(high, high), at(low, high)]
  const centre = at(middle, middle)
  return {
    handle,
    shapes: [{ kind: 'sheet', corners, rim: 0.14, fill: FILL }],
    layer: LAYERS.plane,
    grips: [centre, ...corners.map((corner) => lerp(centre, corner, 0.9))],
    alpha: fade(facing, FADES_FROM, EDGE_ON),
  }
}

export function centreDisc(handle: Handle, stance: Stance): Part {
  const shape = disc(screenCircle(stance, stance.proportions.centreSize * 0.6), 0.18, FILL)
  return { handle, shapes: [shape], layer: LAYERS.centre, grips: [stance.origin], alpha: 1 }
}

export function centreCube(handle: Handle, { axes, unit, proportions }: Stance, centre: Vec3, stretch: number): Part {
  const size = proportions.centreSize * stretch * unit
  return { handle, shapes: [{ kind: 'cube', centre, axes, size }], layer: LAYERS.centre, grips: [centre], alpha: 1 }
}
