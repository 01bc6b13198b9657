import type { Handle } from '../handles.ts'
import { type Box, edgesOf } from '../layout/box.ts'
import type { Part } from '../layout/part.ts'
import { type Shape, stroke } from '../layout/shapes.ts'
import { ROLES } from '../roles.ts'
import type { Palette } from '../settings.ts'
import type { Color } from '../types.ts'
import type { Camera } from '../view/camera.ts'

/** Shapes in one colour: a handle, or with no handle something that only guides the eye. */
export interface Mark {
  handle: Handle | null
  shapes: Shape[]
  color: Color
  alpha: number
  /** Under the pointer, or held. */
  isLit: boolean
}

/** All that there is to draw, bottom first. */
export interface Drawing {
  camera: Camera
  marks: Mark[]
  opacity: number
}

export function colorOf(handle: Handle, palette: Palette): Color {
  const { form, axis } = ROLES[handle]
  return form === 'screen' ? palette.neutral : palette[(['x', 'y', 'z'] as const)[axis]]
}

export function handleMark({ handle, shapes, alpha }: Part, palette: Palette, isLit: boolean): Mark {
  // The trackball covers the object, and a wash of colour would hide it.
  const color = isLit && handle !== 'rotate-free' ? palette.highlight : colorOf(handle, palette)
  return { handle, shapes, color, alpha: isLit ? 1 : alpha, isLit }
}

export function guideMark(shapes: Shape[], color: Color, alpha: number): Mark {
  return { handle: null, shapes, color, alpha, isLit: false }
}

export function boxMark(box: Box, palette: Palette): Mark {
  return guideMark(
    edgesOf(box).map(([from, to]) => stroke(from, to, 1.25)),
    palette.neutral,
    0.6,
  )
}
