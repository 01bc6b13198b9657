import type { Handle } from '../handles.ts'
import { addScaled, dot } from '../math/vec3.ts'
import { faceSide, ROLES } from '../roles.ts'
import type { Settings } from '../settings.ts'
import type { Vec3 } from '../types.ts'
import type { Camera } from '../view/camera.ts'
import { isWithinDepth } from '../view/project.ts'
import { type Box, faceOf } from './box.ts'
import { END_ON, fade, LAYERS, type Part, type Stance, stanceAt } from './part.ts'
import type { Cube, Rod, Shape } from './shapes.ts'

const FADES_FROM = 0.96
const SHAFT_SIDES = 8
const HEAD_SIDES = 16
/** A cube's edge over a cone's radius, at which the two look equally heavy. */
const CUBE_PER_HEAD_RADIUS = 1.8

/** A shaft with a cone (move) or a cube (scale), between two distances from the centre in gizmo units. */
export function arm(handle: Handle, stance: Stance, start: number, end: number): Part | undefined {
  const { origin, axes, unit, toEye, proportions } = stance
  const { action, axis } = ROLES[handle]
  const facing = Math.abs(dot(axes[axis], toEye))
  if (facing > END_ON) return undefined

  const at = (distance: number) => addScaled(origin, axes[axis], distance * unit)
  const rod = (from: number, to: number, fromRadius: number, toRadius: number, sides: number): Rod => {
    return { kind: 'rod', from: at(from), to: at(to), fromRadius: fromRadius * unit, toRadius: toRadius * unit, sides }
  }
  const { shaftRadius, headRadius } = proportions
  const headLength = action === 'move' ? proportions.headLength : headRadius * CUBE_PER_HEAD_RADIUS
  const neck = end - headLength
  const shapes: Shape[] = neck > start ? [rod(start, neck, shaftRadius, shaftRadius, SHAFT_SIDES)] : []
  shapes.push(
    action === 'move' ? rod(neck, end, headRadius, 0, HEAD_SIDES) : headCube(stance, at(end - headLength / 2)),
  )
  // Nothing is depth-tested, so the nearer end goes last.
  if (dot(axes[axis], toEye) < 0) shapes.reverse()

  const others = [1, 0.8, 0.6, 0.4, 0.2, 0].map((share) => at(start + (end - start) * share))
  const grips: Part['grips'] = [at(end - headLength * 0.6), ...others]
  return { handle, shapes, layer: LAYERS.arm, grips, alpha: fade(facing, FADES_FROM, END_ON) }
}

/** Each face has a depth of its own, so each is sized where it stands. */
export function faceOnBox(handle: Handle, box: Box, camera: Camera, settings: Settings): Part | undefined {
  const found = faceOf(handle, box)
  if (!found || !isWithinDepth(camera, found.middle)) return undefined
  return face(handle, stanceAt(camera, found.middle, found.axes, settings))
}

export function face(handle: Handle, stance: Stance): Part | undefined {
  const { origin, axes, toEye } = stance
  const along = axes[ROLES[handle].axis]
  const facing = dot(along, toEye) * faceSide(handle)
  if (Math.abs(facing) > END_ON) return undefined
  const cube = headCube(stance, origin)
  const grips: Part['grips'] = [origin, addScaled(origin, along, (faceSide(handle) * cube.size) / 2)]
  // Faces that look away are dimmed, which tells the near side of the box from the far one.
  const alpha = fade(Math.abs(facing), FADES_FROM, END_ON) * (facing < 0 ? 0.6 : 1)
  return { handle, shapes: [cube], layer: LAYERS.arm, grips, alpha }
}

function headCube({ axes, unit, proportions }: Stance, centre: Vec3): Cube {
  return { kind: 'cube', centre, axes, size: proportions.headRadius * CUBE_PER_HEAD_RADIUS * unit }
}
