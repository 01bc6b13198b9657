import CameraControls from 'camera-controls'
import { isSpokenFor } from '../commands/keys.ts'
import type { Editor } from '../editor/editor.ts'
import { preferences } from '../editor/preferences.ts'

const { NONE, ROTATE, TRUCK, DOLLY } = CameraControls.ACTION

const claimed = new WeakSet<Event>()

/** Whether a press is for the camera alone. One finger is not: it may be a tap, or on a handle. */
export const isNavigation = (event: PointerEvent) => claimed.has(event)

/** Decides what each button does to the camera. A plain left drag is left for the tools. */
export function installNavigation({ viewport }: Editor) {
  const { element, rig } = viewport
  const { mouseButtons } = rig.controls
  let isSpaceDown = false

  const setSpace = (isDown: boolean) => {
    isSpaceDown = isDown
    element.toggleAttribute('data-navigating', isDown)
  }
  addEventListener('keydown', (event) => event.code === 'Space' && !isSpokenFor(event) && setSpace(true))
  addEventListener('keyup', (event) => event.code === 'Space' && setSpace(false))
  addEventListener('blur', () => setSpace(false))

  // These capture, so that the controls on the canvas find their buttons already set.
  const onPress = (event: PointerEvent) => {
    const orbitOrPan = event.shiftKey ? TRUCK : ROTATE
    const withAlt = event.altKey ? orbitOrPan : NONE
    mouseButtons.left = isSpaceDown ? TRUCK : withAlt
    mouseButtons.middle = preferences.getState().middleButton === 'orbit' ? orbitOrPan : TRUCK
    mouseButtons.right = event.altKey ? DOLLY : orbitOrPan
    if (event.button !== 0 || mouseButtons.left !== NONE) claimed.add(event)
  }
  const onWheel = ({ shiftKey }: WheelEvent) => {
    mouseButtons.wheel = shiftKey ? TRUCK : DOLLY
  }
  element.addEventListener('pointerdown', onPress, { capture: true })
  element.addEventListener('wheel', onWheel, { capture: true, passive: true })
}
