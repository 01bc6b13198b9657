import type { Asset, NodePath } from '@manyhands/protocol'
import { pathKey, placedNodes } from '@manyhands/scene'
import type { OpenModel } from '../models/accessors.ts'
import { poseTargetOf } from '../models/animations.ts'
import type { Buffers } from '../models/binary.ts'
import { extensionsIn } from '../models/extensions.ts'
import { forgetData } from '../models/gameplay.ts'
import type { Accessor, BufferView, Gltf } from '../models/gltf-schema.ts'
import { cloneJson } from '../models/json-text.ts'
import { EXTENSION_LISTS, type Holder, itemsOf, type List, mapReferences } from '../models/references.ts'
import { writeAccessorData } from './accessor-data.ts'
import type { Output } from './output.ts'
import { ShareKeys } from './share-keys.ts'

/** What every placement of a model shares. Each comes after those that it refers to, so that order is kept. */
const SHARED_LISTS = [
  ...['packets', 'variants', 'bufferViews', 'accessors', 'images', 'samplers', 'textures', 'materials', 'meshes'],
  ...['cameras', ...Object.keys(EXTENSION_LISTS)],
] as List[]

export const isShared = (list: string): list is List => SHARED_LISTS.includes(list as List)

/** Gives the index that one of the file's nodes has in the export, if it is there. */
export type NodeIndex = (index: number) => number | undefined

/** One stored model, from which an export copies what it needs, each thing once. */
export class Source implements OpenModel {
  readonly name: string
  readonly hash: string
  readonly gltf: Gltf
  readonly buffers: Buffers
  /** The extensions that named a node which is not exported, and were left out for that. */
  readonly cutExtensions = new Set<string>()
  readonly #output: Output
  readonly #keys = new ShareKeys(this)
  readonly #nodeAt: Map<string, number>
  readonly #placed: Set<number>
  readonly #parents: Map<number, number>
  readonly #animated: Set<number | undefined>
  /** By their indices in the file. They name the file's buffer views until `writeData`. */
  readonly #accessors = new Map<number, Accessor>()

  constructor({ name, hash }: Asset, { gltf, buffers }: OpenModel, output: Output) {
    forgetData(gltf)
    this.name = name
    this.hash = hash
    this.gltf = gltf
    this.buffers = buffers
    this.#output = output
    this.#animated = new Set(
      gltf.animations?.flatMap(({ channels }) => channels.map((each) => poseTargetOf(each)?.node)),
    )
    this.#nodeAt = new Map(placedNodes(gltf).map(({ path, index }) => [pathKey(path), index]))
    this.#placed = new Set(this.#nodeAt.values())
    this.#parents = new Map(
      gltf.nodes?.flatMap(({ children = [] }, parent) => children.map((child) => [child, parent])),
    )
  }

  get mainScene() {
    return this.gltf.scenes?.[this.gltf.scene ?? 0]
  }

  /** Whether a node is in the main scene, and so has become a part. */
  isPlaced(node: number) {
    return this.#placed.has(node)
  }

  nodeAt(path: NodePath) {
    return this.#nodeAt.get(pathKey(path))
  }

  parentOf(node: number) {
    return this.#parents.get(node)
  }

  /** Whether an animation sets a node's pose. Its keys are relative to the node's parent. */
  isAnimated(node: number) {
    return this.#animated.has(node)
  }

  /** Gives the index that an item has in the output. */
  copy(list: List, index: number): number {
    return this.#output.share(list, this.#keys.of(list, index), () => {
      const item = itemsOf(this.gltf, list)[index] ?? {}
      if (list === 'bufferViews')
        return this.adopt(list, this.#output.binary.copyView(item as BufferView, this.buffers))
      const copy = this.adopt(list, item)
      if (list === 'accessors') this.#accessors.set(index, copy as Accessor)
      return copy
    })
  }

  /** The same, if something has needed it already. */
  copied(list: List, index: number): number | undefined {
    return this.#output.find(list, this.#keys.of(list, index))
  }

  /** Copies lists whole and in order, with what nothing refers to. */
  copyAll(lists = SHARED_LISTS) {
    for (const list of lists) for (const index of itemsOf(this.gltf, list).keys()) this.copy(list, index)
  }

  /**
   * A copy of an object, with all that it refers to copied too. The nodes and the skin that glTF itself lets it name
   * are the caller's to set. Those that an extension names are found by `nodeIndex`.
   */
  adopt<Item extends object>(holder: Holder, item: Item, nodeIndex?: NodeIndex): Item {
    const copy = cloneJson(item)
    let hasLostAny = false
    mapReferences(holder, copy, (target, index, { isVendors }) => {
      const found = this.#resolve(holder, target, index, isVendors ? nodeIndex : undefined)
      hasLostAny ||= found === undefined
      return found
    })
    if (!hasLostAny) return copy
    const kept = extensionsIn(copy)
    for (const name of extensionsIn(item)) if (!kept.has(name)) this.cutExtensions.add(name)
    return copy
  }

  /** Once all else is copied: gives the accessors their bytes. */
  writeData() {
    writeAccessorData(this, this.#accessors, this.#output)
  }

  #resolve(holder: Holder, target: List, index: number, nodeIndex: NodeIndex | undefined) {
    if (target === 'nodes' && nodeIndex) return nodeIndex(index)
    // An avatar's settings name every mesh, and must not bring back that of a deleted part.
    if (holder === 'document' && (target === 'meshes' || target === 'materials')) return this.copied(target, index)
    const isLater = holder === 'accessors' && target === 'bufferViews'
    return isShared(target) && !isLater ? this.copy(target, index) : index
  }
}
