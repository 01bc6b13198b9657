import type { EntityId } from '@manyhands/protocol'
import { exists, isAlive, type SceneView, worldMatrix } from '@manyhands/scene'
import { Box3, Matrix4, Sphere, Vector3 } from 'three'
import type { Editor } from '../../kernel/editor.ts'
import { worldBounds } from '../../render/world/bounds.ts'

const UNIT_CUBE = new Box3().setFromCenterAndSize(new Vector3(), new Vector3(1, 1, 1))
/** Wider than a plain framing: a change makes sense only among its neighbours. */
const MARGIN = 1.6
const MIN_RADIUS = 3

export const matrixIn = (scene: SceneView, id: EntityId) => new Matrix4().fromArray(worldMatrix(scene, id))

/** Frames entities and, for those in the trash, where they stood. */
export function framePlaces({ room: { scene }, world, viewport }: Editor, ids: readonly EntityId[]) {
  const bounds = worldBounds(world, ids)
  for (const id of ids) {
    if (exists(scene, id) && !isAlive(scene, id)) bounds.union(UNIT_CUBE.clone().applyMatrix4(matrixIn(scene, id)))
  }
  if (bounds.isEmpty()) return
  const sphere = bounds.getBoundingSphere(new Sphere())
  sphere.radius = Math.max(sphere.radius * MARGIN, MIN_RADIUS)
  viewport.rig.frame(sphere, 'glide')
}
