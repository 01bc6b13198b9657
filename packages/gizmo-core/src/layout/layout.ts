import { HANDLES, type Handle } from '../handles.ts'
import { TURN_RAD } from '../math/scalar.ts'
import { dot } from '../math/vec3.ts'
import { ROLES } from '../roles.ts'
import type { Mode, Settings } from '../settings.ts'
import type { Vec3 } from '../types.ts'
import type { Camera } from '../view/camera.ts'
import { isInFront, isWithinDepth } from '../view/project.ts'
import { arm, faceOnBox } from './arms.ts'
import { cornersOf } from './loft.ts'
import { type Part, type Stance, stanceAt } from './part.ts'
import type { Placement } from './placement.ts'
import { centreCube, centreDisc, plane } from './planes.ts'
import { nearArc, screenCircle, trackball, wholeRing } from './rings.ts'
import { onCircle } from './shapes.ts'

const ofAction = (action: Mode) => HANDLES.filter((handle) => ROLES[handle].action === action)

const HANDLES_BY_MODE: Record<Mode, Handle[]> = {
  move: ofAction('move'),
  rotate: ofAction('rotate'),
  scale: ofAction('scale'),
  bounds: ofAction('bounds'),
  // With a trackball here, a near miss on any inner handle would tumble the selection.
  all: [
    ...ofAction('move'),
    ...ofAction('rotate').filter((handle) => handle !== 'rotate-free'),
    ...ofAction('scale').filter((handle) => ROLES[handle].form !== 'plane'),
  ],
}

/** The handles that show while nothing is held, in drawing order. */
export function layOut(camera: Camera, { origin, axes, box }: Placement, settings: Settings): Part[] {
  const handles = HANDLES_BY_MODE[settings.mode]
  if (box)
    return inDrawingOrder(
      camera,
      handles.map((handle) => faceOnBox(handle, box, camera, settings)),
    )
  if (!isWithinDepth(camera, origin)) return []
  const stance = stanceAt(camera, origin, axes, settings)
  return inDrawingOrder(
    camera,
    handles.map((handle) => partOf(handle, stance, settings.mode)),
  )
}

/** A move, rotate or scale handle; undefined where it hides. `stretch` is the factor of a scale drag. */
export function partOf(handle: Handle, stance: Stance, mode: Mode, stretch = 1): Part | undefined {
  const { action, form } = ROLES[handle]
  if (handle === 'rotate-free') return trackball(handle, stance)
  if (handle === 'rotate-view') return wholeRing(handle, { ...stance, axes: stance.camera.axes })
  if (action === 'rotate') return nearArc(handle, stance)
  if (form === 'plane') return plane(handle, stance, stretch)
  if (form === 'axis') {
    const [start, end] = armSpan(handle, stance, mode)
    return arm(handle, stance, start, end * stretch)
  }
  if (action === 'move') return centreDisc(handle, stance)
  // In `all` the centre is for moving, so this one sits up and to the right: the way to drag it to grow.
  const beyondRings = onCircle(screenCircle(stance, stance.proportions.viewRingRadius + 0.28), TURN_RAD / 8)
  return centreCube(handle, stance, mode === 'all' ? beyondRings : stance.origin, stretch)
}

/** In gizmo units from the centre. In `all` an axis has two arms: scale inside the rings, and move outside them. */
export function armSpan(handle: Handle, { proportions }: Stance, mode: Mode): [start: number, end: number] {
  const { centreSize, armLength, viewRingRadius, headLength } = proportions
  if (mode !== 'all') return [centreSize, armLength]
  return ROLES[handle].action === 'move' ? [viewRingRadius + 0.1, viewRingRadius + 0.3 + headLength] : [centreSize, 0.8]
}

/** Through a very wide lens a handle can reach behind the eye, where it has no pixels. It is left out. */
export function inDrawingOrder(camera: Camera, parts: (Part | undefined)[]): Part[] {
  const isSeen = (corners: Vec3[]) => corners.every((corner) => isInFront(camera, corner))
  const isWhole = ({ shapes }: Part) => shapes.every((shape) => cornersOf(shape).every(isSeen))
  const depthOf = ({ grips }: Part) => dot(grips[0], camera.forward)
  return parts
    .filter((part) => part !== undefined)
    .filter(isWhole)
    .sort((a, b) => a.layer - b.layer || depthOf(b) - depthOf(a))
}
