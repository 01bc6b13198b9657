import type { Editor } from '../../kernel/editor.ts'
import type { CameraController } from '../../kernel/input.ts'
import { isKeyForWidget, WASD } from '../../ui/keys.ts'
import { controls, isWalkingKey } from './controls.ts'
import { freeMouse, takeMouse, WALKING_TOOL, walking } from './session.ts'

const LOOK_RAD_PER_PX = 0.0025
const KEY_HINTS = { [WASD]: 'walk', Shift: 'run', Space: 'jump', Esc: 'return' }
const HINTS = {
  withMouse: { ...KEY_HINTS, Tab: 'free the mouse' },
  withoutMouse: { ...KEY_HINTS, 'Drag or click': 'look' },
}

/** The keys and the mouse of a walk. */
export function walkController(editor: Editor): CameraController {
  const { viewport, tools } = editor
  const session = () => walking.getState().session
  const isInControl = () => tools.current === WALKING_TOOL
  /** The latest event of a drag that looks around. */
  let drag: PointerEvent | undefined

  document.addEventListener('pointerlockchange', () => {
    const { hasMouse } = walking.getState()
    if (document.pointerLockElement === viewport.canvas)
      return isInControl() ? walking.setState({ hasMouse: true }) : freeMouse()
    walking.setState({ hasMouse: false })
    // The browser takes Escape for itself to end the lock. It also ends it when another window comes up.
    if (hasMouse && document.hasFocus()) session()?.end('return')
  })
  addEventListener('blur', () => controls.releaseAll())
  // Whatever else steers the camera, such as framing, has it from then on.
  viewport.rig.onSteer(() => session()?.end('stay'))

  return {
    order: 30,
    hints: () => (isInControl() ? HINTS[walking.getState().hasMouse ? 'withMouse' : 'withoutMouse'] : undefined),
    onPress(event) {
      if (isInControl()) drag = event
      return isInControl()
    },
    onMove(event) {
      const look = (right: number, down: number) =>
        session()?.walk.lookAround(right * LOOK_RAD_PER_PX, down * LOOK_RAD_PER_PX)
      if (walking.getState().hasMouse) return look(event.movementX, event.movementY)
      if (drag?.pointerId !== event.pointerId) return
      look(event.clientX - drag.clientX, event.clientY - drag.clientY)
      drag = event
    },
    onRelease() {
      const isClick = drag?.type === 'pointerdown' && drag.pointerType === 'mouse'
      if (isClick && isInControl()) takeMouse(editor)
      drag = undefined
    },
    onWheel(event) {
      if (!session()) return
      event.preventDefault()
      event.stopPropagation()
    },
    onKey(event) {
      const { type, code, key, ctrlKey, metaKey } = event
      if (type === 'keyup') return controls.release(code)
      if (!session() || isKeyForWidget(event) || ctrlKey || metaKey) return
      if (isWalkingKey(code)) controls.press(code)
      else if (key === 'Escape' && isInControl()) session()?.end('return')
      else if (key === 'Tab' && walking.getState().hasMouse) freeMouse()
      else return
      event.preventDefault()
      event.stopPropagation()
    },
  }
}
