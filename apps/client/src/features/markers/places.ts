// Where an entity's marks are in the world, live drags included.
import type { ComponentField, ComponentType, EntityId } from '@manyhands/protocol'
import { componentsOf, componentTypeOf, entitySlot, hasComponent, valueAt } from '@manyhands/scene'
import { Vector3 } from 'three'
import type { Segment } from '../../render/viewport/project.ts'
import { worldBounds } from '../../render/world/bounds.ts'
import type { World } from '../../render/world/world.ts'
import type { Marked } from './nearby.ts'

export function originOf(world: World, id: EntityId) {
  const matrix = world.matrixOf(id)
  return matrix && new Vector3().setFromMatrixPosition(matrix)
}

/** Where its icon is, and its arrows begin and end. The origin of a model, or of a path, may be far from it. */
export function anchorOf(world: World, id: EntityId) {
  const [firstPoint] = hasComponent(world.scene, id, 'path') ? world.scene.childrenOf(id) : []
  if (firstPoint !== undefined) return originOf(world, firstPoint)
  const isPoint = world.scene.value('contents', id)?.kind === 'group' && !world.renderableOf(id).role
  return isPoint || !world.matrixOf(id) ? originOf(world, id) : worldBounds(world, [id]).getCenter(new Vector3())
}

export function pathOf(world: World, id: EntityId) {
  const points = world.scene.childrenOf(id).flatMap((point) => {
    const at = originOf(world, point)
    return at ? { id: point, at } : []
  })
  const isClosed = componentsOf(world.scene, id)?.path?.closed === true && points.length > 2
  const legs = points.flatMap(({ at }, index): Segment[] => {
    const next = points[index + 1] ?? (isClosed ? points[0] : undefined)
    return next ? [[at, next.at]] : []
  })
  return { points, legs, length: legs.reduce((sum, [from, to]) => sum + from.distanceTo(to), 0) }
}

export interface Radius {
  id: EntityId
  type: ComponentType
  field: ComponentField
  /** In the world, whatever the entity's scale. */
  metres: number
}

export const radiiOf = ({ scene }: World, { id, types }: Marked): Radius[] =>
  types.flatMap((typeId) => {
    const type = componentTypeOf(scene, typeId)
    const fields = type?.fields.filter(({ radius }) => radius) ?? []
    return type
      ? fields.map((field) => ({ id, type, field, metres: Number(valueAt(scene, entitySlot(id), typeId, field)) }))
      : []
  })
