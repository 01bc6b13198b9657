import { type Drawing, handleMark } from '../draw/drawing.ts'
import { dragFeedback } from '../draw/feedback.ts'
import { DRAW, type Gizmo } from '../gizmo.ts'
import { isFiniteQuat } from '../math/quat.ts'
import { ROLES } from '../roles.ts'
import { DEFAULT_SETTINGS, type GizmoOptions, withOptions } from '../settings.ts'
import type { Color, DragReport, View } from '../types.ts'
import { cameraOf } from '../view/camera.ts'

/** Someone else's drag, to be drawn in their colour through the watcher's own view. */
export interface WatchedDrag extends DragReport, Pick<GizmoOptions, 'sizePx' | 'opacity' | 'proportions'> {
  view: View
  color: Color
}

export function drawingOf(source: Gizmo | WatchedDrag): Drawing | undefined {
  return DRAW in source ? source[DRAW]() : watchedDrawing(source)
}

function watchedDrawing({ view, cue, delta, amount, color, sizePx, opacity, proportions }: WatchedDrag) {
  const camera = cameraOf(view)
  if (!camera || !Number.isFinite(amount) || !isFiniteQuat(cue.axes)) return undefined
  const colors = { x: color, y: color, z: color, neutral: color, highlight: color }
  const settings = withOptions(DEFAULT_SETTINGS, { sizePx, opacity, proportions, colors })
  const { parts, guides } = dragFeedback(camera, { cue, delta, amount, mode: ROLES[cue.handle].action }, settings)
  const marks = [...guides, ...parts.map((part) => handleMark(part, colors, true))]
  return { camera, marks, opacity: settings.opacity }
}
