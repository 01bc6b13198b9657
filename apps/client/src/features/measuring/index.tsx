import { Ruler } from 'lucide-react'
import { Vector3 } from 'three'
import { CommandButton } from '../../kernel/command-controls.tsx'
import type { Editor } from '../../kernel/editor.ts'
import { isNavigation } from '../../kernel/input.ts'
import { hasTravelled, type ToolState } from '../../kernel/pointer-tools.ts'
import { pointUnder } from '../../kernel/spots.ts'
import { MeasureMark, tape } from './tape.tsx'

export function activate(editor: Editor) {
  const { commands, overlays, tools } = editor
  commands.add({
    id: 'tool.measure',
    title: 'Measure',
    icon: Ruler,
    keys: ['M'],
    isActive: () => tools.current.name === 'measuring',
    run: () => tools.toggle(measuring(editor)),
  })
  overlays.add(
    { slot: 'viewport', order: 10, component: MeasureMark },
    { slot: 'tool-rail', order: 20, component: () => <CommandButton id="tool.measure" /> },
  )
}

/** Two clicks, or one drag, stretch a tape between two points. It stays until the next is begun. */
function measuring(editor: Editor): ToolState {
  /** Where the tape is fixed, while its other end still follows the pointer. */
  let start: Vector3 | undefined
  let press: PointerEvent | undefined

  function follow(event: PointerEvent) {
    const point = pointUnder(editor, event)?.point
    if (start && point) tape.setState({ ends: [start, event.shiftKey ? alongOneAxis(start, point) : point] })
    tape.setState({ aim: start ? undefined : point })
    return point
  }

  return {
    name: 'measuring',
    hints: { Click: 'two points, on surfaces or corners', Shift: 'along one axis', Esc: 'done' },
    waitsForClick: true,
    showsHandles: false,
    get isExclusive() {
      return press !== undefined
    },
    cursor: () => 'crosshair',
    onExit: () => tape.setState({ ends: undefined, aim: undefined }),
    onInterrupt() {
      press = undefined
    },
    onPress(event) {
      if (isNavigation(event) || !event.isPrimary) return
      press = event
      editor.viewport.canvas.setPointerCapture(event.pointerId)
      const point = follow(event)
      start = start ? undefined : point
      if (start) follow(event)
    },
    onMove: (event) => (press ? start : event.buttons === 0) && follow(event),
    onRelease(event) {
      if (press && hasTravelled(press, event)) start = undefined
      press = undefined
    },
  }
}

function alongOneAxis(start: Vector3, point: Vector3): Vector3 {
  const lengths = new Vector3().subVectors(point, start).toArray().map(Math.abs)
  const axis = lengths.indexOf(Math.max(...lengths))
  return start.clone().setComponent(axis, point.getComponent(axis))
}
