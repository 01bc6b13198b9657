import type { Handle } from '../handles.ts'
import { EDGE_ON } from '../layout/part.ts'
import { frameAround, fromBasis } from '../math/basis.ts'
import { quatAbout, quatOfBasis } from '../math/quat.ts'
import { RAD_PER_DEG, TURN_RAD } from '../math/scalar.ts'
import { addScaled, copy, cross, dot, length, normalize, subtract, times } from '../math/vec3.ts'
import { ROLES } from '../roles.ts'
import { roundTo, stepOf } from '../snap.ts'
import type { Pixel, Vec3 } from '../types.ts'
import { pixelOf, pointAt, rayAt, towardsEye, worldPerPixel } from '../view/project.ts'
import type { Grab } from './grab.ts'
import type { Intent, Motion, Outcome } from './motion.ts'
import { screenDirection, travelAlong } from './tracks.ts'
import { readAmount } from './typed-amount.ts'

/** This near to the centre, the pointer's direction from it is mostly the hand's tremor. */
const DEAD_ZONE_PX = 2

interface Dial {
  /** From the centre towards the grabbed spot. */
  spoke: Vec3
  /** Right-handed, since the grab. */
  angleRadAt(pixel: Pixel): number | undefined
}

/** The reading is the angle in radians. */
export function ringMotion(handle: Handle, grab: Grab): Motion {
  const { form, axis } = ROLES[handle]
  const normal = (form === 'screen' ? grab.camera.axes : grab.axes)[axis]
  const isEdgeOn = form === 'axis' && Math.abs(dot(normal, towardsEye(grab.camera, grab.origin))) < EDGE_ON
  // The trackball can be grabbed dead centre and then constrained by key, which leaves no spoke to follow.
  const hasNoSpoke = isInDeadZone(grab.pixel, pixelOf(grab.camera, grab.origin))
  const { spoke, angleRadAt } = isEdgeOn || hasNoSpoke ? tangentDial(grab, normal) : planeDial(grab, normal)
  return {
    cue: { handle, origin: copy(grab.origin), axes: quatOfBasis(frameAround(axis, normal, spoke)) },
    read(pixel) {
      const angleRad = angleRadAt(pixel)
      return angleRad === undefined ? undefined : [angleRad, 0, 0]
    },
    readTyped: readDegrees,
    resolve: (reading, intent) => turned(grab, normal, reading[0], intent),
  }
}

/** Rolls the targets like a ball under the pointer. The reading is the turn's axis times its angle in radians. */
export function trackballMotion(handle: Handle, grab: Grab): Motion {
  const { camera, origin, pixel: start } = grab
  const toEye = times(camera.forward, -1)
  const radPerPx = 1 / grab.settings.sizePx
  return {
    cue: { handle, origin: copy(origin), axes: quatOfBasis(camera.axes) },
    read: ([x, y]) => cross(toEye, fromBasis(camera.axes, [(x - start[0]) * radPerPx, (start[1] - y) * radPerPx, 0])),
    readTyped: readDegrees,
    resolve: (reading, intent) => turned(grab, normalize(reading) ?? toEye, length(reading), intent),
  }
}

const readDegrees = (text: string) => readAmount(text, 'angle', 0)

function turned({ pivot }: Grab, axis: Vec3, angleRad: number, { typed, snap, invertsSnap }: Intent): Outcome {
  const step = typed === undefined ? stepOf(snap, 'rotateDeg', invertsSnap) : undefined
  const amount = (typed ?? roundTo(angleRad / RAD_PER_DEG, step)) + 0
  const restDeg = amount % 360
  return { delta: restDeg === 0 ? {} : { rotation: quatAbout(axis, restDeg * RAD_PER_DEG), pivot }, amount, step }
}

function isInDeadZone(pixel: Pixel, centre: Pixel): boolean {
  return (pixel[0] - centre[0]) ** 2 + (pixel[1] - centre[1]) ** 2 < DEAD_ZONE_PX ** 2
}

/** Follows the pointer round the ring's plane. */
function planeDial({ camera, origin, pixel: grabbed }: Grab, normal: Vec3): Dial {
  const centre = pixelOf(camera, origin)
  const side = -Math.sign(dot(normal, towardsEye(camera, origin)))

  // Towards where the ray meets the plane. Left undivided by the ray's slope, it carries on across the horizon.
  const spokeAt = (pixel: Pixel) => {
    const ray = rayAt(camera, pixel)
    const fromCentre = subtract(ray.origin, origin)
    return addScaled(
      times(fromCentre, side * dot(ray.direction, normal)),
      ray.direction,
      -side * dot(fromCentre, normal),
    )
  }
  const spoke = spokeAt(grabbed)
  let latestRad = 0
  return {
    spoke,
    angleRadAt(pixel) {
      if (isInDeadZone(pixel, centre)) return undefined
      const reached = spokeAt(pixel)
      const withinTurnRad = Math.atan2(dot(cross(spoke, reached), normal), dot(spoke, reached))
      // Only the count of whole turns depends on the way here.
      latestRad = withinTurnRad + TURN_RAD * Math.round((latestRad - withinTurnRad) / TURN_RAD)
      return latestRad
    },
  }
}

/** A ring seen edge-on is a line. Its near side rolls along with the pointer, a radian for each radius travelled. */
function tangentDial({ camera, origin, pixel: grabbed, settings }: Grab, normal: Vec3): Dial {
  const [, near, tangent] = frameAround(0, normal, towardsEye(camera, origin))
  const direction = screenDirection(camera, origin, tangent)
  const radius = settings.sizePx * worldPerPixel(camera, origin)
  const sine = dot(subtract(pointAt(camera, grabbed, origin), origin), tangent) / radius
  return {
    spoke: addScaled(times(near, Math.sqrt(Math.max(0, 1 - sine * sine))), tangent, sine),
    angleRadAt: (pixel) => direction && travelAlong(direction, grabbed, pixel) / settings.sizePx,
  }
}
