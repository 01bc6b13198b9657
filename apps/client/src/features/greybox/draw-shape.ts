import { randomId } from '@manyhands/protocol'
import { add } from '@manyhands/scene'
import type { Editor } from '../../kernel/editor.ts'
import { KINDS } from '../../kernel/kinds.ts'
import { isPinned, warnPinned } from '../../kernel/pins.ts'
import { hasTravelled } from '../../kernel/pointer-tools.ts'
import { toast } from '../../ui/toasts.ts'
import { freshName, inside, parentForNew } from '../building/adding.ts'
import { drawingTool, type Next, OFF_GRID, type Stage } from './drawing-tool.ts'
import { type Block, shapeIn, through } from './drawn-shape.ts'
import { Footprint } from './footprint.ts'
import { Sheet, snapped, stepFor } from './sheet.ts'
import { type Sketch, startSketch } from './sketch.ts'
import { type Marks, pen, showMarks } from './state.ts'
import { TypedLengths } from './typed-lengths.ts'

/** A shape is drawn as its footprint and then its height. A hole needs no height: it goes right through. */
export const shapeTool = (editor: Editor) =>
  drawingTool(editor, 'drawing', {
    hints: { Drag: pen.getState().isHole ? 'a hole on a shape' : 'a footprint on any surface', ...OFF_GRID },
    onMove(event) {
      const sheet = Sheet.under(editor, event)
      const point = sheet?.pointAt(event)
      showMarks({ aim: point && sheet?.worldOf(point) })
    },
    onPress(event) {
      const sheet = Sheet.under(editor, event)
      if (!pen.getState().isHole) return sheet && spreading(editor, sheet, event)
      if (!sheet?.on) toast({ tone: 'problem', text: 'Begin a hole on the shape that it is to go through.' })
      else if (isPinned(editor, sheet.on.id)) warnPinned(editor, sheet.on.id)
      else return spreading(editor, sheet, event)
      return undefined
    },
  })

interface Drawing {
  sheet: Sheet
  footprint: Footprint
  sketch: Sketch
  show(depth: Pick<Block, 'low' | 'high'>, marks: Marks): void
}

/** How high a shape is shown while its footprint is drawn. */
const SLAB = { low: 0, high: 0.02 }

function spreading(editor: Editor, sheet: Sheet, press: PointerEvent): Next {
  const { kind, isHole } = pen.getState()
  const pointAt = (event: PointerEvent) => {
    const point = sheet.pointAt(event)
    return point && isHole ? sheet.clamped(point) : point
  }
  const from = pointAt(press)
  if (!from) return undefined

  const [footprint, sketch, id] = [new Footprint(sheet, from), startSketch(editor), randomId()]
  const parent = isHole && sheet.on ? sheet.on.id : parentForNew(editor)
  const name = freshName(editor, isHole ? 'Hole' : KINDS[kind].title, parent)
  const show: Drawing['show'] = (depth, marks) => {
    const shape = shapeIn(sheet, { from, to: footprint.to, ...depth }, kind, isHole)
    sketch.show(footprint.hasArea ? inside(parent, add({ ...shape, id, name })) : undefined, marks)
  }
  const redraw = () => show(isHole ? through(sheet) : SLAB, footprint.marks())
  let last = press

  function finish(): Next {
    if (footprint.hasArea && !isHole && kind !== 'plane')
      return raising(editor, { sheet, footprint, sketch, show }, last)
    if (!footprint.hasArea) toast({ tone: 'problem', text: 'That has no width, and a size cannot be 0.' })
    return sketch.commit() ? 'done' : undefined
  }

  return {
    hints: { Shift: 'square', '0–9 Tab': 'type its sides', ...OFF_GRID },
    isExclusive: true,
    onMove(event) {
      const point = pointAt(event)
      if (point) footprint.pullTo(point, event.shiftKey)
      last = event
      redraw()
    },
    // After a click that did not travel, the next click is the other corner.
    onRelease: (event) => (hasTravelled(press, event) || footprint.hasArea ? finish() : undefined),
    onKey(event) {
      if (footprint.typed.take(event)) redraw()
      return event.key === 'Enter' ? finish() : undefined
    },
    cancel: sketch.cancel,
  }
}

function raising(editor: Editor, { sheet, footprint, sketch, show }: Drawing, start: PointerEvent): Stage {
  const typed = new TypedLengths(1)
  const { viewport } = editor
  const corner = sheet.pointAt(start) ?? footprint.to
  const atStart = sheet.heightAt(start, corner) ?? 0
  let pointed = stepFor(start)

  function redraw() {
    const height = typed.or(0, pointed)
    const { lines, dimensions } = footprint.marks(false)
    const ends = [sheet.worldOf(footprint.to), sheet.worldOf(footprint.to, height)] as const
    show(
      { low: Math.min(height, 0), high: Math.max(height, 0) },
      { lines: [...lines, [...ends]], dimensions: [...dimensions, { ends: [...ends], ...typed.mark(0) }] },
    )
  }
  const finish = () => (sketch.commit() ? 'done' : undefined)

  redraw()
  return {
    hints: { Click: 'set the height', '0–9': 'type it', ...OFF_GRID },
    isExclusive: true,
    onMove(event) {
      const fromAbove = (start.clientY - event.clientY) * viewport.metresPerPixelAt(viewport.rig.distance)
      const height = (sheet.heightAt(event, corner) ?? atStart + fromAbove) - atStart
      pointed = snapped(height, stepFor(event)) || stepFor(event)
      redraw()
    },
    onPress: finish,
    onKey(event) {
      if (typed.take(event)) redraw()
      return event.key === 'Enter' ? finish() : undefined
    },
    cancel: sketch.cancel,
  }
}
