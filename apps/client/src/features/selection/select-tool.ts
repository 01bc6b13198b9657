import { Box2, Vector2 } from 'three'
import type { Editor } from '../../kernel/editor.ts'
import { isNavigation } from '../../kernel/input.ts'
import { isPinned } from '../../kernel/pins.ts'
import { hasTravelled, type ToolState } from '../../kernel/pointer-tools.ts'
import { atDepthOf, isInReach, select } from '../../kernel/selection.ts'
import { describeKeys } from '../../ui/keys.ts'
import { selectAt, selectDeeperAt } from './picking.ts'
import { withinRectangle } from './within-rectangle.ts'
import './marquee.css'

export function installSelectTool(editor: Editor) {
  editor.tools.add({
    // It takes any press, so it comes after every handle.
    order: 100,
    onDoubleClick: (event) => selectDeeperAt(editor, event),
    onPress(event) {
      if (event.button !== 0 || !event.isPrimary || isNavigation(event)) return false
      editor.tools.enter(pressing(editor, event))
      return true
    },
  })
}

/** Down, away from any handle. It is a click unless it travels: a mouse then drags a marquee, and a finger orbits. */
function pressing(editor: Editor, press: PointerEvent): ToolState {
  const { rest } = editor.tools
  return {
    name: 'pressing',
    pointerId: press.pointerId,
    cursor: () => 'auto',
    onPress: rest,
    onInterrupt: rest,
    onMove(event) {
      if (!hasTravelled(press, event)) return
      if (press.pointerType === 'touch') return rest()
      const next = marquee(editor, press)
      editor.tools.enter(next)
      next.onMove?.(event)
    },
    onRelease() {
      rest()
      selectAt(editor, press)
    },
  }
}

/** With more than this under it, the selection waits for the release. */
const MOST_PREVIEWED = 500

/** A rectangle is being dragged out. Shift adds what it catches to the selection, and Ctrl toggles it. */
function marquee(editor: Editor, press: PointerEvent): ToolState {
  const { viewport, state } = editor
  const former = state.getState().selection
  const selectableOf = atDepthOf(editor, former)
  const element = viewport.element.appendChild(document.createElement('div'))
  element.className = 'marquee'

  function resizeTo(event: PointerEvent, limit?: number) {
    const rectangle = new Box2().setFromPoints([press, event].map((each) => new Vector2(...viewport.pixelOf(each))))
    const { min, max } = rectangle
    const px = (value: number) => `${value}px`
    Object.assign(element.style, {
      left: px(min.x),
      top: px(min.y),
      width: px(max.x - min.x),
      height: px(max.y - min.y),
    })

    const found = withinRectangle(editor, rectangle, limit)
    if (!found) return
    const caught = new Set(found.map(selectableOf).filter((id) => isInReach(editor, id) && !isPinned(editor, id)))
    const toggles = event.ctrlKey || event.metaKey
    const all = toggles || event.shiftKey ? [...former, ...caught] : [...caught]
    select(editor, toggles ? all.filter((id) => former.has(id) !== caught.has(id)) : all)
  }

  function finish() {
    element.remove()
    editor.tools.rest()
  }

  function cancel() {
    select(editor, former)
    finish()
  }

  return {
    name: 'marquee',
    hints: { Shift: 'add', [describeKeys('Mod')]: 'toggle', Esc: 'cancel' },
    showsHandles: false,
    isExclusive: true,
    pointerId: press.pointerId,
    cursor: () => 'auto',
    onInterrupt: cancel,
    onKey: ({ key }) => key === 'Escape' && cancel(),
    onMove: (event) => resizeTo(event, MOST_PREVIEWED),
    onRelease(event) {
      resizeTo(event)
      finish()
    },
  }
}
