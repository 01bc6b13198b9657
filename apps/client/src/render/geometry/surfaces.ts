import {
  type Box3,
  BufferAttribute,
  BufferGeometry,
  DoubleSide,
  InstancedMesh,
  Matrix4,
  Mesh,
  type Side,
  SkinnedMesh,
  Vector3,
} from 'three'
import type { Drawable, Renderable } from '../batching/renderable.ts'

/** Some of an entity's shape, as picking, snapping and measuring see it. */
export interface Surface {
  geometry: BufferGeometry
  /** From the geometry's space to the world. */
  matrix: Matrix4
  /** Which of its triangles show. Points and lines have none. */
  side: Side | 'no-triangles'
}

const half = new Vector3()
const corner = new Vector3()
const posedSkins = new WeakMap<SkinnedMesh, BufferGeometry>()

export const surfacesOf = ({ instances, objects }: Renderable): Surface[] => [
  ...instances.map(({ prototype: { geometry, material }, matrix }) => ({ geometry, matrix, side: material.side })),
  ...objects.flatMap(surfacesOfObject),
]

function surfacesOfObject(object: Drawable): Surface[] {
  const { geometry, matrix } = object
  if (!geometry.hasAttribute('position')) return []
  if (!(object instanceof Mesh)) return [{ geometry, matrix, side: 'no-triangles' }]

  const side = Array.isArray(object.material) ? DoubleSide : object.material.side
  if (object instanceof SkinnedMesh) return [{ geometry: posedSkin(object), matrix, side }]
  if (!(object instanceof InstancedMesh)) return [{ geometry, matrix, side }]
  return Array.from({ length: object.count }, (_, index) => {
    const instance = new Matrix4().fromArray(object.instanceMatrix.array, index * 16)
    return { geometry, matrix: instance.premultiply(matrix), side }
  })
}

/** In the geometry's own space. */
export function boxOf({ geometry }: Pick<Surface, 'geometry'>) {
  if (!geometry.boundingBox) geometry.computeBoundingBox()
  return geometry.boundingBox as NonNullable<BufferGeometry['boundingBox']>
}

/** Expands a box to hold a renderable. It runs for every entity of a scene, so it allocates nothing. */
export function addWorldBox(into: Box3, { instances, objects }: Renderable): Box3 {
  for (const { prototype, matrix } of instances) addPlacedBox(into, boxOf(prototype), matrix)
  for (const object of objects) {
    for (const surface of surfacesOfObject(object)) addPlacedBox(into, boxOf(surface), surface.matrix)
  }
  return into
}

export function worldBoxOf(surface: Surface, into: Box3): Box3 {
  addPlacedBox(into.makeEmpty(), boxOf(surface), surface.matrix)
  return into
}

/** As `Box3.applyMatrix4` would place it, without going through its eight corners. */
function addPlacedBox(into: Box3, box: Box3, matrix: Matrix4) {
  if (box.isEmpty()) return
  const { x, y, z } = box.getSize(half).multiplyScalar(0.5)
  const reach = (row: number) => {
    const along = (column: number) => Math.abs(matrix.elements[4 * column + row] as number)
    return along(0) * x + along(1) * y + along(2) * z
  }
  half.set(reach(0), reach(1), reach(2))
  box.getCenter(corner).applyMatrix4(matrix)
  into.expandByPoint(corner.add(half)).expandByPoint(corner.addScaledVector(half, -2))
}

/** For when a skin's joints have moved. */
export const forgetPose = (skin: SkinnedMesh) => posedSkins.delete(skin)

/** The triangles where the joints have put them, which otherwise only the GPU knows. */
function posedSkin(skin: SkinnedMesh): BufferGeometry {
  const known = posedSkins.get(skin)
  if (known) return known
  const positions = new Float32Array(skin.geometry.getAttribute('position').count * 3)
  const vertex = new Vector3()
  for (let index = 0; index * 3 < positions.length; index++) {
    skin.getVertexPosition(index, vertex).toArray(positions, index * 3)
  }
  const posed = new BufferGeometry()
    .setIndex(skin.geometry.index)
    .setAttribute('position', new BufferAttribute(positions, 3))
  posedSkins.set(skin, posed)
  return posed
}
