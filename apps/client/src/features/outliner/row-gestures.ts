import type { EntityId } from '@manyhands/protocol'
import { canEdit, type Editor } from '../../kernel/editor.ts'
import { select } from '../../kernel/selection.ts'
import { swallowKey } from '../../ui/keys.ts'
import { openContextMenu } from '../menus/open-menu.ts'
import { outlineOf, rowElementId } from './outline.ts'
import { type DragView, RowDrag } from './row-drag.ts'

type Gesture =
  | { phase: 'idle' }
  /** A finger that moves now is scrolling. */
  | { phase: 'touching'; id: EntityId; press: PointerEvent; timer: number }
  | { phase: 'holding'; id: EntityId; press: PointerEvent }
  | { phase: 'dragging'; drag: RowDrag }

const LONG_PRESS_MS = 350
const SLACK_PX = 6

const rowAt = ({ target }: Event) => (target as Element).closest<HTMLElement>('[data-entity]')?.dataset.entity

/**
 * Drags and context menus, until the function that it returns is called. A mouse drags at once. A finger first has to
 * rest on a row, and then drags it or, lifted on the spot, opens its menu.
 */
export function watchRowGestures(editor: Editor, tree: HTMLElement, show: (view: DragView | undefined) => void) {
  let gesture: Gesture = { phase: 'idle' }
  let swallowsClick = false

  function end() {
    if (gesture.phase === 'touching') clearTimeout(gesture.timer)
    if (gesture.phase === 'dragging') gesture.drag.cancel()
    gesture = { phase: 'idle' }
  }

  function openMenu(id: EntityId | undefined, at: Pick<MouseEvent, 'clientX' | 'clientY'>) {
    if (id === undefined || !editor.state.getState().selection.has(id)) select(editor, id ? [id] : [])
    openContextMenu(at)
  }

  function onPress(press: PointerEvent) {
    end()
    swallowsClick = false
    const id = rowAt(press)
    if (id === undefined || press.button !== 0 || (press.target as Element).closest('button, input')) return
    const beginHolding = () => {
      gesture = { phase: 'holding', id, press }
    }
    if (press.pointerType === 'mouse') return beginHolding()
    const onRest = () => {
      beginHolding()
      if (!editor.state.getState().selection.has(id)) select(editor, [id])
    }
    gesture = { phase: 'touching', id, press, timer: window.setTimeout(onRest, LONG_PRESS_MS) }
  }

  function onMove(event: PointerEvent) {
    if (gesture.phase === 'idle') return
    if (gesture.phase === 'dragging') return gesture.drag.move(event)
    const { press, id } = gesture
    if (Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < SLACK_PX) return
    if (gesture.phase === 'touching' || !canEdit(editor)) return end()
    // The row itself may scroll out of the page.
    tree.setPointerCapture(event.pointerId)
    swallowsClick = true
    gesture = { phase: 'dragging', drag: new RowDrag(editor, id, tree, event, show) }
  }

  function onRelease(event: PointerEvent) {
    if (gesture.phase === 'dragging') gesture.drag.drop()
    if (gesture.phase === 'holding' && event.pointerType !== 'mouse') {
      swallowsClick = true
      openMenu(gesture.id, event)
    }
    end()
  }

  function onContextMenu(event: MouseEvent) {
    if (event.target instanceof HTMLInputElement) return
    event.preventDefault()
    if (gesture.phase !== 'idle' && !event.ctrlKey) return
    end()
    const { cursor } = outlineOf(editor).store.getState()
    const isByKey = event.button !== 2 && event.target === tree
    const row = isByKey && cursor && document.getElementById(rowElementId(cursor))?.getBoundingClientRect()
    if (row) openMenu(cursor, { clientX: row.left + row.width / 2, clientY: row.bottom })
    else openMenu(rowAt(event), event)
  }

  function onKey(event: KeyboardEvent) {
    if (gesture.phase !== 'dragging') return
    swallowKey(event)
    if (event.key === 'Escape') end()
  }

  const stop = new AbortController()
  const options = { signal: stop.signal, capture: true, passive: false }
  const keepFromScrolling = (event: Event) => ['holding', 'dragging'].includes(gesture.phase) && event.preventDefault()
  tree.addEventListener('pointerdown', onPress, options)
  tree.addEventListener('contextmenu', onContextMenu, options)
  tree.addEventListener('touchmove', keepFromScrolling, options)
  tree.addEventListener('touchend', (event) => swallowsClick && event.cancelable && event.preventDefault(), options)
  tree.addEventListener('click', (event) => swallowsClick && event.stopPropagation(), options)
  addEventListener('pointermove', onMove, options)
  addEventListener('pointerup', onRelease, options)
  addEventListener('pointercancel', end, options)
  addEventListener('keydown', onKey, options)
  addEventListener('blur', end, { signal: stop.signal })
  return () => {
    end()
    stop.abort()
  }
}
