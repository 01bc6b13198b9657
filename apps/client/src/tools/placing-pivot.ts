import { isNavigation } from '../viewport/navigation.ts'
import { nearestVertex } from '../world/nearest-vertex.ts'
import { landingOf, raycast, toThreeRay } from '../world/raycast.ts'
import { surfacesOf } from '../world/surfaces.ts'
import type { Tool, ToolState } from './tool-state.ts'

const VERTEX_REACH_PX = 12

/** The pivot follows the pointer over surfaces, catching on vertices, until a click leaves it there. */
export function placingPivot({ editor, rest }: Tool): ToolState {
  const { state, viewport, world } = editor
  const former = state.getState().pivot

  function follow(event: PointerEvent) {
    const ray = toThreeRay(viewport.rayAt(event))
    const candidates = world.subtrees(state.getState().selection).add(raycast(world, ray)?.id ?? '')
    const surfaces = [...candidates].flatMap((id) => surfacesOf(world.lookOf(id)))
    const point = nearestVertex(surfaces, ray, viewport, VERTEX_REACH_PX) ?? landingOf(world, ray)?.point
    if (point) state.setState({ pivot: point.toArray() })
  }

  function cancel() {
    state.setState({ pivot: former })
    rest()
  }

  let isPressed = false
  return {
    name: 'placing-pivot',
    get isExclusive() {
      return isPressed
    },
    cursor: () => 'crosshair',
    onInterrupt: cancel,
    onPress(event) {
      isPressed = !isNavigation(event)
      if (isPressed) follow(event)
    },
    onMove: (event) => (isPressed || event.buttons === 0) && follow(event),
    onRelease: () => isPressed && rest(),
    onKey(event) {
      if (event.type !== 'keydown' || event.key !== 'Escape') return
      event.stopPropagation()
      cancel()
    },
  }
}
