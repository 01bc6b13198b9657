// Walls and floors are both drawn as a run of points, or as one dragged rectangle.
import { edgesOf, fail, outlineProblem, type Vec2 } from '@manyhands/protocol'
import { add, addWalls, type Command, centredOutline } from '@manyhands/scene'
import { Vector3 } from 'three'
import type { Editor } from '../../kernel/editor.ts'
import { hasTravelled } from '../../kernel/pointer-tools.ts'
import type { Segment } from '../../render/viewport/project.ts'
import { freshName, inside, parentForNew } from '../building/adding.ts'
import { drawingTool, type Next, OFF_GRID, type Stage } from './drawing-tool.ts'
import { Footprint } from './footprint.ts'
import { neat, Sheet } from './sheet.ts'
import { startSketch } from './sketch.ts'
import { greyboxSettings, showMarks } from './state.ts'
import { TypedLengths } from './typed-lengths.ts'

interface Run {
  /** X and Z in the world. */
  points: Vec2[]
  closed: boolean
  base: number
  isOnGround: boolean
  name: string
}

interface Product {
  title: string
  /** The fewest points that make one. */
  least: number
  make(run: Run): Command
}

const WALLS: Product = {
  title: 'Walls',
  least: 2,
  make({ points, closed, base, name }) {
    const { wallHeight: height, wallThickness: thickness } = greyboxSettings.getState()
    return addWalls({ points, closed, base, name, height, thickness })
  },
}

const FLOOR: Product = {
  title: 'Floor',
  least: 3,
  make({ points, base, isOnGround, name }) {
    const problem = outlineProblem(points)
    if (problem) return { label: 'Add', apply: () => fail('invalid', `A floor’s outline ${problem}.`) }
    const { floorThickness } = greyboxSettings.getState()
    const { middle, ...shape } = centredOutline(points, floorThickness)
    // On the ground, a floor's top is at height 0, so that walls stand on it. On anything else, it lies on top.
    const y = neat(base + (isOnGround ? -floorThickness : floorThickness) / 2)
    return add({ name, content: { kind: 'prism' }, shape, position: [middle[0], y, middle[1]] })
  },
}

export const wallTool = (editor: Editor) => drawingTool(editor, 'walls', aiming(editor, WALLS))
export const floorTool = (editor: Editor) => drawingTool(editor, 'floor', aiming(editor, FLOOR))

const aiming = (editor: Editor, product: Product): Stage => ({
  hints: { Click: 'each corner', Drag: 'a rectangle', ...OFF_GRID },
  onMove(event) {
    const sheet = Sheet.under(editor, event, true)
    const point = sheet?.pointAt(event)
    showMarks({ aim: point && sheet?.worldOf(point) })
  },
  onPress(event) {
    const sheet = Sheet.under(editor, event, true)
    const from = sheet?.pointAt(event)
    return sheet && from && spreading(beginRun(editor, product, sheet), from, event)
  },
})

function beginRun(editor: Editor, { title, least, make }: Product, sheet: Sheet) {
  const parent = parentForNew(editor)
  const common = {
    name: freshName(editor, title, parent),
    base: neat(sheet.worldOf([0, 0]).y),
    isOnGround: sheet.isGround,
  }
  const inWorld = (point: Vec2): Vec2 => [neat(sheet.worldOf(point).x), neat(sheet.worldOf(point).z)]
  const commandFor = (points: Vec2[], closed: boolean) =>
    points.length < least ? undefined : inside(parent, make({ ...common, points: points.map(inWorld), closed }))
  return { sheet, sketch: startSketch(editor), commandFor }
}

type Drawing = ReturnType<typeof beginRun>

function spreading(drawing: Drawing, from: Vec2, press: PointerEvent): Stage {
  const { sheet, sketch, commandFor } = drawing
  const footprint = new Footprint(sheet, from)
  const redraw = () =>
    sketch.show(footprint.hasArea ? commandFor(footprint.corners, true) : undefined, footprint.marks())

  function finish(): Next {
    if (!sketch.commit()) sketch.cancel()
    return 'done'
  }

  return {
    hints: { Shift: 'square', '0–9 Tab': 'type its sides', ...OFF_GRID },
    onMove(event) {
      const point = hasTravelled(press, event) && sheet.pointAt(event)
      if (point) footprint.pullTo(point, event.shiftKey)
      redraw()
    },
    onRelease(event) {
      if (footprint.hasArea) return finish()
      // A drag along one line is the first wall or edge.
      const stage = running(drawing, from)
      stage.onMove(event)
      return stage.onRelease?.(event) ?? stage
    },
    onKey(event) {
      if (footprint.typed.take(event)) redraw()
      return event.key === 'Enter' ? finish() : undefined
    },
    cancel: sketch.cancel,
  }
}

const isSame = (a: Vec2 | undefined, b: Vec2 | undefined) => String(a) === String(b)

function running({ sheet, sketch, commandFor }: Drawing, first: Vec2): Stage {
  const points = [first]
  let pointed = first
  let typed = new TypedLengths(1)
  const last = () => points.at(-1) ?? first

  /** Towards the pointer, and as far as was typed. */
  function next(): Vec2 {
    const way = new Vector3(pointed[0] - last()[0], 0, pointed[1] - last()[1])
    way.setLength(typed.or(0, way.length()))
    return [neat(last()[0] + way.x), neat(last()[1] + way.z)]
  }
  const closes = (point: Vec2) => points.length > 2 && isSame(point, first)

  function show(tip: Vec2) {
    const all = isSame(tip, last()) ? points : [...points, tip]
    const lines = edgesOf(all.map((point) => sheet.worldOf(point))).map((ends): Segment => [...ends])
    const ends: Segment = [sheet.worldOf(last()), sheet.worldOf(tip)]
    const marks = { aim: ends[1], lines: lines.slice(0, -1), dimensions: [{ ends, ...typed.mark(0) }] }
    sketch.show(commandFor(closes(tip) ? points : all, closes(tip)), marks)
  }

  function finish(tip: Vec2): Next {
    show(tip)
    return sketch.commit() ? 'done' : undefined
  }

  function fix(): Next {
    const point = next()
    if (closes(point)) return finish(point)
    if (!isSame(point, last())) points.push(point)
    typed = new TypedLengths(1)
    show(last())
    return undefined
  }

  return {
    hints: {
      Click: 'the next corner, or the first to close',
      Enter: 'finish',
      Backspace: 'take one back',
      '0–9': 'type a length',
    },
    onMove(event) {
      pointed = sheet.pointAt(event) ?? pointed
      show(next())
    },
    onRelease: fix,
    onDoubleClick: () => finish(last()),
    onKey(event) {
      if (event.key === 'Enter') return typed.mark(0).typed ? fix() : finish(last())
      if (!typed.take(event) && event.key === 'Backspace') {
        event.stopPropagation()
        if (points.length > 1) points.pop()
      }
      show(next())
      return undefined
    },
    cancel: sketch.cancel,
  }
}
