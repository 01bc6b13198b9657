import { pickEntity, selectByClick } from '../selection/selection.ts'
import { hasTravelled, type Tool, type ToolState } from './tool-state.ts'

/** Down, away from any handle. It is a click unless it travels, or a second finger joins it to steer the camera. */
export function pressing({ editor, rest }: Tool, press: PointerEvent): ToolState {
  return {
    name: 'pressing',
    pointerId: press.pointerId,
    cursor: () => 'auto',
    onPress: rest,
    onInterrupt: rest,
    onMove: (event) => hasTravelled(press, event) && rest(),
    onRelease(event) {
      rest()
      selectByClick(editor, pickEntity(editor, editor.viewport.rayAt(press)), event)
    },
  }
}
