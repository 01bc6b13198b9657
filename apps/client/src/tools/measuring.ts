import { Vector3 } from 'three'
import { tape } from '../measuring/tape.ts'
import { isNavigation } from '../viewport/navigation.ts'
import { pointUnder } from './point-under.ts'
import { hasTravelled, type Tool, type ToolState } from './tool-state.ts'

/** Two clicks, or one drag, stretch a tape between two points. It stays until the next is begun. */
export function measuring({ editor, rest }: Tool): ToolState {
  /** Where the tape is fixed, while its other end still follows the pointer. */
  let start: Vector3 | undefined
  let press: PointerEvent | undefined

  function follow(event: PointerEvent) {
    const point = pointUnder(editor, event)
    if (start && point) tape.setState({ ends: [start, event.shiftKey ? alongOneAxis(start, point) : point] })
    tape.setState({ aim: start ? undefined : point })
    return point
  }

  return {
    name: 'measuring',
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
    onKey(event) {
      if (event.type !== 'keydown' || event.key !== 'Escape') return
      event.stopPropagation()
      rest()
    },
  }
}

function alongOneAxis(start: Vector3, point: Vector3): Vector3 {
  const lengths = new Vector3().subVectors(point, start).toArray().map(Math.abs)
  const axis = lengths.indexOf(Math.max(...lengths))
  return start.clone().setComponent(axis, point.getComponent(axis))
}
