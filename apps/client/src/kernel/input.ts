import type { Viewport } from '../render/viewport/viewport.ts'
import { isKeyForWidget, swallowKey } from '../ui/keys.ts'
import type { Hints, PointerTools } from './pointer-tools.ts'
import type { OrderedRegistry } from './registries.ts'

/** A way to move the camera by hand. It hears of the viewport's input before the pointer tools do. */
export interface CameraController {
  /** Controllers hear of each event in this order, so a later one can overrule an earlier one's setting. */
  order: number
  /** Says whether the press is for the camera alone. */
  onPress?(event: PointerEvent): boolean
  onMove?(event: PointerEvent): void
  /** The pointer was released or cancelled, or the window lost the focus. */
  onRelease?(): void
  onWheel?(event: WheelEvent): void
  /** Both presses and releases. Stopping the event's propagation keeps it from the commands. */
  onKey?(event: KeyboardEvent): void
  /** For the hint bar, while it is in control. */
  hints?(): Hints | undefined
}

const CAPTURE = { capture: true, passive: false }
const MIDDLE_BUTTON = 1
const navigationPresses = new WeakSet<Event>()

/** Whether a camera controller has claimed a press. One finger is never claimed: it may be a tap, or on a handle. */
export const isNavigation = (event: PointerEvent) => navigationPresses.has(event)

/**
 * Hands the viewport's input to the camera controllers, and then to the current tool. It listens while events capture,
 * so both come before the orbit controls on the canvas, and before the commands' keys.
 */
export function routeInput(viewport: Viewport, controllers: OrderedRegistry<CameraController>, tools: PointerTools) {
  const { element } = viewport
  const isFollowed = ({ pointerId }: PointerEvent) => (tools.current.pointerId ?? pointerId) === pointerId
  const withhold = (event: Event) => tools.current.isExclusive && event.stopPropagation()

  function onPress(event: PointerEvent) {
    for (const controller of controllers.all) if (controller.onPress?.(event)) navigationPresses.add(event)
    viewport.focus()
    tools.current.onPress?.(event)
    withhold(event)
    // Otherwise a mouse event would follow each of the gesture's pointer events.
    if (tools.current.isExclusive) event.preventDefault()
  }

  function onMove(event: PointerEvent) {
    if (!element.contains(event.target as Node)) return
    if (!tools.current.isExclusive) for (const controller of controllers.all) controller.onMove?.(event)
    if (!isFollowed(event)) return
    tools.current.onMove?.(event)
    withhold(event)
  }

  function releaseControllers() {
    for (const controller of controllers.all) controller.onRelease?.()
  }

  function onRelease(event: PointerEvent) {
    releaseControllers()
    if (isFollowed(event)) tools.current.onRelease?.(event)
  }

  function onWheel(event: WheelEvent) {
    // With Ctrl held for snapping, the wheel would zoom the page.
    if (tools.current.isExclusive) event.preventDefault()
    else for (const controller of controllers.all) controller.onWheel?.(event)
    withhold(event)
  }

  function onKey(event: KeyboardEvent) {
    for (const controller of controllers.all) controller.onKey?.(event)
    if (tools.isWaiting && isKeyForWidget(event)) return
    const isDown = event.type === 'keydown'
    if (isDown && event.key === 'Escape' && tools.current.waitsForClick) {
      event.stopPropagation()
      return tools.rest()
    }
    if (isDown && tools.current.isExclusive) swallowKey(event)
    tools.current.onKey?.(event)
  }

  element.addEventListener('pointerdown', onPress, CAPTURE)
  // On the window, this is ahead of React too, which would search the page for a handler at every move of a drag.
  addEventListener('pointermove', onMove, CAPTURE)
  element.addEventListener('pointerup', onRelease, CAPTURE)
  element.addEventListener('wheel', onWheel, CAPTURE)
  for (const type of ['keydown', 'keyup'] as const) addEventListener(type, onKey, CAPTURE)
  addEventListener('pointerup', blockMiddlePaste, CAPTURE)
  element.addEventListener('pointerleave', () => tools.current.onLeave?.())
  element.addEventListener('contextmenu', (event) => event.preventDefault())
  element.addEventListener('dblclick', (event) => tools.current.onDoubleClick?.(event))
  element.addEventListener('pointercancel', releaseControllers)
  for (const type of ['pointercancel', 'lostpointercapture'] as const) {
    element.addEventListener(
      type,
      ({ pointerId }) => pointerId === tools.current.pointerId && tools.current.onInterrupt?.(),
    )
  }
  addEventListener('blur', () => {
    releaseControllers()
    tools.current.onInterrupt?.()
  })
  // Whatever changes the cursor changes the picture too.
  viewport.addLayer('afterwards', () => {
    element.style.cursor = tools.current.cursor()
  })
}

/** Linux pastes as the middle button is let go. That is wanted in a field, but not at the end of a pan. */
function blockMiddlePaste({ button, target }: PointerEvent) {
  if (button !== MIDDLE_BUTTON || (target as Element).matches('input, textarea')) return
  const block = (paste: Event) => {
    paste.preventDefault()
    paste.stopImmediatePropagation()
  }
  const released = new AbortController()
  const options = { capture: true, signal: released.signal }
  addEventListener('paste', block, options)
  addEventListener('keydown', () => released.abort(), options)
  setTimeout(() => released.abort())
}
