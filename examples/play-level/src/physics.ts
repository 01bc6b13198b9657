// From `OMI_physics_body` and `OMI_physics_shape` to Rapier.
import { type Collider, ColliderDesc, TriMeshFlags, World } from '@dimforge/rapier3d-compat'
import { BoxGeometry, type BufferGeometry, type Mesh, type Object3D } from 'three'
import type { GLTF } from 'three/addons/loaders/GLTFLoader.js'

export const GRAVITY = 9.81

type Shape =
  | { type: 'box'; box: { size: [number, number, number] } }
  | { type: 'convex'; convex: { mesh: number } }
  | { type: 'trimesh'; trimesh: { mesh: number } }

interface Body {
  collider?: { shape: number }
  trigger?: { shape?: number; nodes?: number[] }
}

/** three.js keeps the extensions that it does not know. */
const bodyOf = (object: Object3D): Body => object.userData.gltfExtensions?.OMI_physics_body ?? {}

export interface Physics {
  world: World
  /** By the node that has each. */
  colliders: Map<Object3D, Collider>
}

export async function buildPhysics(level: GLTF): Promise<Physics> {
  const physics: Physics = { world: new World({ x: 0, y: -GRAVITY, z: 0 }), colliders: new Map() }
  const shapes: Shape[] = level.parser.json.extensions?.OMI_physics_shape?.shapes ?? []
  level.scene.updateMatrixWorld()
  for (const object of allIn(level.scene)) {
    const { collider, trigger } = bodyOf(object)
    const shape = shapes[collider?.shape ?? trigger?.shape ?? -1]
    if (!shape) continue
    // Rapier's colliders have no scale, so each is made of its points in the world.
    const geometry = (await geometryOf(shape, level)).applyMatrix4(object.matrixWorld)
    const description = describe(geometry, shape)?.setSensor(trigger !== undefined)
    if (description) physics.colliders.set(object, physics.world.createCollider(description))
  }
  physics.world.step()
  return physics
}

/** The solid colliders, or else the sensors, of an entity and all that is inside it. */
export const collidersIn = ({ colliders }: Physics, entity: Object3D, kind: 'solid' | 'sensor') =>
  allIn(entity)
    .flatMap((object) => colliders.get(object) ?? [])
    .filter((collider) => collider.isSensor() === (kind === 'sensor'))

function allIn(root: Object3D) {
  const all: Object3D[] = []
  root.traverse((object) => all.push(object))
  return all
}

async function geometryOf(shape: Shape, { parser }: GLTF): Promise<BufferGeometry> {
  if (shape.type === 'box') return new BoxGeometry(...shape.box.size)
  const mesh: Mesh = await parser.getDependency('mesh', (shape.type === 'convex' ? shape.convex : shape.trimesh).mesh)
  return mesh.geometry.clone()
}

function describe(geometry: BufferGeometry, { type }: Shape) {
  const corners = geometry.getAttribute('position')
  const points = Float32Array.from({ length: corners.count * 3 }, (_, at) =>
    corners.getComponent(Math.floor(at / 3), at % 3),
  )
  if (type !== 'trimesh') return ColliderDesc.convexHull(points)
  const indices = Uint32Array.from(geometry.index?.array ?? Array(corners.count).keys())
  return ColliderDesc.trimesh(points, indices, TriMeshFlags.MERGE_DUPLICATE_VERTICES)
}
