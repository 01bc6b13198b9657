import type { Vec3 } from '@manyhands/gizmo-core'
import { invertMatrix, transformPoint } from '@manyhands/gizmo-core/math'
import type { EntityId } from '@manyhands/protocol'
import { type Scene, worldMatrix } from '@manyhands/scene'
import type { Room } from '../../rooms/room.ts'
import type { CommentStore } from './comment-store.ts'

/**
 * A group that is ungrouped, or a part that its model no longer has, goes to the trash while the thing that people saw
 * stays. This moves the comments on it to what stays, at the same point in the world.
 */
export async function keepPins(room: Room, comments: CommentStore, heirs: ReadonlyMap<EntityId, EntityId[]>) {
  if (heirs.size === 0) return
  const threads = (await comments.pins(room.id)).filter(({ entity }) => heirs.has(entity))
  const moves = await room.withScene(() =>
    threads.flatMap(({ id, entity, point, viewpoint }) => {
      const pin = nearest(room.scene, heirs.get(entity) ?? [], transformPoint(worldMatrix(room.scene, entity), point))
      return pin ? { id, viewpoint, ...pin } : []
    }),
  )
  for (const move of moves) await comments.repin(move)
  if (moves.length > 0) room.announce('comments')
}

function nearest(scene: Scene, entities: readonly EntityId[], worldPoint: Vec3) {
  const pins = entities.flatMap((entity) => {
    const world = worldMatrix(scene, entity)
    const [into, origin] = [invertMatrix(world), transformPoint(world, [0, 0, 0])]
    const distance = Math.hypot(...origin.map((value, at) => value - (worldPoint[at] ?? 0)))
    return into ? { entity, point: transformPoint(into, worldPoint), distance } : []
  })
  return pins.sort((a, b) => a.distance - b.distance)[0]
}
