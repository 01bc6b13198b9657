import { type Ray as PlainRay, screenToRay, type Vec3 } from '@manyhands/gizmo-core'
import type { EntityId } from '@manyhands/protocol'
import { Ray, Vector3 } from 'three'
import { surfacesOf } from '../render/geometry/surfaces.ts'
import { nearestVertex, screenGauge } from '../render/world/nearest-vertex.ts'
import { raycast, raycastOrGround, toThreeRay } from '../render/world/raycast.ts'
import type { Editor } from './editor.ts'
import { preferences } from './preferences.ts'

/** Ground further away than this many times the camera's distance is too near the horizon to place things on. */
const FURTHEST = 4
/** The upward part of a normal, below which a surface is a wall. */
const STEEPEST = 0.5
const DOWN = new Vector3(0, -1, 0)

/**
 * Where to stand something new: on what a ray meets or, if that is a wall, at its foot.
 * The ray is by default the one through the middle of the view, but the first thing in a scene goes to the origin.
 */
export function spotInView(editor: Editor, ray?: PlainRay): Vec3 {
  const { view } = editor.viewport
  if (!ray && editor.room.scene.childrenOf(null).length === 0) return [0, 0, 0]
  return toMillimetres(snapped(editor, spotAlong(editor, ray ?? screenToRay(view, view.width / 2, view.height / 2))))
}

function spotAlong({ viewport: { rig }, world }: Editor, ray: PlainRay): Vector3 {
  const hit = raycastOrGround(world, toThreeRay(ray))
  if (!hit || hit.point.distanceTo(rig.target) > rig.distance * FURTHEST) return rig.target.clone()
  if (hit.normal.y >= STEEPEST) return hit.point
  const beside = hit.point.addScaledVector(hit.normal, 0.5)
  return raycastOrGround(world, new Ray(beside, DOWN))?.point ?? beside
}

/** While moves snap to steps or to the grid, the nearest crossing of the grid, on whatever surface is there. */
function snapped({ world }: Editor, spot: Vector3): Vector3 {
  const { snaps, snapTo, moveStep } = preferences.getState()
  if (!snaps || snapTo === 'surface' || snapTo === 'vertex') return spot
  const crossing = spot.clone().divideScalar(moveStep).round().multiplyScalar(moveStep).setY(spot.y)
  // A slope may have risen on the way there.
  const above = crossing.clone().setY(spot.y + crossing.distanceTo(spot) / STEEPEST + 1e-3)
  return raycastOrGround(world, new Ray(above, DOWN))?.point ?? crossing
}

// Adding 0 turns -0 into 0.
const toMillimetres = (point: Vector3) => point.multiplyScalar(1000).round().divideScalar(1000).addScalar(0).toArray()

const VERTEX_REACH_PX = 12
/** The pointer and four spots around it, since a corner is as often just missed as just hit. */
const SAMPLE_OFFSETS_PX = [0, 0, -1, -1, 1, -1, 1, 1, -1, 1].map((step) => (step * VERTEX_REACH_PX) / 2)

/** The corner that the pointer is near, of something in sight or selected, or else the surface that it is on. */
export function pointUnder(
  { viewport, world, state }: Editor,
  event: PointerEvent,
): { point: Vector3; id?: EntityId } | undefined {
  const rayAt = (right = 0, down = 0) =>
    toThreeRay(viewport.rayAt({ clientX: event.clientX + right, clientY: event.clientY + down }))
  const candidates = world.subtrees(state.getState().selection)
  for (let at = 0; at < SAMPLE_OFFSETS_PX.length; at += 2) {
    const met = raycast(world, rayAt(SAMPLE_OFFSETS_PX[at], SAMPLE_OFFSETS_PX[at + 1]))
    if (met) candidates.add(met.id)
  }
  const ray = rayAt()
  const { pixelsTo } = screenGauge(ray, viewport)
  let corner: { point: Vector3; id: EntityId } | undefined
  for (const id of candidates) {
    // A corner that several share is the first one's, and the selection comes first.
    const reachPx = corner ? pixelsTo(corner.point) - 0.01 : VERTEX_REACH_PX
    const point = nearestVertex(surfacesOf(world.renderableOf(id)), ray, viewport, reachPx)
    if (point) corner = { point, id }
  }
  return corner ?? raycastOrGround(world, ray)
}

/** Where something would stand if it were let go here. Undefined unless the pointer is over the viewport. */
export function spotUnder(editor: Editor, pointer: Pick<MouseEvent, 'clientX' | 'clientY'>): Vec3 | undefined {
  const { viewport } = editor
  const isOver = viewport.element.contains(document.elementFromPoint(pointer.clientX, pointer.clientY))
  return isOver ? spotInView(editor, viewport.rayAt(pointer)) : undefined
}
