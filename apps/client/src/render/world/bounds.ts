import type { Bounds, Vec3 } from '@manyhands/gizmo-core'
import type { EntityId } from '@manyhands/protocol'
import { formOf, isShape, sizeOf } from '@manyhands/scene'
import { Box3, Matrix3, Matrix4, Vector3 } from 'three'
import { addWorldBox, boxOf, type Surface, surfacesOf } from '../geometry/surfaces.ts'
import type { World } from './world.ts'

function surfacesWithin(world: World, id: EntityId) {
  const surfaces: Surface[] = []
  world.forEachRenderableWithin(id, (renderable) => {
    for (const surface of surfacesOf(renderable)) surfaces.push(surface)
  })
  return surfaces
}

/** Around entities and all inside them. One that shows nothing counts as its origin. */
export function worldBounds(world: World, ids: Iterable<EntityId>): Box3 {
  const bounds = new Box3()
  const box = new Box3()
  for (const id of ids) {
    box.makeEmpty()
    world.forEachRenderableWithin(id, (renderable) => addWorldBox(box, renderable))
    const matrix = world.matrixOf(id)
    if (matrix && box.isEmpty()) box.expandByPoint(new Vector3().setFromMatrixPosition(matrix))
    bounds.union(box)
  }
  return bounds
}

/** Around an entity's own meshes, without its children, in its own space. */
export function ownBounds(world: World, id: EntityId): Bounds | undefined {
  return boundsInSpaceOf(world.matrixOf(id), surfacesOf(world.renderableOf(id)))
}

/** A shape's whole size, whatever is cut from it or is inside it, in its own space. */
export function boxOfShape(world: World, id: EntityId): Bounds | undefined {
  const [content, shape] = [world.scene.value('contents', id), world.shapeOf(id)]
  if (!isShape(content)) return undefined
  const [x, y, z] = sizeOf(shape)
  const max: Vec3 = [x / 2, formOf(content.kind, shape).isFlat ? 0 : y / 2, z / 2]
  return { min: [-max[0], -max[1], -max[2]], max }
}

/** Around an entity and all inside it, in its own space. */
export function localBounds(world: World, id: EntityId): Bounds | undefined {
  return boundsInSpaceOf(world.matrixOf(id), surfacesWithin(world, id))
}

/** The greatest `direction · vertex` of an entity and all inside it, in its own space. Not finite if it cannot say. */
export function localReach(world: World, id: EntityId, direction: Vec3): number {
  const matrix = world.matrixOf(id)
  if (!matrix?.determinant()) return Number.NaN
  const intoLocal = matrix.clone().invert()
  const [wanted, vertex] = [new Vector3(...direction), new Vector3()]
  let reach = -Infinity
  for (const { geometry, matrix: toWorld } of surfacesWithin(world, id)) {
    const toLocal = new Matrix4().multiplyMatrices(intoLocal, toWorld)
    const along = wanted.clone().applyMatrix3(new Matrix3().setFromMatrix4(toLocal).transpose())
    const start = wanted.dot(vertex.setFromMatrixPosition(toLocal))
    const position = geometry.getAttribute('position')
    for (let at = 0; at < position.count; at++) {
      reach = Math.max(reach, start + along.dot(vertex.fromBufferAttribute(position, at)))
    }
  }
  return reach
}

function boundsInSpaceOf(matrix: Matrix4 | undefined, surfaces: Surface[]): Bounds | undefined {
  if (!matrix) return undefined
  const intoLocal = matrix.clone().invert()
  const bounds = new Box3()
  for (const surface of surfaces) {
    const box = boxOf(surface).clone()
    // Its own surfaces need no inverse, which a flattened entity does not have.
    if (surface.matrix === matrix) bounds.union(box)
    else if (matrix.determinant() !== 0)
      bounds.union(box.applyMatrix4(new Matrix4().multiplyMatrices(intoLocal, surface.matrix)))
  }
  return bounds.isEmpty() ? undefined : { min: bounds.min.toArray(), max: bounds.max.toArray() }
}
