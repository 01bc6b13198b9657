import type { Vec3 } from '@manyhands/gizmo-core'
import { shallow } from 'zustand/shallow'
import type { Editor } from '../../kernel/editor.ts'
import { raycastOrGround, toThreeRay } from '../../render/world/raycast.ts'

/** The room sends no more often than this, so a ray for every move of the mouse would be wasted. */
const EVERY_MS = 45
/** In camera distances. Ground beyond it is the horizon. */
const FURTHEST = 6

/** Tells the others where I am looking from, and what my pointer is on. */
export function shareCameraPresence({ room, viewport, world, state, tools }: Editor) {
  const { rig, element } = viewport
  let pointer: PointerEvent | undefined
  let isDue = false
  let told = {}

  function pointerInWorld(): Vec3 | undefined {
    if (!pointer || document.pointerLockElement || room.people.others.length === 0) return undefined
    const ray = toThreeRay(viewport.rayAt(pointer))
    const hit = raycastOrGround(world, ray)?.point
    const isNear = hit && hit.distanceTo(rig.target) < rig.distance * FURTHEST
    return (isNear ? hit : ray.closestPointToPoint(rig.target, ray.origin.clone())).toArray()
  }

  function tell() {
    isDue = false
    const camera = {
      position: rig.position.toArray(),
      target: rig.target.toArray(),
      orthoHeight: state.getState().isOrthographic ? rig.heightAtTarget : undefined,
      eyeHeight: state.getState().eyeHeight,
    }
    const now = { camera: JSON.stringify(camera), pointer }
    if (!shallow(now, told)) room.cameraPresences.share({ ...camera, pointer: pointerInWorld() })
    told = now
  }

  const tellSoon = () => {
    if (!isDue) setTimeout(tell, EVERY_MS)
    isDue = true
  }
  const point = (event: PointerEvent | undefined) => {
    if (event !== pointer) tellSoon()
    pointer = event
  }
  // A drag shows its own handle and name.
  const isPointing = ({ target }: Event) => !tools.current.isDrag && element.contains(target as Node)
  addEventListener('pointermove', (event) => point(isPointing(event) ? event : undefined), { capture: true })
  element.addEventListener('pointerleave', () => point(undefined))
  viewport.addLayer('afterwards', tellSoon)
  room.on('camera', viewport.invalidateOverlay)
}
