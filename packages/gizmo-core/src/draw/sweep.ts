import type { Stance } from '../layout/part.ts'
import { ringCircle, screenCircle } from '../layout/rings.ts'
import { anglesBetween, type Circle, disc, loop, onCircle, type Sheet, stroke } from '../layout/shapes.ts'
import { fromBasis } from '../math/basis.ts'
import { basisOfQuat } from '../math/quat.ts'
import { RAD_PER_DEG } from '../math/scalar.ts'
import { AXES, NEXT, PREVIOUS } from '../math/vec3.ts'
import type { Palette } from '../settings.ts'
import type { DragReport } from '../types.ts'
import { colorOf, guideMark, type Mark } from './drawing.ts'

const SWEEP_ALPHA = 0.26
/** Each whole turn deepens the disc, up to this many. */
const MAX_TURNS_SHOWN = 3

/** The angle turned so far: a wedge from the grabbed spoke, or for the trackball a ball that rolls. */
export function sweepMarks({ cue: { handle }, delta, amount }: DragReport, stance: Stance, palette: Palette): Mark[] {
  if (handle === 'rotate-free') {
    const turn = basisOfQuat(('rotation' in delta && delta.rotation) || [0, 0, 0, 1])
    const seams = AXES.flatMap((axis) => {
      const [u, v] = [fromBasis(turn, stance.axes[NEXT[axis]]), fromBasis(turn, stance.axes[PREVIOUS[axis]])]
      const { corners } = disc({ ...screenCircle(stance, 1), u, v }, 0, [0, 0])
      return loop(corners).map(([from, to]) => stroke(from, to, 1))
    })
    return [guideMark(seams, palette.neutral, 0.45)]
  }
  const circle = ringCircle(handle, stance)
  const restRad = (amount % 360) * RAD_PER_DEG
  const turns = Math.min(MAX_TURNS_SHOWN, Math.floor(Math.abs(amount) / 360))
  const discs = Array.from({ length: turns }, () => disc(circle, 0, [SWEEP_ALPHA / 2, 0]))
  const spoke = (angleRad: number, widthPx: number) => stroke(circle.centre, onCircle(circle, angleRad), widthPx)
  return [
    guideMark([...discs, wedge(circle, restRad)], colorOf(handle, palette), 1),
    guideMark([spoke(0, 1.25)], palette.neutral, 0.8),
    guideMark([spoke(restRad, 2)], palette.highlight, 1),
  ]
}

function wedge(circle: Circle, toRad: number): Sheet {
  const arc = anglesBetween(0, toRad).map((angleRad) => onCircle(circle, angleRad))
  return { kind: 'sheet', corners: [circle.centre, ...arc], rim: 0, fill: [SWEEP_ALPHA, 0] }
}
