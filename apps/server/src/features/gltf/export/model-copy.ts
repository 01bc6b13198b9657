import type { Pose } from '@manyhands/gizmo-core'
import type { Entity, EntityId } from '@manyhands/protocol'
import { nearestAmong } from '@manyhands/scene'
import { extensionsIn, removeExtensions } from '../models/extensions.ts'
import type { GltfNode } from '../models/gltf-schema.ts'
import { cloneJson } from '../models/json-text.ts'
import type { Source } from './source.ts'

/** A node of the export, before it has an index. */
export interface PlannedNode {
  parent: PlannedNode | undefined
  /** A stand-in for a deleted joint has none, nor has a lower level of detail. */
  entity?: Entity
  /** In place of the entity's own. */
  pose?: Pose
  /** The node of a model's file that it comes from. */
  origin?: { copy: ModelCopy; index: number }
  /** It is there only to hold others in place, and carries no mesh, light or camera. */
  bare: boolean
  /** It is a lower level of detail of `parent`, and so is not its child in the file, nor in any scene. */
  isOutside?: true
  /** It has all else that it would have had, such as a light. */
  isMeshless?: true
  /** All that there is to a node which a preset adds. */
  fields?: GltfNode
  /** The index of a physics shape, or the nodes that make up one trigger. */
  body?: { collider: number } | { trigger: number } | { volumes: PlannedNode[] }
}

export const fileNodeOf = ({ origin }: PlannedNode): GltfNode => origin?.copy.source.gltf.nodes?.[origin.index] ?? {}

/** One placement of a model. Skins and animations bind within it. */
export class ModelCopy {
  readonly root: EntityId
  readonly source: Source
  /** By the file's node index. A part that was duplicated has several. */
  readonly nodes = new Map<number, PlannedNode[]>()
  /** The unknown extensions whose indices are right only on the first placement's first nodes. */
  unsure: { names: ReadonlySet<string>; isFirst: boolean } | undefined
  readonly #finders = new Map<number, (from: PlannedNode | undefined) => PlannedNode | undefined>()

  constructor(root: EntityId, source: Source) {
    this.root = root
    this.source = source
  }

  add(index: number, node: PlannedNode) {
    node.origin = { copy: this, index }
    if (!this.nodes.get(index)?.push(node)) this.nodes.set(index, [node])
  }

  /** Once the tree is complete: which of the nodes for one of the file's is meant, where `from` names it. */
  nearest(index: number, from: PlannedNode | undefined): PlannedNode | undefined {
    const find = this.#finders.get(index) ?? nearestAmong(this.nodes.get(index) ?? [], ({ parent }) => parent)
    this.#finders.set(index, find)
    return find(from)
  }

  /** A node, a skin or an animation of this placement, without the extensions that would name the first one's nodes. */
  withSoundIndices<Item extends object>(item: Item, isDuplicate = false): Item {
    if (!this.unsure || (this.unsure.isFirst && !isDuplicate)) return item
    const cut = new Set([...extensionsIn(item)].filter((name) => this.unsure?.names.has(name)))
    if (cut.size === 0) return item
    const copy = cloneJson(item)
    removeExtensions(copy, cut)
    for (const name of cut) this.source.cutExtensions.add(name)
    return copy
  }
}
