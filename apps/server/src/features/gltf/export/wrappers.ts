import type { Entity } from '@manyhands/protocol'
import { isOurExport } from '../models/credits.ts'
import type { PlannedNode } from './model-copy.ts'
import type { NodeTree } from './node-tree.ts'
import { isSamePose, REST } from './poses.ts'
import type { Selection } from './selection.ts'
import type { Source } from './source.ts'

/**
 * Placing a file puts a root entity around its nodes, which would be one more layer with each trip. So a root that
 * says nothing of its own is left out again: that of an export of ours, wherever it stands, and that of any other file
 * if it is unmoved and all that there is. Gives the file, if it is all that there is.
 */
export function dissolveWrappers(
  tree: NodeTree,
  selection: Selection,
  hasData: (entity: Entity) => boolean,
): Source | undefined {
  const sources = new Map(tree.copies.map(({ root, source }) => [root, source]))
  const childrenOf = new Map<PlannedNode | undefined, PlannedNode[]>()
  for (const node of tree.nodes) if (!childrenOf.get(node.parent)?.push(node)) childrenOf.set(node.parent, [node])
  const tops = childrenOf.get(undefined) ?? []

  const wrappers = new Set<PlannedNode>()
  for (const top of tops) {
    const { entity } = top
    const source = entity && sources.get(entity.id)
    if (!source || entity.hidden || entity.properties || hasData(entity)) continue
    if (entity.name !== selection.assetOf(entity)?.name) continue
    const canGo = isSamePose(top.pose ?? entity, REST)
      ? tops.length === 1 || isOurExport(source.gltf)
      : isOurExport(source.gltf) && takeWorldPoses(childrenOf.get(top) ?? [], selection)
    if (canGo) wrappers.add(top)
  }
  tree.dissolve(wrappers)
  const [only] = tops.length === 1 ? wrappers : []
  return sources.get(only?.entity?.id ?? '')
}

/**
 * Poses all of these so that they need no parent, or none: a pose cannot hold shear, and an animation would undo it.
 * The root that stays for that reason is an ordinary node on the next trip, and takes that trip's move.
 */
function takeWorldPoses(nodes: PlannedNode[], selection: Selection): boolean {
  const poses = nodes.map(({ entity, origin }) =>
    entity && !origin?.copy.source.isAnimated(origin.index) ? selection.worldPose(entity) : undefined,
  )
  if (poses.includes(undefined)) return false
  for (const [at, node] of nodes.entries()) node.pose = poses[at]
  return true
}
