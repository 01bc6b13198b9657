import type { Editor, EditorState } from '../editor/editor.ts'
import type { SelectionGizmo } from '../gizmo/selection-gizmo.ts'

/** One phase of what the pointer is doing in the viewport. It holds only that phase's data. */
export interface ToolState {
  readonly name: EditorState['tool']
  /** While a state is exclusive, neither the camera nor the commands get any input. */
  readonly isExclusive?: boolean
  /** The one pointer that it follows. Without it, every pointer's events arrive. */
  readonly pointerId?: number
  cursor(): string
  onPress?(event: PointerEvent): void
  onMove?(event: PointerEvent): void
  onRelease?(event: PointerEvent): void
  onDoubleClick?(event: MouseEvent): void
  onLeave?(): void
  /** Another state is taking its place. */
  onExit?(): void
  /** Both presses and releases. */
  onKey?(event: KeyboardEvent): void
  /** The pointer was cancelled or taken away, or the window lost the focus. */
  onInterrupt?(): void
}

export interface Tool {
  readonly editor: Editor
  readonly gizmo: SelectionGizmo
  enter(state: ToolState): void
  /** Goes back to idle. */
  rest(): void
  /** Puts away a tool that is waiting for a click. Says whether it is idle now: a gesture is left to finish. */
  putAway(): boolean
}

/** A hand shakes, and a finger more so. */
export function hasTravelled(press: PointerEvent, now: PointerEvent): boolean {
  return Math.hypot(now.clientX - press.clientX, now.clientY - press.clientY) > (press.pointerType === 'mouse' ? 4 : 10)
}
