import CameraControls from 'camera-controls'
import { createStore } from 'zustand'
import type { Editor } from '../../kernel/editor.ts'
import type { CameraController } from '../../kernel/input.ts'
import { preferences } from '../../kernel/preferences.ts'
import { Flight } from './flight.ts'

const RIGHT = 2
const LOOK_RAD_PER_PX = 0.0035
const HINTS = { 'KeyW KeyA KeyS KeyD': 'fly', 'KeyQ KeyE': 'down and up', Shift: 'faster', Wheel: 'speed' }

/** Whether the camera is flying. */
export const flying = createStore(() => false)

/** While the right button is held, WASD and QE fly, and the mouse then looks around. */
export function flyController(editor: Editor): CameraController {
  const { viewport, state } = editor
  const { rig } = viewport
  const flight = new Flight(editor)
  const isFlying = flying.getState
  editor.changes.track(flying)
  /** The latest event of the pointer that holds the button. */
  let press: PointerEvent | undefined

  function startFlying() {
    rig.controls.mouseButtons.right = CameraControls.ACTION.NONE
    if (state.getState().isOrthographic) state.setState({ isOrthographic: false })
    flying.setState(true)
  }

  function onRelease() {
    press = undefined
    flight.stop()
    flying.setState(false)
  }

  function onPress(event: PointerEvent) {
    if (event.button !== RIGHT || !rig.controls.enabled) return false
    press = event
    viewport.canvas.setPointerCapture(event.pointerId)
    const looksAround = preferences.getState().rightButton === 'look' && !event.altKey && !event.shiftKey
    if (looksAround && !state.getState().isOrthographic) startFlying()
    return true
  }

  function onMove(event: PointerEvent) {
    if (!press) return
    const [right, down] = [event.clientX - press.clientX, event.clientY - press.clientY]
    press = event
    if (isFlying()) rig.lookAround(right * LOOK_RAD_PER_PX, down * LOOK_RAD_PER_PX)
  }

  function onKey(event: KeyboardEvent) {
    if (!press || !flight.steer(event) || event.type === 'keyup') return
    event.preventDefault()
    event.stopPropagation()
    startFlying()
  }

  function onWheel(event: WheelEvent) {
    if (!isFlying()) return
    event.preventDefault()
    event.stopPropagation()
    flight.throttle.turn(event)
  }

  // It comes after the orbit controller, whose setting of the right button it overrules.
  return { order: 20, onPress, onMove, onRelease, onWheel, onKey, hints: () => (isFlying() ? HINTS : undefined) }
}
