import type { Outcome } from '../drag/motion.ts'
import { currentOrigin } from '../drag/readout.ts'
import type { Handle } from '../handles.ts'
import { face } from '../layout/arms.ts'
import type { Box } from '../layout/box.ts'
import { inDrawingOrder, partOf } from '../layout/layout.ts'
import { type Part, type Stance, stanceAt } from '../layout/part.ts'
import { screenCircle, wholeRing } from '../layout/rings.ts'
import { disc, type Shape, stroke } from '../layout/shapes.ts'
import type { Basis } from '../math/basis.ts'
import { basisOfQuat } from '../math/quat.ts'
import { clamp } from '../math/scalar.ts'
import { addScaled, times } from '../math/vec3.ts'
import { faceSide, freeAxes, ROLES } from '../roles.ts'
import type { Mode, Settings } from '../settings.ts'
import type { DragReport, Vec3 } from '../types.ts'
import type { Camera } from '../view/camera.ts'
import { isWithinDepth } from '../view/project.ts'
import { boxMark, guideMark, type Mark } from './drawing.ts'
import { sweepMarks } from './sweep.ts'
import { ticksOf } from './ticks.ts'

/** A drag as it is drawn. Watchers have only the report; the holder knows the rest too. */
export interface DragPicture extends DragReport, Pick<Outcome, 'step' | 'snappedTo'> {
  mode: Mode
  /** As it was at the grab. */
  box?: Box
}

/** In gizmo units: far enough to leave any screen. */
const GUIDE_REACH = 2000
/** Nothing travels along a ring's axis, so a short axle says enough. */
const AXLE_REACH = 0.7
/** Enough for a dot of a few pixels to look round. */
const DOT_SIDES = 16
/** A scale handle grows with its factor, within limits that keep it visible and on screen. */
const STRETCH_RANGE = [0.25, 3] as const

/** The held handle, and the guides under it. Every other handle hides. */
export function dragFeedback(camera: Camera, drag: DragPicture, settings: Settings): { parts: Part[]; guides: Mark[] } {
  const origin = currentOrigin(drag)
  if (!isWithinDepth(camera, origin)) return { parts: [], guides: [] }
  const stance = stanceAt(camera, origin, basisOfQuat(drag.cue.axes), settings)
  return { parts: inDrawingOrder(camera, [heldPart(drag, stance)]), guides: guidesOf(drag, stance, settings) }
}

function heldPart({ cue: { handle }, amount, mode }: DragPicture, stance: Stance): Part | undefined {
  const { action } = ROLES[handle]
  if (action === 'bounds') return face(handle, stance)
  if (action === 'rotate' && handle !== 'rotate-free') return wholeRing(handle, stance)
  return partOf(handle, stance, mode, action === 'scale' ? clamp(amount, ...STRETCH_RANGE) : 1)
}

function guidesOf(drag: DragPicture, stance: Stance, settings: Settings): Mark[] {
  const { camera, origin, axes, unit } = stance
  const { colors } = settings
  const { handle } = drag.cue
  const role = ROLES[handle]
  const dotAt = (point: Vec3, radius: number, rim: number): Shape[] =>
    isWithinDepth(camera, point)
      ? [disc(screenCircle(stanceAt(camera, point, axes, settings), radius), rim, [0, 0], DOT_SIDES)]
      : []

  const reach = role.action === 'rotate' ? AXLE_REACH : GUIDE_REACH
  const marks = (role.form === 'screen' ? [] : freeAxes(role)).map((axis) => {
    const end = (side: number) => addScaled(origin, axes[axis], side * reach * unit)
    return guideMark([stroke(end(-1), end(1), 1.5)], [colors.x, colors.y, colors.z][axis] ?? colors.neutral, 0.7)
  })
  if (drag.box) marks.push(boxMark(resized(drag.box, handle, drag.amount), colors))
  if (role.action === 'rotate') marks.push(...sweepMarks(drag, stance, colors))
  if (role.action === 'move' || role.action === 'bounds') {
    marks.push(
      guideMark([stroke(drag.cue.origin, origin, 2), ...dotAt(drag.cue.origin, 0.055, 0.4)], colors.neutral, 0.8),
    )
  }
  marks.push(
    guideMark(ticksOf(drag, stance), colors.neutral, 0.75),
    guideMark(dotAt(origin, 0.035, 1), colors.neutral, 1),
  )
  if (drag.snappedTo) marks.push(guideMark(dotAt(drag.snappedTo, 0.085, 0.3), colors.highlight, 1))
  return marks
}

function resized({ centre, halves }: Box, handle: Handle, factor: number): Box {
  const { axis } = ROLES[handle]
  return {
    centre: addScaled(centre, halves[axis], faceSide(handle) * (factor - 1)),
    halves: halves.with(axis, times(halves[axis], factor)) as Basis,
  }
}
