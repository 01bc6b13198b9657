import { Vector3 } from 'three'
import type { Editor } from '../editor/editor.ts'
import { raycast, toThreeRay } from '../world/raycast.ts'

/** How many times further than the target something must be, before the target is moved. */
const FAR_BEYOND = 4

/** Zooming slows to nothing at the target. So that it can reach what lies beyond, the target is moved on ahead. */
export function installZoomReach({ viewport, world, state }: Editor) {
  const { rig } = viewport

  function onWheel(event: WheelEvent) {
    const { isOrthographic, isFlying, tool } = state.getState()
    if (event.deltaY >= 0 || event.shiftKey || isOrthographic || isFlying || tool === 'dragging') return
    const depth = raycast(world, toThreeRay(viewport.rayAt(event)))?.distance ?? 0
    if (depth < rig.distance * FAR_BEYOND) return
    const ahead = rig.camera.getWorldDirection(new Vector3()).multiplyScalar(depth / 2)
    rig.jumpTo(rig.position.toArray(), rig.position.add(ahead).toArray())
  }

  viewport.element.addEventListener('wheel', onWheel, { capture: true, passive: true })
}
