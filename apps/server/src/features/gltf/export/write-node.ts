import type { Pose } from '@manyhands/gizmo-core'
import { type Entity, isRecord } from '@manyhands/protocol'
import { isShape } from '@manyhands/scene'
import type { GltfNode } from '../models/gltf-schema.ts'
import { poseOf, propertiesOf, withUnitRotation } from '../models/nodes.ts'
import { fileNodeOf, type PlannedNode } from './model-copy.ts'
import type { Output } from './output.ts'
import { writeContent } from './own-content.ts'
import { currentPose, isSame, isSamePose, REST } from './poses.ts'
import type { Shapes } from './shapes.ts'
import type { NodeIndex } from './source.ts'

/** All of a node but its children and its skin: what the file had, under what the entity has now. */
export function writeNode(node: PlannedNode, nodeIndex: NodeIndex, shapes: Shapes, output: Output): GltfNode {
  const { entity, origin, bare, fields, isMeshless } = node
  if (fields) return fields
  const [original, pose] = [fileNodeOf(node), currentPose(node)]
  const { name, extras, children: _, skin: __, matrix, translation, rotation, scale, ...carried } = original
  // A pose that nobody has changed keeps the file's own numbers, be they a matrix.
  const transform = !pose || isSamePose(pose, poseOf(original)) ? { matrix, translation, rotation, scale } : trs(pose)
  const label = entity ? entity.name || undefined : name
  if (bare) return { name: label, ...transform }

  const isDuplicate = origin?.copy.nodes.get(origin.index)?.[0] !== node
  const content: GltfNode = origin
    ? origin.copy.withSoundIndices(
        origin.copy.source.adopt('nodes', isMeshless ? withoutMesh(carried) : carried, nodeIndex),
        isDuplicate,
      )
    : (entity && !(isMeshless && isShape(entity.content)) && writeContent(entity, shapes, output)) || {}
  const extensions = { ...content.extensions }
  // The extension stays where the file had it, since an animation may aim at it.
  if (entity && (entity.hidden || extensions.KHR_node_visibility)) {
    extensions.KHR_node_visibility = { ...extensions.KHR_node_visibility, visible: !entity.hidden }
  }
  return {
    name: label,
    ...transform,
    ...content,
    extensions: Object.keys(extensions).length > 0 ? extensions : undefined,
    extras: entity ? extrasOf(entity, original) : extras,
  }
}

function withoutMesh({ mesh: _, weights: __, extensions = {}, ...others }: GltfNode): GltfNode {
  const { EXT_mesh_gpu_instancing: ___, ...kept } = extensions
  return { ...others, extensions: kept }
}

/** A node or a scene with `extras.manyhands`, if there is any. */
export function withData<Holder extends { extras?: unknown }>(holder: Holder, manyhands: object | undefined): Holder {
  return manyhands ? { ...holder, extras: { ...(isRecord(holder.extras) && holder.extras), manyhands } } : holder
}

/** Extras that never became properties are not the entity's to delete. */
function extrasOf({ properties }: Entity, original: GltfNode) {
  if (propertiesOf(original)) return properties
  return properties && isRecord(original.extras)
    ? { ...original.extras, ...properties }
    : (properties ?? original.extras)
}

/** Whether properties take the place of extras that cannot be merged with them. */
export function losesExtras(node: PlannedNode): boolean {
  const [{ entity, bare }, { extras }] = [node, fileNodeOf(node)]
  return !bare && entity?.properties !== undefined && extras !== undefined && !isRecord(extras)
}

function trs(pose: Pose) {
  const { position, rotation, scale } = withUnitRotation(pose)
  return {
    translation: isSame(position, REST.position) ? undefined : position,
    // Rounding may leave a component a hair past 1, which glTF does not allow.
    rotation: isSame(rotation, REST.rotation)
      ? undefined
      : (rotation.map((value) => Math.max(-1, Math.min(1, value))) as typeof rotation),
    scale: isSame(scale, REST.scale) ? undefined : scale,
  }
}
