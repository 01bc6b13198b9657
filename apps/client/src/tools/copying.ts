import { startDragging } from './dragging.ts'
import { hasTravelled, type Tool, type ToolState } from './tool-state.ts'

/** Down on a handle with Alt. Nothing is copied until it travels, or a click would leave a twin hidden in place. */
export function aboutToCopy(tool: Tool, press: PointerEvent): ToolState {
  return {
    name: 'pressing',
    isExclusive: true,
    pointerId: press.pointerId,
    cursor: () => 'copy',
    onInterrupt: tool.rest,
    onRelease: tool.rest,
    onMove: (event) => hasTravelled(press, event) && startDragging(tool, press, 'copies')?.onMove?.(event),
  }
}
