import type { Pose } from '@manyhands/gizmo-core'
import { nearestPose, normalizeQuat } from '@manyhands/gizmo-core/math'
import { type Properties, VALUE_SCHEMAS } from '@manyhands/protocol'
import type { Buffers } from './binary.ts'
import { readGlb } from './glb.ts'
import type { Gltf, GltfNode } from './gltf-schema.ts'
import { isRecord } from './json-text.ts'

/** How our exports begin their `asset.generator`. */
export const GENERATOR = 'Manyhands'

/** A glTF file that has passed its checks, with its bytes at hand. */
export interface OpenModel {
  gltf: Gltf
  buffers: Buffers
}

/** Every stored model is one .glb, which was checked on its way in. */
export function openStored(bytes: Uint8Array): OpenModel & { rounded: string[] } {
  const { json, binary, rounded } = readGlb(bytes)
  return { gltf: json as Gltf, buffers: [binary], rounded }
}

export const isOurExport = ({ asset }: Gltf) => asset.generator?.startsWith(GENERATOR) ?? false

export function poseOf(node: GltfNode): Pose {
  const { matrix, translation = [0, 0, 0], rotation = [0, 0, 0, 1], scale = [1, 1, 1] } = node
  return matrix ? nearestPose(matrix) : withUnitRotation({ position: translation, rotation, scale })
}

/** A rotation that is exact enough is kept to the bit. */
export function withUnitRotation({ position, rotation, scale }: Pose): Pose {
  const isUnit = Math.abs(Math.hypot(...rotation) - 1) < 1e-6
  return { position, rotation: isUnit ? rotation : normalizeQuat(rotation), scale }
}

/** glTF lets `extras` be any JSON of any size. What cannot be an entity's properties stays in the file. */
export function propertiesOf({ extras }: GltfNode): Properties | undefined {
  if (!isRecord(extras) || Object.keys(extras).length === 0) return undefined
  const text = JSON.stringify(extras)
  return VALUE_SCHEMAS.properties.safeParse(text).success ? JSON.parse(text) : undefined
}
