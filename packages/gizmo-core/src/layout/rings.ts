import type { Handle } from '../handles.ts'
import { clamp, TURN_RAD } from '../math/scalar.ts'
import { dot, NEXT, PREVIOUS } from '../math/vec3.ts'
import { ROLES } from '../roles.ts'
import { LAYERS, type Part, type Stance } from './part.ts'
import { type Circle, disc, type Hoop, onCircle } from './shapes.ts'

/** A ring grows from half to whole as it comes to face the eye, between these sines of its tilt. */
const HALF_AT_TILT = 0.45
const WHOLE_AT_TILT = 0.25
/** Where to look for a grip, as shares of half the arc. Rings cross at the middle and the ends when seen square on. */
const GRIP_SHARES = [-0.3, 0.5, -0.5, 0.15, -0.15, 0.7, -0.7, 0, 0.9, -0.9]

export function screenCircle({ camera, origin, unit }: Stance, radius: number): Circle {
  return { centre: origin, u: camera.axes[0], v: camera.axes[1], radius: radius * unit }
}

/** The circle of a rotate handle, with angles right-handed about its axis. */
export function ringCircle(handle: Handle, { origin, axes, unit, proportions }: Stance): Circle {
  const { axis } = ROLES[handle]
  const radius = handle === 'rotate-view' ? proportions.viewRingRadius : 1
  return { centre: origin, u: axes[NEXT[axis]], v: axes[PREVIOUS[axis]], radius: radius * unit }
}

/** The side of a ring that faces the eye. Three whole rings would be a tangle with no telling near from far. */
export function nearArc(handle: Handle, stance: Stance): Part {
  const circle = ringCircle(handle, stance)
  const [u, v] = [dot(stance.toEye, circle.u), dot(stance.toEye, circle.v)]
  const closure = clamp((HALF_AT_TILT - Math.hypot(u, v)) / (HALF_AT_TILT - WHOLE_AT_TILT), 0, 1)
  return arc(handle, stance, circle, Math.atan2(v, u), ((1 + closure) * TURN_RAD) / 4)
}

export function wholeRing(handle: Handle, stance: Stance): Part {
  return arc(handle, stance, ringCircle(handle, stance), 0, TURN_RAD / 2)
}

export function trackball(handle: Handle, stance: Stance): Part {
  const circle = screenCircle(stance, 1)
  const within = [0.3, 0.55, 0.75].flatMap((radius) =>
    [1, 3, 5, 7].map((eighths) => onCircle(screenCircle(stance, radius), (eighths * TURN_RAD) / 8)),
  )
  const shapes = [disc(circle, 0, [0.05, 0.16])]
  return { handle, shapes, layer: LAYERS.trackball, grips: [stance.origin, ...within], alpha: 1 }
}

function arc(handle: Handle, { unit, proportions }: Stance, circle: Circle, middleRad: number, halfRad: number): Part {
  const halfWidth = proportions.ringHalfWidth * unit * (handle === 'rotate-view' ? 0.65 : 1)
  const hoop: Hoop = { kind: 'hoop', circle, fromRad: middleRad - halfRad, toRad: middleRad + halfRad, halfWidth }
  const grip = (share: number) => onCircle(circle, middleRad + share * halfRad)
  return { handle, shapes: [hoop], layer: LAYERS.ring, grips: [grip(0.3), ...GRIP_SHARES.map(grip)], alpha: 1 }
}
