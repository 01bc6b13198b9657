import type { SnapSource } from '@manyhands/gizmo-core'
import type { Editor } from '../editor/editor.ts'
import { nearestVertex } from '../world/nearest-vertex.ts'
import { landingOf, toThreeRay } from '../world/raycast.ts'
import { surfacesOf } from '../world/surfaces.ts'

/** How near the pointer must come to another's vertex. Of the selection's own, the nearest is taken however far. */
const REACH_PX = 40

/** Answers the gizmo's questions about surfaces and vertices from the scene on screen. */
export function createSnapSource({ world, state, viewport }: Editor): SnapSource {
  const moving = () => world.subtrees(state.getState().selection)
  return {
    surfaceAt(ray) {
      const hit = landingOf(world, toThreeRay(ray), moving())
      return hit && { point: hit.point.toArray(), normal: hit.normal.toArray() }
    },
    vertexNear(ray, among) {
      const targets = moving()
      const candidates = [...world.shown()].filter(({ id }) => targets.has(id) === (among === 'targets'))
      const surfaces = candidates.flatMap(({ look }) => surfacesOf(look))
      return nearestVertex(surfaces, toThreeRay(ray), viewport, among === 'targets' ? Infinity : REACH_PX)?.toArray()
    },
  }
}
