import { selectAt } from '../selection/picking.ts'
import { marquee } from './marquee.ts'
import { hasTravelled, type Tool, type ToolState } from './tool-state.ts'

/** Down, away from any handle. It is a click unless it travels: a mouse then drags a marquee, and a finger orbits. */
export function pressing(tool: Tool, press: PointerEvent): ToolState {
  const { editor, enter, rest } = tool
  return {
    name: 'pressing',
    pointerId: press.pointerId,
    cursor: () => 'auto',
    onPress: rest,
    onInterrupt: rest,
    onMove(event) {
      if (!hasTravelled(press, event)) return
      if (press.pointerType === 'touch') return rest()
      const next = marquee(tool, press)
      enter(next)
      next.onMove?.(event)
    },
    onRelease() {
      rest()
      selectAt(editor, press)
    },
  }
}
