import {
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
import { MeshBVH } from 'three-mesh-bvh'
import type { Drawable, Look } from './look.ts'

/** Some of an entity's shape, as picking, snapping and measuring see it. */
export interface Surface {
  geometry: BufferGeometry
  /** From the geometry's space to the world. */
  matrix: Matrix4
  /** Which of its triangles show. Points and lines have none. */
  side: Side | 'no-triangles'
}

const trees = new WeakMap<BufferGeometry, MeshBVH>()
const posedSkins = new WeakMap<SkinnedMesh, BufferGeometry>()

export const surfacesOf = ({ instances, objects }: Look): Surface[] => [
  ...instances.map(({ geometry, matrix, material }) => ({ geometry, matrix, side: material.side })),
  ...objects.flatMap(surfacesOfObject),
]

function surfacesOfObject(object: Drawable): Surface[] {
  const { geometry, matrixWorld: matrix } = object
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
export function boxOf({ geometry }: Surface) {
  if (!geometry.boundingBox) geometry.computeBoundingBox()
  return geometry.boundingBox as NonNullable<BufferGeometry['boundingBox']>
}

/** Built when a ray first comes near, and without reordering the triangles that the GPU already has. */
export function treeOf({ geometry }: Surface): MeshBVH {
  const tree = trees.get(geometry) ?? new MeshBVH(geometry, { indirect: true, setBoundingBox: false })
  trees.set(geometry, tree)
  return tree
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
