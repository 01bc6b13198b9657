import type { SnapSource } from '@manyhands/gizmo-core'
import type { EntityId } from '@manyhands/protocol'
import type { Editor } from '../../kernel/editor.ts'
import { isSurface } from '../../render/batching/renderable.ts'
import { surfacesOf } from '../../render/geometry/surfaces.ts'
import { nearestVertex, screenGauge } from '../../render/world/nearest-vertex.ts'
import { raycastOrGround, toThreeRay } from '../../render/world/raycast.ts'

/** How near the pointer must come to another's vertex. Of the selection's own, the nearest is taken however far. */
const REACH_PX = 40

/** Answers the gizmo's questions about surfaces and vertices from the scene on screen. */
export function createSnapSource({ world, state, viewport }: Editor): SnapSource {
  const moving = () => world.subtrees(state.getState().selection)
  return {
    surfaceAt(ray) {
      const hit = raycastOrGround(world, toThreeRay(ray), moving())
      return hit && { point: hit.point.toArray(), normal: hit.normal.toArray() }
    },
    vertexNear(plainRay, among) {
      const ray = toThreeRay(plainRay)
      const targets = moving()
      const nearestOf = (ids: EntityId[], reachPx: number) => {
        const surfaces = ids.flatMap((id) => surfacesOf(world.renderableOf(id)))
        return nearestVertex(surfaces, ray, viewport, reachPx)?.toArray()
      }
      if (among === 'targets') return nearestOf([...targets], Infinity)
      const { pixelsToBox } = screenGauge(ray, viewport)
      const inReach = [...world.search((box) => pixelsToBox(box) < REACH_PX)]
      const others = inReach.map(([id]) => id).filter((id) => !targets.has(id) && isSurface(world.renderableOf(id)))
      return nearestOf(others, REACH_PX)
    },
  }
}
