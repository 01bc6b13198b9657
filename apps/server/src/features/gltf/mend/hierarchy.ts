import { composeMatrix } from '@manyhands/gizmo-core/math'
import { poseTargetOf } from '../models/animations.ts'
import type { Gltf, GltfNode } from '../models/gltf-schema.ts'
import { poseOf } from '../models/nodes.ts'
import { labelOf, type Mends } from './mends.ts'

/** Of a column's length. Numbers that were written with a few digits differ by less. */
const SHEAR = 1e-3
/** The most by which the Khronos validator lets an entry differ from that of a pose. */
const ROUNDING = 5e-5

/** Gives each node one parent at most, and makes the main scene one that has nodes, each of them once. */
export function mendHierarchy(gltf: Gltf, mends: Mends) {
  const { nodes = [], scenes = [] } = gltf
  const nameOf = (node: number) => labelOf(gltf, 'nodes', node)
  const hasNodes = ({ nodes = [] }: { nodes?: number[] } = {}) => nodes.length > 0
  if (!hasNodes(scenes[gltf.scene ?? 0]) && scenes.some(hasNodes)) {
    gltf.scene = scenes.findIndex(hasNodes)
    mends.add('The file’s main scene is empty, so this one takes its place', labelOf(gltf, 'scenes', gltf.scene))
  }

  const inMainScene = new Set(scenes[gltf.scene ?? 0]?.nodes ?? nodes.keys())
  for (const index of inMainScene) for (const child of nodes[index]?.children ?? []) inMainScene.add(child)
  const isChild = new Set<number>()
  // The main scene's nodes go first, so that theirs is the claim that stands.
  for (const index of new Set([...inMainScene, ...nodes.keys()])) {
    const node = nodes[index]
    if (!node?.children) continue
    node.children = node.children.filter((child) => {
      if (isChild.has(child)) mends.add('These nodes were a child twice, and keep their first place', nameOf(child))
      else if (!inMainScene.has(index) && inMainScene.has(child)) {
        mends.add('These nodes had a parent outside the scene, which is ignored', nameOf(child))
      } else return isChild.add(child)
      return false
    })
  }

  for (const scene of scenes) {
    const listed = new Set<number>()
    scene.nodes &&= scene.nodes.filter((top) => {
      if (!isChild.has(top) && !listed.has(top)) return listed.add(top)
      if (scene === scenes[gltf.scene ?? 0]) {
        mends.add('The scene listed these nodes twice, or also as a child. Each is there once', nameOf(top))
      } else
        mends.add('These scenes listed a node that is another’s child', labelOf(gltf, 'scenes', scenes.indexOf(scene)))
      return false
    })
  }
}

/** Leaves each node with a transform that a position, a rotation and a scale can say. */
export function mendTransforms(gltf: Gltf, mends: Mends) {
  const channels = gltf.animations?.flatMap((animation) => animation.channels) ?? []
  const animated = new Set(channels.map((channel) => poseTargetOf(channel)?.node))
  for (const [index, node] of (gltf.nodes ?? []).entries()) {
    const fault = faultOf(node, animated.has(index))
    if (!fault) continue
    mends.add(fault, labelOf(gltf, 'nodes', index))
    const { position, rotation, scale } = poseOf(node)
    delete node.matrix
    Object.assign(node, { translation: position, rotation, scale })
  }
}

function faultOf(node: GltfNode, isAnimated: boolean): string | undefined {
  const { matrix, translation, rotation, scale } = node
  if (!matrix) {
    const isUnit =
      !rotation || (Math.abs(Math.hypot(...rotation) - 1) < 1e-3 && rotation.every((n) => Math.abs(n) <= 1))
    return isUnit ? undefined : 'The rotations of these nodes were not of length 1, and now are'
  }
  const errors = composeMatrix(poseOf(node)).map((value, at) => Math.abs(value - (matrix[at] ?? 0)))
  const columnOf = (at: number) => matrix.slice(at - (at % 4), at - (at % 4) + 3)
  if (errors.some((error, at) => at < 12 && error > SHEAR * Math.hypot(...columnOf(at)) + 1e-12)) {
    return 'The matrices of these nodes have shear, which glTF forbids. They are drawn and exported without it'
  }
  const isAllowed = !isAnimated && !translation && !rotation && !scale && errors.every((error) => error < ROUNDING)
  return isAllowed
    ? undefined
    : 'These nodes had a matrix that glTF does not allow, and now have the same pose without one'
}
