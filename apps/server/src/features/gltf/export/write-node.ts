import type { Pose } from '@manyhands/gizmo-core'
import type { Entity } from '@manyhands/protocol'
import type { GltfNode } from '../models/gltf-schema.ts'
import { isRecord } from '../models/json-text.ts'
import { poseOf, propertiesOf, withUnitRotation } from '../models/stored-model.ts'
import type { PlannedNode } from './node-tree.ts'
import type { Output } from './output.ts'
import { writeContent } from './own-content.ts'

const REST = poseOf({})

/** `==` for numbers: a zero's sign does not survive JSON. */
const isSame = (a: readonly number[], b: readonly number[]) => a.every((value, at) => value === b[at])
const isSamePose = (a: Pose, b: Pose) =>
  isSame(a.position, b.position) && isSame(a.rotation, b.rotation) && isSame(a.scale, b.scale)
export const isAtRest = (pose: Pose) => isSamePose(pose, REST)

/** All of a node but its children and its skin: what the file had, under what the entity has now. */
export function writeNode({ entity, pose = entity, origin, bare }: PlannedNode, output: Output): GltfNode {
  const original = origin?.copy.source.gltf.nodes?.[origin.index] ?? {}
  const { name, extras: ___, children: _, skin: __, matrix, translation, rotation, scale, ...carried } = original
  // A pose that nobody has changed keeps the file's own numbers, be they a matrix.
  const transform = !pose || isSamePose(pose, poseOf(original)) ? { matrix, translation, rotation, scale } : trs(pose)
  if (!entity) return { name, ...transform }
  if (bare) return { name: entity.name || undefined, ...transform }

  const content: GltfNode =
    origin?.copy.source.adopt('nodes', carried) ?? writeContent(entity.content, entity.name, output)
  const extensions = { ...content.extensions }
  // The extension stays where the file had it, since an animation may aim at it.
  if (entity.hidden || extensions.KHR_node_visibility) {
    extensions.KHR_node_visibility = { ...extensions.KHR_node_visibility, visible: !entity.hidden }
  }
  return {
    name: entity.name || undefined,
    ...transform,
    ...content,
    extensions: Object.keys(extensions).length > 0 ? extensions : undefined,
    extras: extrasOf(entity, original),
  }
}

/** Extras that never became properties are not the entity's to delete. */
function extrasOf({ properties }: Entity, original: GltfNode) {
  if (propertiesOf(original)) return properties
  return properties && isRecord(original.extras)
    ? { ...original.extras, ...properties }
    : (properties ?? original.extras)
}

/** Whether properties take the place of extras that cannot be merged with them. */
export function losesExtras({ entity, origin, bare }: PlannedNode): boolean {
  const extras = origin?.copy.source.gltf.nodes?.[origin.index]?.extras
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
