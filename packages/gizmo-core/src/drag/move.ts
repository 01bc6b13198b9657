import type { Handle } from '../handles.ts'
import { WORLD_AXES } from '../layout/placement.ts'
import { fromBasis, intoBasis } from '../math/basis.ts'
import { quatOfBasis } from '../math/quat.ts'
import { copy, isAll, length, normalize, perAxis, times } from '../math/vec3.ts'
import { freeAxes, ROLES } from '../roles.ts'
import { roundTo, stepOf } from '../snap.ts'
import type { Pixel, Vec3 } from '../types.ts'
import type { Grab } from './grab.ts'
import type { Intent, Motion, Outcome } from './motion.ts'
import { sceneSnapper } from './scene-snap.ts'
import { lineTrack, planeTrack } from './tracks.ts'
import { readAmount } from './typed-amount.ts'

/** The reading is the distance moved along each of the gizmo's axes. */
export function moveMotion(handle: Handle, grab: Grab): Motion {
  const { camera, origin, axes } = grab
  const { form, axis } = ROLES[handle]
  const free = freeAxes(ROLES[handle])
  const constrain = (offset: Vec3) => perAxis((each) => (free.includes(each) ? offset[each] : 0))
  const firstFreeAxis = perAxis((each) => (each === free[0] ? 1 : 0))
  // What slides about is most likely standing on something, so its height changes by whole steps or not at all.
  const keepsFooting =
    form !== 'axis' && typeof grab.settings.pivot === 'string' && grab.targets.some(({ bounds }) => bounds)
  const gridAxes = form === 'screen' && keepsFooting ? WORLD_AXES : axes
  const gridStart = intoBasis(gridAxes, keepsFooting ? [origin[0], 0, origin[2]] : origin)
  const snapToScene = sceneSnapper(grab, form === 'screen')

  function reader(): (pixel: Pixel) => Vec3 | undefined {
    if (form === 'axis') {
      const track = lineTrack(camera, origin, axes[axis], grab.pixel)
      return (pixel) => {
        const distance = track(pixel)
        return distance === undefined ? undefined : times(firstFreeAxis, distance)
      }
    }
    const track = planeTrack(camera, origin, form === 'plane' ? axes[axis] : camera.forward, grab.pixel)
    return (pixel) => {
      const motion = track(pixel)
      return motion && constrain(intoBasis(axes, motion))
    }
  }

  function movedBy(offset: Vec3, along = axes): Outcome {
    const delta = isAll(offset, 0) ? {} : { translation: fromBasis(along, offset) }
    return { delta, amount: form === 'axis' ? offset[axis] + 0 : length(offset) }
  }

  function resolve(reading: Vec3, intent: Intent): Outcome {
    const { typed, snap, pointer, invertsSnap } = intent
    if (typed !== undefined) {
      // Off an axis, a typed distance runs the way that the pointer has gone.
      const direction = (form !== 'axis' && normalize(reading)) || firstFreeAxis
      return movedBy(times(direction, typed))
    }
    const moveTo = snap?.moveTo ?? 'step'
    if (moveTo === 'surface' || moveTo === 'vertex') {
      const landing = snapToScene(intent)
      if (!landing) return movedBy(reading)
      const { delta, amount } = movedBy(constrain(intoBasis(axes, landing.translation)))
      return { delta: { ...delta, ...landing.turn }, amount, snappedTo: landing.point }
    }
    const step = stepOf(snap, 'move', invertsSnap)
    if (step === undefined) return movedBy(reading)
    if (moveTo === 'step') return { ...movedBy(constrain(perAxis((i) => roundTo(reading[i], step)))), step }
    if (!pointer) return movedBy([0, 0, 0])
    const wanted = gridAxes === axes ? reading : fromBasis(axes, reading)
    const offset = perAxis((i) => roundTo(gridStart[i] + wanted[i], step) - gridStart[i])
    return { ...movedBy(constrain(offset), gridAxes), step }
  }

  return {
    cue: { handle, origin: copy(origin), axes: quatOfBasis(axes) },
    read: reader(),
    readTyped: (text) => readAmount(text, 'length', 0),
    resolve,
  }
}
