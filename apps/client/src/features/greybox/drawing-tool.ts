import type { Editor } from '../../kernel/editor.ts'
import { isNavigation } from '../../kernel/input.ts'
import type { Hints, ToolState } from '../../kernel/pointer-tools.ts'
import { describeKeys, swallowKey } from '../../ui/keys.ts'
import { showMarks } from './state.ts'

/** One stage of drawing something. Each handler that can end it gives the next stage, or `'done'`. */
export interface Stage {
  hints: Hints
  /** The camera cannot be moved meanwhile. */
  isExclusive?: boolean
  onMove(event: PointerEvent): void
  onPress?(event: PointerEvent): Next
  onRelease?(event: PointerEvent): Next
  onDoubleClick?(): Next
  onKey?(event: KeyboardEvent): Next
  /** Takes away all that has been drawn. */
  cancel?(): void
}

export type Next = Stage | 'done' | undefined

export const OFF_GRID = { [describeKeys('Mod')]: 'off the grid' }

/** A tool that goes from `aiming` through some stages and back, until it is put away. Escape drops one drawing. */
export function drawingTool(editor: Editor, name: string, aiming: Stage): ToolState {
  let stage = aiming
  let isPressed = false
  const hintsNow = () => ({ ...stage.hints, Esc: stage === aiming ? 'done' : 'cancel' })
  let hints = hintsNow()

  function goTo(next: Next) {
    if (!next) return
    stage = next === 'done' ? aiming : next
    hints = hintsNow()
    editor.changes.notify('tool')
  }

  function abandon() {
    stage.cancel?.()
    isPressed = false
    goTo('done')
  }

  return {
    name,
    showsHandles: false,
    get hints() {
      return hints
    },
    get waitsForClick() {
      return stage === aiming
    },
    get isExclusive() {
      return isPressed || stage.isExclusive
    },
    cursor: () => 'crosshair',
    onExit() {
      abandon()
      showMarks({})
    },
    onInterrupt: () => isPressed && abandon(),
    onLeave: () => stage === aiming && showMarks({}),
    onPress(event) {
      if (event.button !== 0 || !event.isPrimary || (isNavigation(event) && !stage.isExclusive)) return
      isPressed = true
      editor.viewport.canvas.setPointerCapture(event.pointerId)
      stage.onMove(event)
      goTo(stage.onPress?.(event))
    },
    onMove: (event) => (isPressed || event.buttons === 0) && stage.onMove(event),
    onRelease(event) {
      if (!isPressed) return
      isPressed = false
      goTo(stage.onRelease?.(event))
    },
    onDoubleClick: () => goTo(stage.onDoubleClick?.()),
    onKey(event) {
      if (event.type !== 'keydown' || stage === aiming) return
      if (event.key === 'Escape' || event.key === 'Enter') swallowKey(event)
      // Finishing may open a dialog, whose button the same Enter must not press.
      if (event.key === 'Enter') event.preventDefault()
      if (event.key === 'Escape') abandon()
      else goTo(stage.onKey?.(event))
    },
  }
}
