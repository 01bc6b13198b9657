import { isNavigation } from '../viewport/navigation.ts'
import { pointUnder } from './point-under.ts'
import type { Tool, ToolState } from './tool-state.ts'

/** The pivot follows the pointer over surfaces, catching on vertices, until a click leaves it there. */
export function placingPivot({ editor, rest }: Tool): ToolState {
  const { state } = editor
  const former = state.getState().pivot

  function follow(event: PointerEvent) {
    const point = pointUnder(editor, event)
    if (point) state.setState({ pivot: point.toArray() })
  }

  let isPlaced = false
  let isPressed = false
  return {
    name: 'placing-pivot',
    get isExclusive() {
      return isPressed
    },
    cursor: () => 'crosshair',
    onExit: () => isPlaced || state.setState({ pivot: former }),
    onInterrupt: rest,
    onPress(event) {
      isPressed = !isNavigation(event)
      if (isPressed) follow(event)
    },
    onMove: (event) => (isPressed || event.buttons === 0) && follow(event),
    onRelease() {
      isPlaced = isPressed
      if (isPlaced) rest()
    },
    onKey(event) {
      if (event.type !== 'keydown' || event.key !== 'Escape') return
      event.stopPropagation()
      rest()
    },
  }
}
