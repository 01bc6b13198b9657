import type { Bounds, Mat4, Pose, Quat, Vec3 } from '@manyhands/gizmo-core'
import { composeMatrix, IDENTITY, invertMatrix, multiplyMatrices, transformPoint } from '@manyhands/gizmo-core/math'
import type { Unit } from '@manyhands/protocol'
import { placedNodes } from '@manyhands/scene'
import { denormalized, type OpenModel, readAccessor } from './accessors.ts'
import type { Accessor, GltfNode } from './gltf-schema.ts'
import { poseOf } from './nodes.ts'

/** A prop in centimetres passes the first, and a building in millimetres the second. */
const IMPLAUSIBLE_METRES = { cm: 50, mm: 5_000 }
const AXES = [0, 1, 2] as const

export function suggestUnit(bounds: Bounds | null): Unit | null {
  const longest = bounds ? Math.max(...AXES.map((axis) => bounds.max[axis] - bounds.min[axis])) : 0
  return (['mm', 'cm'] as const).find((unit) => longest > IMPLAUSIBLE_METRES[unit]) ?? null
}

/**
 * The box around a model at rest, and around each node's own mesh in that node's space. It goes by the boxes that
 * accessors declare: no mesh is decoded.
 */
export function measure(model: OpenModel): { whole: Bounds | null; ofNode: Map<number, Bounds> } {
  const { nodes = [], meshes = [], accessors = [] } = model.gltf
  const worlds = worldsOf(model)
  const whole = new Box()
  const ofNode = new Map<number, Bounds>()
  for (const [index = -1, world] of worlds) {
    const node = nodes[index] ?? {}
    const primitives = meshes[node.mesh ?? -1]?.primitives ?? []
    const corners = primitives.flatMap(({ attributes }) => cornersOf(accessors[attributes.POSITION ?? -1]))
    const skin = skinMatrix(model, node, worlds)
    const toOwnSpace = skin ? within(world, skin) : IDENTITY
    const own = new Box()
    for (const instance of instancePosesOf(model, node).map((pose) => composeMatrix(pose))) {
      whole.add(corners, multiplyMatrices(skin ?? world, instance))
      own.add(corners, multiplyMatrices(toOwnSpace, instance))
    }
    if (own.bounds) ofNode.set(index, own.bounds)
  }
  return { whole: whole.bounds, ofNode }
}

/** By the index of each skinned node: what takes its vertices, at rest, into its own space. */
export function skinsInOwnSpace(model: OpenModel): Map<number | undefined, Mat4> {
  const worlds = worldsOf(model)
  const skinned = [...worlds].flatMap(([index = -1, world]) => {
    const skin = skinMatrix(model, model.gltf.nodes?.[index] ?? {}, worlds)
    return skin ? [[index, within(world, skin)] as const] : []
  })
  return new Map(skinned)
}

const within = (space: Mat4, world: Mat4) => multiplyMatrices(invertMatrix(space) ?? IDENTITY, world)

function worldsOf({ gltf }: OpenModel) {
  const placed = placedNodes(gltf)
  const worlds = new Map<number | undefined, Mat4>()
  for (const { index, parent } of placed) {
    const above = worlds.get(placed[parent ?? -1]?.index) ?? IDENTITY
    worlds.set(index, multiplyMatrices(above, composeMatrix(poseOf(gltf.nodes?.[index] ?? {}))))
  }
  return worlds
}

class Box {
  readonly #min: Vec3 = [Infinity, Infinity, Infinity]
  readonly #max: Vec3 = [-Infinity, -Infinity, -Infinity]

  get bounds(): Bounds | null {
    return [...this.#min, ...this.#max].every(Number.isFinite) ? { min: this.#min, max: this.#max } : null
  }

  add(points: Vec3[], matrix: Mat4) {
    for (const point of points.map((each) => transformPoint(matrix, each))) {
      for (const axis of AXES) {
        this.#min[axis] = Math.min(this.#min[axis], point[axis])
        this.#max[axis] = Math.max(this.#max[axis], point[axis])
      }
    }
  }
}

function cornersOf(accessor: Accessor | undefined): Vec3[] {
  if (!accessor?.min || !accessor.max) return []
  const { min, max } = accessor
  const corner = (bits: number) =>
    AXES.map((axis) => denormalized(accessor, ((bits >> axis) & 1 ? max : min)[axis] ?? 0)) as Vec3
  return Array.from({ length: 8 }, (_, bits) => corner(bits))
}

/** A skinned mesh takes no notice of its node. At rest, every joint puts it in the same place as the first does. */
function skinMatrix(model: OpenModel, node: GltfNode, worlds: ReadonlyMap<number | undefined, Mat4>) {
  const skin = model.gltf.skins?.[node.skin ?? -1]
  const joint = worlds.get(skin?.joints[0])
  const [inverseBind] = readAccessor(model, skin?.inverseBindMatrices)
  return joint && inverseBind?.length === 16 ? multiplyMatrices(joint, inverseBind) : undefined
}

/** A node that is not instanced has one, at rest. */
export function instancePosesOf(model: OpenModel, node: GltfNode): Pose[] {
  const { TRANSLATION, ROTATION, SCALE } = node.extensions?.EXT_mesh_gpu_instancing?.attributes ?? {}
  const translations = readAccessor(model, TRANSLATION) as Vec3[]
  const rotations = readAccessor(model, ROTATION) as Quat[]
  const scales = readAccessor(model, SCALE) as Vec3[]
  return Array.from({ length: Math.max(1, translations.length, rotations.length, scales.length) }, (_, at) =>
    poseOf({ translation: translations[at], rotation: rotations[at], scale: scales[at] }),
  )
}
