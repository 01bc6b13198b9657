import CameraControls from 'camera-controls'
import type { Editor } from '../editor/editor.ts'
import { preferences } from '../editor/preferences.ts'
import { Flight } from './flight.ts'

const RIGHT = 2
const LOOK_RAD_PER_PX = 0.0035
const SPEED_PER_NOTCH = 1.25
const CAPTURE = { capture: true, passive: false }

/** While the right button is held, WASD and QE fly, and the mouse then looks around. */
export function installFlying(editor: Editor) {
  const { viewport, state } = editor
  const { element, rig } = viewport
  const flight = new Flight(editor)
  const isFlying = () => state.getState().isFlying
  /** The latest event of the pointer that holds the button. */
  let press: PointerEvent | undefined

  function takeOff() {
    rig.controls.mouseButtons.right = CameraControls.ACTION.NONE
    if (!isFlying()) state.setState({ isFlying: true, isOrthographic: false })
  }

  function letGo() {
    press = undefined
    flight.land()
    if (isFlying()) state.setState({ isFlying: false })
  }

  function onPress(event: PointerEvent) {
    if (event.button !== RIGHT) return
    press = event
    viewport.canvas.setPointerCapture(event.pointerId)
    const looks = preferences.getState().rightButton === 'look' && !event.altKey && !event.shiftKey
    if (looks && !state.getState().isOrthographic) takeOff()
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
    takeOff()
  }

  function onWheel(event: WheelEvent) {
    if (!isFlying()) return
    event.preventDefault()
    event.stopPropagation()
    flight.changeSpeed(SPEED_PER_NOTCH ** -Math.sign(event.deltaY))
  }

  element.addEventListener('pointerdown', onPress, CAPTURE)
  element.addEventListener('pointermove', onMove, CAPTURE)
  element.addEventListener('pointerup', letGo, CAPTURE)
  element.addEventListener('pointercancel', letGo)
  element.addEventListener('wheel', onWheel, CAPTURE)
  for (const type of ['keydown', 'keyup'] as const) addEventListener(type, onKey, CAPTURE)
  addEventListener('blur', letGo)
}
