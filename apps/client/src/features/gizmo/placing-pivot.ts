import type { Editor } from '../../kernel/editor.ts'
import { isNavigation } from '../../kernel/input.ts'
import type { ToolState } from '../../kernel/pointer-tools.ts'
import { pointUnder } from '../../kernel/spots.ts'
import { gizmoSettings } from './gizmo-settings.ts'
import { placePivot } from './placed-pivot.ts'

/** The pivot follows the pointer over surfaces, catching on vertices, until a click leaves it there. */
export function placingPivot(editor: Editor): ToolState {
  const { rest } = editor.tools
  const former = gizmoSettings.getState().pivot

  function follow(event: PointerEvent) {
    const found = pointUnder(editor, event)
    if (found) placePivot(editor, found.point, found.id)
  }

  let isPlaced = false
  let isPressed = false
  return {
    name: 'placing-pivot',
    hints: { Click: 'place the pivot on a surface or a corner', Esc: 'cancel' },
    waitsForClick: true,
    showsHandles: true,
    get isExclusive() {
      return isPressed
    },
    cursor: () => 'crosshair',
    onExit: () => isPlaced || gizmoSettings.setState({ pivot: former }),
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
  }
}
