import { type Entity, type EntityId, noteOn } from '@manyhands/protocol'
import { nearestAmong } from '@manyhands/scene'
import { fileNodeOf, type ModelCopy, type PlannedNode } from './model-copy.ts'
import type { NodeTree } from './node-tree.ts'
import type { Output } from './output.ts'

/** One skin of one placement, bound to that placement's nodes. A rig that was duplicated has one for each copy. */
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
  const byId = new Map(entities.map((entity) => [entity.id, entity]))
  const nodesBefore = tree.nodes.length
  const dropped: string[] = []
  const skins = tree.copies.flatMap((copy) => {
    const { nodes = [], skins = [] } = copy.source.gltf
    if (skins.length === 0) return []
    const drawn = [...copy.nodes.values()].flat().filter(({ bare, isMeshless }) => !bare && !isMeshless)
    const finders = partFinders(copy, partsOf.get(copy.root) ?? [], byId)
    const jointsFor = (joints: number[], user?: PlannedNode) => {
      const from = user && lineage(user).find(({ entity }) => entity)?.entity
      return joints.map((joint) => tree.joint(copy, joint, (index) => finders.get(index)?.(from)))
    }

    return skins.flatMap(({ name, joints }, index) => {
      const bound = new Map<PlannedNode | undefined, BoundSkin[]>()
      for (const user of drawn.filter((node) => fileNodeOf(node).skin === index)) {
        const own = jointsFor(joints, user)
        const alike = bound.get(own[0]) ?? []
        const same = alike.find((skin) => skin.joints.every((joint, at) => joint === own[at]))
        if (!same?.users.push(user)) bound.set(own[0], [...alike, { copy, index, joints: own, users: [user] }])
      }
      if (bound.size > 0) return [...bound.values()].flat()

      const isTaken = (joint: number) => copy.nodes.get(joint)?.some(({ bare }) => !bare)
      if (joints.every(isTaken)) return [{ copy, index, users: [], joints: jointsFor(joints) }]
      // One that is left out along with its mesh and all its joints was not asked for.
      if (joints.some(isTaken) || !nodes.some(({ skin }) => skin === index))
        dropped.push(name || `${copy.source.name} ${index}`)
      return []
    })
  })

  const added = tree.nodes.slice(nodesBefore).map((node) => node.entity?.name ?? fileNodeOf(node).name ?? '')
  output.notes.push(
    ...noteOn('A skin needs these, so they are there as empty nodes, though deleted or left out', added),
    ...noteOn('No exported mesh uses these skins, and they lack joints, so they are left out', dropped),
  )
  return skins
}

/** glTF wants a skin's joints under one node. */
export const hasCommonRoot = ({ joints }: BoundSkin) => new Set(joints.map((joint) => lineage(joint).at(-1))).size <= 1

/** Gives the index of each user's skin. Those of the first placement come first, in its file's order. */
export function writeSkins(
  skins: BoundSkin[],
  first: ModelCopy | undefined,
  indexOf: (node: PlannedNode) => number,
  output: Output,
) {
  const isOriginal = (skin: BoundSkin, at: number) =>
    skin.copy === first && !(skins[at - 1]?.copy === first && skins[at - 1]?.index === skin.index)
  const skinOf = new Map<PlannedNode, number>()
  for (const { copy, index, joints, users } of new Set([...skins.filter(isOriginal), ...skins])) {
    const skin = copy.withSoundIndices(copy.source.adopt('skins', copy.source.gltf.skins?.[index] ?? { joints: [] }))
    const top = copy.nearest(skin.skeleton ?? -1, joints[0])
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

/** For each of the file's nodes, what finds the nearest of its parts, exported or not. */
function partFinders({ source }: ModelCopy, parts: Entity[], byId: ReadonlyMap<EntityId | null, Entity>) {
  const twins = new Map<number | undefined, Entity[]>()
  for (const part of parts) {
    const index = part.content.kind === 'part' ? source.nodeAt(part.content.path) : undefined
    if (!twins.get(index)?.push(part)) twins.set(index, [part])
  }
  return new Map([...twins].map(([index, all]) => [index, nearestAmong(all, ({ parent }) => byId.get(parent))]))
}

const lineage = (node: PlannedNode): PlannedNode[] => [node, ...(node.parent ? lineage(node.parent) : [])]
