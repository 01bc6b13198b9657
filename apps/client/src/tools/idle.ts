import { report } from '../ui/toasts.ts'
import { isNavigation } from '../viewport/navigation.ts'
import { startDragging } from './dragging.ts'
import { pressing } from './pressing.ts'
import type { Tool, ToolState } from './tool-state.ts'

/** Nothing is pressed: handles light up under the pointer. */
export function idle(tool: Tool): ToolState {
  const { gizmo, editor } = tool
  const { viewport } = editor

  function hover(event?: PointerEvent) {
    const handles = gizmo.current()
    const before = handles.handle
    if (handles.hover(event ? viewport.rayAt(event) : null, event) !== before) viewport.invalidate()
  }

  return {
    name: 'idle',
    cursor: () => (gizmo.obstacle && gizmo.current().handle ? 'not-allowed' : gizmo.current().cursor),
    onMove: (event) => hover(event.buttons === 0 ? event : undefined),
    onLeave: () => hover(),
    onPress(event) {
      if (isNavigation(event) || !event.isPrimary) return
      const isOnHandle = gizmo.current().pick(viewport.rayAt(event), event) !== null
      if (!isOnHandle) tool.enter(pressing(tool, event))
      else if (gizmo.obstacle) report(gizmo.obstacle)
      else startDragging(tool, event)
    },
  }
}
