// What a glTF node says, in an entity's terms.
import type { Pose } from '@manyhands/gizmo-core'
import { nearestPose, normalizeQuat } from '@manyhands/gizmo-core/math'
import { isRecord, type Properties, parseValue, stringifyExact } from '@manyhands/protocol'
import { ownExtras } from './gameplay.ts'
import type { GltfNode } from './gltf-schema.ts'

export function poseOf(node: GltfNode): Pose {
  const { matrix, translation = [0, 0, 0], rotation = [0, 0, 0, 1], scale = [1, 1, 1] } = node
  return matrix ? nearestPose(matrix) : withUnitRotation({ position: translation, rotation, scale })
}

/** A rotation that is exact enough is kept to the bit. */
export function withUnitRotation({ position, rotation, scale }: Pose): Pose {
  const isUnit = Math.abs(Math.hypot(...rotation) - 1) < 1e-6
  return { position, rotation: isUnit ? rotation : normalizeQuat(rotation), scale }
}

export const isInvisible = ({ extensions }: GltfNode) => extensions?.KHR_node_visibility?.visible === false

/** glTF lets `extras` be any JSON of any size. What cannot be an entity's properties stays in the file. */
export function propertiesOf(node: GltfNode): Properties | undefined {
  const extras = ownExtras(node)
  if (!isRecord(extras) || Object.keys(extras).length === 0) return undefined
  return parseValue('properties', stringifyExact(extras)).success ? (extras as Properties) : undefined
}

/** The nodes that stand for one from further away, by `MSFT_lod`. */
export function levelsOfDetail({ extensions }: GltfNode): number[] {
  const lod = extensions?.MSFT_lod
  return isRecord(lod) && Array.isArray(lod.ids) ? lod.ids.filter((id) => id >= 0) : []
}
