import type { Mat4, Quat, Vec3 } from '@manyhands/gizmo-core'
import { composeMatrix, IDENTITY, multiplyMatrices, transformPoint } from '@manyhands/gizmo-core/math'
import type { Model, Unit } from '@manyhands/protocol'
import { placedNodes } from '@manyhands/scene'
import { bytesOf, meshoptOf } from './binary.ts'
import { asBuffer } from './glb.ts'
import { type Accessor, COMPONENT_COUNTS, FLOAT, type GltfNode } from './gltf-schema.ts'
import { type OpenModel, poseOf } from './stored-model.ts'

type Bounds = Model['bounds']

/** A prop in centimetres passes the first, and a building in millimetres the second. */
const IMPLAUSIBLE_METRES = { cm: 50, mm: 5_000 }
const NORMALIZED_MAX: Record<number, number> = { 5120: 127, 5121: 255, 5122: 32_767, 5123: 65_535 }
const AXES = [0, 1, 2] as const

export function suggestUnit(bounds: Bounds): Unit | null {
  const longest = bounds ? Math.max(...AXES.map((axis) => bounds.max[axis] - bounds.min[axis])) : 0
  return (['mm', 'cm'] as const).find((unit) => longest > IMPLAUSIBLE_METRES[unit]) ?? null
}

/** The box around a model at rest, from the boxes that its accessors declare: no mesh is decoded. */
export function measure(model: OpenModel): Bounds {
  const { nodes = [], meshes = [], accessors = [] } = model.gltf
  const placed = placedNodes(model.gltf)
  const worlds = new Map<number | undefined, Mat4>()
  for (const { index, parent } of placed) {
    const above = worlds.get(placed[parent ?? -1]?.index) ?? IDENTITY
    worlds.set(index, multiplyMatrices(above, composeMatrix(poseOf(nodes[index] ?? {}))))
  }

  const min: Vec3 = [Infinity, Infinity, Infinity]
  const max: Vec3 = [-Infinity, -Infinity, -Infinity]
  for (const { index } of placed) {
    const node = nodes[index] ?? {}
    const primitives = meshes[node.mesh ?? -1]?.primitives ?? []
    const corners = primitives.flatMap(({ attributes }) => cornersOf(accessors[attributes.POSITION ?? -1]))
    const world = skinMatrix(model, node, worlds) ?? worlds.get(index) ?? IDENTITY
    for (const instance of instancesOf(model, node)) {
      const matrix = multiplyMatrices(world, instance)
      for (const point of corners.map((corner) => transformPoint(matrix, corner))) {
        for (const axis of AXES)
          [min[axis], max[axis]] = [Math.min(min[axis], point[axis]), Math.max(max[axis], point[axis])]
      }
    }
  }
  return [...min, ...max].every(Number.isFinite) ? { min, max } : null
}

function cornersOf(accessor: Accessor | undefined): Vec3[] {
  if (!accessor?.min || !accessor.max) return []
  const { min, max, normalized, componentType } = accessor
  const divisor = (normalized && NORMALIZED_MAX[componentType]) || 1
  const corner = (bits: number) => AXES.map((axis) => (((bits >> axis) & 1 ? max : min)[axis] ?? 0) / divisor) as Vec3
  return Array.from({ length: 8 }, (_, bits) => corner(bits))
}

/** A skinned mesh takes no notice of its node. At rest, every joint puts it in the same place as the first does. */
function skinMatrix(model: OpenModel, node: GltfNode, worlds: ReadonlyMap<number | undefined, Mat4>) {
  const skin = model.gltf.skins?.[node.skin ?? -1]
  const joint = worlds.get(skin?.joints[0])
  const inverseBind = readElement(model, skin?.inverseBindMatrices, 0)
  return joint && inverseBind?.length === 16 ? multiplyMatrices(joint, inverseBind) : undefined
}

function* instancesOf(model: OpenModel, node: GltfNode): Iterable<Mat4> {
  const { TRANSLATION, ROTATION, SCALE } = node.extensions?.EXT_mesh_gpu_instancing?.attributes ?? {}
  const count = readElement(model, TRANSLATION, 0) ? model.gltf.accessors?.[TRANSLATION ?? -1]?.count : 1
  for (let at = 0; at < (count ?? 1); at++) {
    const translation = readElement(model, TRANSLATION, at) as Vec3 | undefined
    const rotation = readElement(model, ROTATION, at) as Quat | undefined
    yield composeMatrix(poseOf({ translation, rotation, scale: readElement(model, SCALE, at) as Vec3 | undefined }))
  }
}

/** Only of an accessor that holds plain floats. */
function readElement({ gltf, buffers }: OpenModel, index: number | undefined, at: number): number[] | undefined {
  const accessor = gltf.accessors?.[index ?? -1]
  const view = gltf.bufferViews?.[accessor?.bufferView ?? -1]
  const bytes = view && !meshoptOf(view) && bytesOf(buffers, view)
  if (!bytes || accessor?.componentType !== FLOAT || at >= accessor.count) return undefined
  const length = COMPONENT_COUNTS[accessor.type]
  const start = (accessor.byteOffset ?? 0) + at * (view.byteStride ?? 4 * length)
  const data = asBuffer(bytes)
  return Array.from({ length }, (_, component) => data.readFloatLE(start + 4 * component))
}
