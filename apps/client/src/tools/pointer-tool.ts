import { LocateFixed, Ruler } from 'lucide-react'
import { isSpokenFor } from '../commands/keys.ts'
import { canEdit, type Editor } from '../editor/editor.ts'
import type { SelectionGizmo } from '../gizmo/selection-gizmo.ts'
import { idle } from './idle.ts'
import { measuring } from './measuring.ts'
import { placingPivot } from './placing-pivot.ts'
import type { Tool, ToolState } from './tool-state.ts'

const CAPTURE = { capture: true, passive: false }
const WAITING: ToolState['name'][] = ['measuring', 'placing-pivot', 'commenting']

/** Hands the viewport's input to the current state. It listens while events capture, ahead of the camera. */
export function installPointerTool(editor: Editor, gizmo: SelectionGizmo) {
  const { viewport, state, commands } = editor
  const { element } = viewport
  const tool: Tool = {
    editor,
    gizmo,
    enter(next) {
      current.onExit?.()
      current = next
      if (next.pointerId !== undefined) viewport.canvas.setPointerCapture(next.pointerId)
      state.setState({ tool: next.name })
    },
    rest: () => tool.enter(idle(tool)),
    putAway() {
      if (WAITING.includes(current.name) && !current.isExclusive) tool.rest()
      return current.name === 'idle'
    },
  }
  let current: ToolState = idle(tool)

  const follows = ({ pointerId }: PointerEvent) => (current.pointerId ?? pointerId) === pointerId
  const withhold = (event: Event) => current.isExclusive && event.stopPropagation()

  element.addEventListener(
    'pointerdown',
    (event) => {
      viewport.focus()
      current.onPress?.(event)
      withhold(event)
      // Or a mouse event would follow each of the gesture's pointer events.
      if (current.isExclusive) event.preventDefault()
    },
    CAPTURE,
  )
  // This one is ahead of React too, which would search the page for a handler at every move of a drag.
  addEventListener(
    'pointermove',
    (event) => {
      if (!follows(event) || !element.contains(event.target as Node)) return
      current.onMove?.(event)
      withhold(event)
    },
    CAPTURE,
  )
  element.addEventListener('pointerup', (event) => follows(event) && current.onRelease?.(event), CAPTURE)
  element.addEventListener('pointerleave', () => current.onLeave?.())
  element.addEventListener('contextmenu', (event) => event.preventDefault())
  element.addEventListener('dblclick', (event) => current.onDoubleClick?.(event))
  for (const type of ['pointercancel', 'lostpointercapture'] as const) {
    element.addEventListener(type, ({ pointerId }) => pointerId === current.pointerId && current.onInterrupt?.())
  }
  addEventListener('blur', () => current.onInterrupt?.())

  element.addEventListener(
    'wheel',
    (event) => {
      // With Ctrl held for snapping, the wheel would zoom the page.
      if (current.isExclusive) event.preventDefault()
      withhold(event)
    },
    CAPTURE,
  )
  for (const type of ['keydown', 'keyup'] as const) {
    addEventListener(
      type,
      (event) => {
        if (WAITING.includes(current.name) && !current.isExclusive && isSpokenFor(event)) return
        if (type === 'keydown') withhold(event)
        current.onKey?.(event)
      },
      CAPTURE,
    )
  }

  // Whatever changes the cursor changes the picture too.
  viewport.addLayer(() => {
    element.style.cursor = current.cursor()
  })

  commands.add({
    id: 'tool.measure',
    title: 'Measure',
    icon: Ruler,
    keys: ['M'],
    isActive: () => state.getState().tool === 'measuring',
    run: () => (current.name === 'measuring' ? tool.rest() : tool.enter(measuring(tool))),
  })
  commands.add({
    id: 'pivot.placed',
    title: 'Placed point',
    icon: LocateFixed,
    keys: ['P'],
    isEnabled: () => canEdit(editor),
    isActive: () => Array.isArray(state.getState().pivot),
    run: () => tool.putAway() && tool.enter(placingPivot(tool)),
  })
  return tool
}
