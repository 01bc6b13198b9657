import type { Editor } from '../../kernel/editor.ts'
import { isNavigation } from '../../kernel/input.ts'
import { hasTravelled, type ToolState } from '../../kernel/pointer-tools.ts'
import { aim } from '../markers/marks.tsx'

interface Clicks
  extends Pick<ToolState, 'name' | 'hints' | 'onKey' | 'onChoose' | 'onDoubleClick' | 'onEnter' | 'onExit'> {
  /** What a click here would do. */
  aimAt(event: PointerEvent): ReturnType<typeof aim.getState>
  onClick(event: PointerEvent): void
}

/** A tool that takes clicks, and leaves every drag to the camera. */
export function clickTool({ tools }: Editor, { aimAt, onClick, ...state }: Clicks): ToolState {
  let press: PointerEvent | undefined
  const clearAim = () => aim.setState({}, true)
  return {
    ...state,
    waitsForClick: true,
    showsHandles: false,
    cursor: () => 'crosshair',
    onLeave: clearAim,
    onMove: (event) => event.buttons === 0 && aim.setState(aimAt(event), true),
    onPress(event) {
      press = event.button === 0 && event.isPrimary && !isNavigation(event) ? event : undefined
    },
    onRelease(event) {
      if (press && !hasTravelled(press, event)) onClick(press)
      press = undefined
      if (tools.current.name === state.name) aim.setState(aimAt(event), true)
    },
    onExit() {
      clearAim()
      state.onExit?.()
    },
  }
}
