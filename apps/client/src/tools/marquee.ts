import { Box2, Vector2 } from 'three'
import { atDepthOf } from '../selection/depth.ts'
import { isPinned } from '../selection/pins.ts'
import { select } from '../selection/selection.ts'
import { withinRectangle } from '../selection/within-rectangle.ts'
import type { Tool, ToolState } from './tool-state.ts'

/** With more than this under it, the selection waits for the release. */
const MOST_PREVIEWED = 500

/** A rectangle is being dragged out. Shift adds what it catches to the selection, and Ctrl toggles it. */
export function marquee({ editor, rest }: Tool, press: PointerEvent): ToolState {
  const { viewport, state, room } = editor
  const former = state.getState().selection
  const propOf = atDepthOf(room.scene, former)
  const element = viewport.element.appendChild(document.createElement('div'))
  element.className = 'marquee'

  function stretchTo(event: PointerEvent, limit?: number) {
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
    const caught = new Set(found.map(propOf).filter((id) => !isPinned(editor, id)))
    const toggles = event.ctrlKey || event.metaKey
    const all = toggles || event.shiftKey ? [...former, ...caught] : [...caught]
    select(editor, toggles ? all.filter((id) => former.has(id) !== caught.has(id)) : all)
  }

  function finish() {
    element.remove()
    rest()
  }

  function cancel() {
    select(editor, former)
    finish()
  }

  return {
    name: 'marquee',
    isExclusive: true,
    pointerId: press.pointerId,
    cursor: () => 'auto',
    onInterrupt: cancel,
    onKey: ({ key }) => key === 'Escape' && cancel(),
    onMove: (event) => stretchTo(event, MOST_PREVIEWED),
    onRelease(event) {
      stretchTo(event)
      finish()
    },
  }
}
