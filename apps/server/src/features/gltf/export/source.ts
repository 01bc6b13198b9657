import type { Asset, NodePath } from '@manyhands/protocol'
import { pathKey, placedNodes } from '@manyhands/scene'
import type { Buffers } from '../models/binary.ts'
import type { BufferView, Channel, Gltf } from '../models/gltf-schema.ts'
import { reading } from '../models/problem.ts'
import { itemsOf, type List, mapReferences } from '../models/references.ts'
import { openStored } from '../models/stored-model.ts'
import type { Output } from './output.ts'

/** What every placement of a model shares. Each comes after those that it refers to, so that order is kept. */
const SHARED_LISTS: List[] = [
  'packets',
  'variants',
  'bufferViews',
  'accessors',
  'images',
  'samplers',
  'textures',
  'materials',
  'meshes',
  'cameras',
  'lights',
]

export const isShared = (list: string): list is List => SHARED_LISTS.includes(list as List)

function posedBy({ target: { node, path, extensions } }: Channel): number[] {
  if (node !== undefined) return path === 'weights' ? [] : [node]
  const pointer = extensions?.KHR_animation_pointer?.pointer ?? ''
  const [, digits] = /^\/nodes\/(\d+)\/(translation|rotation|scale)/.exec(pointer) ?? []
  return digits ? [Number(digits)] : []
}

/** One stored model, from which an export copies what it needs, each thing once. */
export class Source {
  readonly name: string
  readonly gltf: Gltf
  /** The numbers in its JSON that reading it has changed. */
  readonly rounded: string[]
  readonly #hash: string
  readonly #buffers: Buffers
  readonly #output: Output
  readonly #nodeAt: Map<string, number>
  readonly #parents: Map<number, number>
  readonly #animated: Set<number>

  constructor({ name, hash }: Asset, bytes: Uint8Array, output: Output) {
    const { gltf, buffers, rounded } = reading(name, () => openStored(bytes))
    this.name = name
    this.gltf = gltf
    this.rounded = rounded
    this.#animated = new Set(gltf.animations?.flatMap(({ channels }) => channels.flatMap(posedBy)))
    this.#hash = hash
    this.#buffers = buffers
    this.#output = output
    this.#nodeAt = new Map(placedNodes(gltf).map(({ path, index }) => [pathKey(path), index]))
    this.#parents = new Map(
      gltf.nodes?.flatMap(({ children = [] }, parent) => children.map((child) => [child, parent])),
    )
  }

  get mainScene() {
    return this.gltf.scenes?.[this.gltf.scene ?? 0]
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
    const item = itemsOf(this.gltf, list)[index] ?? {}
    return this.#output.share(list, list === 'variants' ? this.#variantKey(index) : `${this.#hash}/${index}`, () =>
      this.adopt(list, list === 'bufferViews' ? this.#output.binary.copyView(item as BufferView, this.#buffers) : item),
    )
  }

  /** Copies lists whole and in order, with what nothing refers to. */
  copyAll(lists = SHARED_LISTS) {
    for (const list of lists) for (const index of itemsOf(this.gltf, list).keys()) this.copy(list, index)
  }

  /** A copy of an object, with all that it refers to copied too. Its nodes and its skin are the caller's to set. */
  adopt<Item extends object>(list: List | undefined, item: Item): Item {
    const copy = structuredClone(item)
    mapReferences(list, copy, (target, index) => (isShared(target) ? this.copy(target, index) : index))
    return copy
  }

  /** Models that each have a variant “Winter” all change when a viewer picks it. */
  #variantKey(index: number) {
    const keys = itemsOf(this.gltf, 'variants').map((variant) => JSON.stringify(variant))
    return `${keys[index]}/${keys.slice(0, index).filter((key) => key === keys[index]).length}`
  }
}
