import { selectDeeperAt } from '../selection/picking.ts'
import { report } from '../ui/toasts.ts'
import { isNavigation } from '../viewport/navigation.ts'
import { aboutToCopy } from './copying.ts'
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
    onDoubleClick: (event) => selectDeeperAt(editor, event),
    onPress(event) {
      if (event.button !== 0 || !event.isPrimary) return
      const handle = gizmo.current().pick(viewport.rayAt(event), event)
      // Alt orbits, but for on a handle. The trackball is not drawn, and so does not count as one.
      const copies = event.altKey && handle !== null && handle !== 'rotate-free'
      if (isNavigation(event) && !copies) return
      if (handle === null) tool.enter(pressing(tool, event))
      else if (gizmo.obstacle) report(gizmo.obstacle)
      else if (copies) tool.enter(aboutToCopy(tool, event))
      else startDragging(tool, event, 'originals')
    },
  }
}
