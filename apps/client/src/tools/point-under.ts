import type { Vector3 } from 'three'
import type { Editor } from '../editor/editor.ts'
import { nearestVertex } from '../world/nearest-vertex.ts'
import { landingOf, raycast, toThreeRay } from '../world/raycast.ts'
import { surfacesOf } from '../world/surfaces.ts'

const VERTEX_REACH_PX = 12
/** The pointer and four spots around it, since a corner is as often just missed as just hit. */
const FEELERS_PX = [0, 0, -1, -1, 1, -1, 1, 1, -1, 1].map((step) => (step * VERTEX_REACH_PX) / 2)

/** The corner that the pointer is near, of something in sight or selected, or else the surface that it is on. */
export function pointUnder({ viewport, world, state }: Editor, event: PointerEvent): Vector3 | undefined {
  const rayAt = (right = 0, down = 0) =>
    toThreeRay(viewport.rayAt({ clientX: event.clientX + right, clientY: event.clientY + down }))
  const candidates = world.subtrees(state.getState().selection)
  for (let at = 0; at < FEELERS_PX.length; at += 2) {
    const met = raycast(world, rayAt(FEELERS_PX[at], FEELERS_PX[at + 1]))
    if (met) candidates.add(met.id)
  }
  const surfaces = [...candidates].flatMap((id) => surfacesOf(world.lookOf(id)))
  return nearestVertex(surfaces, rayAt(), viewport, VERTEX_REACH_PX) ?? landingOf(world, rayAt())?.point
}
