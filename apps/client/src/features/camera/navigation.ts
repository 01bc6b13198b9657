import CameraControls from 'camera-controls'
import { Vector3 } from 'three'
import type { Editor } from '../../kernel/editor.ts'
import type { CameraController } from '../../kernel/input.ts'
import { preferences } from '../../kernel/preferences.ts'
import { raycast, toThreeRay } from '../../render/world/raycast.ts'
import { isKeyForWidget } from '../../ui/keys.ts'
import { flying } from './flying.ts'

const { NONE, ROTATE, TRUCK, DOLLY } = CameraControls.ACTION

/** Decides what each button does to the camera. A plain left drag is left for the tools. */
export function orbitController(editor: Editor): CameraController {
  const { element, rig } = editor.viewport
  const { mouseButtons } = rig.controls
  let isSpaceDown = false

  const setSpace = (isDown: boolean) => {
    isSpaceDown = isDown
    element.toggleAttribute('data-navigating', isDown)
  }
  addEventListener('keydown', (event) => event.code === 'Space' && !isKeyForWidget(event) && setSpace(true))
  addEventListener('keyup', (event) => event.code === 'Space' && setSpace(false))
  addEventListener('blur', () => setSpace(false))

  return {
    order: 10,
    onPress(event) {
      const orbitOrPan = event.shiftKey ? TRUCK : ROTATE
      const withAlt = event.altKey ? orbitOrPan : NONE
      mouseButtons.left = isSpaceDown ? TRUCK : withAlt
      mouseButtons.middle = preferences.getState().middleButton === 'orbit' ? orbitOrPan : TRUCK
      mouseButtons.right = event.altKey ? DOLLY : orbitOrPan
      return event.button !== 0 || mouseButtons.left !== NONE
    },
    onWheel(event) {
      mouseButtons.wheel = event.shiftKey ? TRUCK : DOLLY
      extendZoomReach(editor, event)
    },
  }
}

/** How many times further than the target something must be, before the target is moved. */
const FAR_BEYOND = 4

/** Zooming slows to nothing at the target. So that it can reach what lies beyond, the target is moved on ahead. */
function extendZoomReach({ viewport, world, state }: Editor, event: WheelEvent) {
  const { rig } = viewport
  if (event.deltaY >= 0 || event.shiftKey || state.getState().isOrthographic || flying.getState()) return
  const depth = raycast(world, toThreeRay(viewport.rayAt(event)))?.distance ?? 0
  if (depth < rig.distance * FAR_BEYOND) return
  const ahead = rig.camera.getWorldDirection(new Vector3()).multiplyScalar(depth / 2)
  rig.jumpTo(rig.position.toArray(), rig.position.add(ahead).toArray())
}
