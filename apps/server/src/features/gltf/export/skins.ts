import type { Entity, EntityId } from '@manyhands/protocol'
import { noteOn } from '../models/wording.ts'
import type { ModelCopy, NodeTree, PlannedNode } from './node-tree.ts'
import type { Output } from './output.ts'

/** One skin of one placement, bound to that placement's nodes. */
export interface BoundSkin {
  copy: ModelCopy
  index: number
  joints: PlannedNode[]
  users: PlannedNode[]
}

/**
 * Finds the joints of each skin. Vertices name joints by position, so none can be left out.
 * A skin that no exported mesh uses goes only if all its joints do.
 */
export function bindSkins(tree: NodeTree, entities: readonly Entity[], output: Output): BoundSkin[] {
  const partsOf = groupParts(entities)
  const nodesBefore = tree.nodes.length
  const dropped: string[] = []
  const skins = tree.copies.flatMap((copy) => {
    const { nodes = [], skins = [] } = copy.source.gltf
    if (skins.length === 0) return []
    const drawn = [...copy.nodes.values()].flat().filter(({ bare }) => !bare)
    const parts = new Map<number, Entity>()
    for (const part of partsOf.get(copy.root)?.toReversed() ?? []) {
      if (part.content.kind === 'part') parts.set(copy.source.nodeAt(part.content.path) ?? -1, part)
    }
    return skins.flatMap(({ name, joints }, index) => {
      const users = drawn.filter(({ origin }) => nodes[origin?.index ?? -1]?.skin === index)
      const isTaken = (joint: number) => copy.nodes.get(joint)?.some(({ bare }) => !bare)
      if (users.length === 0 && !joints.every(isTaken)) {
        // One that is left out along with its mesh and all its joints was not asked for.
        const isMissed = joints.some(isTaken) || !nodes.some(({ skin }) => skin === index)
        if (isMissed) dropped.push(name || `${copy.source.name} ${index}`)
        return []
      }
      return [{ copy, index, users, joints: joints.map((joint) => tree.joint(copy, joint, parts)) }]
    })
  })

  const added = tree.nodes.slice(nodesBefore).map(nameOf)
  output.notes.push(
    ...noteOn('A skin needs these, so they are there as empty nodes, though deleted or left out', added),
    ...noteOn('No exported mesh uses these skins, and they lack joints, so they are left out', dropped),
  )
  return skins
}

/** glTF wants a skin's joints under one node. */
export const hasCommonRoot = ({ joints }: BoundSkin) => new Set(joints.map((joint) => lineage(joint).at(-1))).size <= 1

/** Gives the index of each user's skin. */
export function writeSkins(skins: BoundSkin[], indexOf: (node: PlannedNode) => number, output: Output) {
  const skinOf = new Map<PlannedNode, number>()
  for (const { copy, index, joints, users } of skins) {
    const skin = copy.source.adopt('skins', copy.source.gltf.skins?.[index] ?? { joints: [] })
    const [top] = copy.nodes.get(skin.skeleton ?? -1) ?? []
    const skeleton = top && joints.every((joint) => lineage(joint).includes(top)) ? indexOf(top) : undefined
    const written = output.add('skins', { ...skin, joints: joints.map(indexOf), skeleton })
    for (const user of users) skinOf.set(user, written)
  }
  return skinOf
}

function groupParts(entities: readonly Entity[]) {
  const parts = new Map<EntityId, Entity[]>()
  for (const entity of entities) {
    if (entity.content.kind !== 'part') continue
    if (!parts.get(entity.content.model)?.push(entity)) parts.set(entity.content.model, [entity])
  }
  return parts
}

const lineage = (node: PlannedNode): PlannedNode[] => [node, ...(node.parent ? lineage(node.parent) : [])]

const nameOf = ({ entity, origin }: PlannedNode) =>
  entity?.name ?? origin?.copy.source.gltf.nodes?.[origin.index]?.name ?? ''
