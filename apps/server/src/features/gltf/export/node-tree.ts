import type { Asset, Entity, EntityId } from '@manyhands/protocol'
import { levelsOfDetail } from '../models/nodes.ts'
import { fileNodeOf, ModelCopy, type PlannedNode } from './model-copy.ts'
import type { Selection } from './selection.ts'
import type { Source } from './source.ts'

/** The hierarchy of an export: a node for each entity that is taken, and whichever others those cannot do without. */
export class NodeTree {
  readonly nodes: PlannedNode[] = []
  readonly #selection: Selection
  readonly #open: (asset: Asset) => Source | undefined
  readonly #ofEntity = new Map<EntityId, PlannedNode>()
  readonly #copies = new Map<EntityId, ModelCopy>()

  constructor(selection: Selection, open: (asset: Asset) => Source | undefined, spacers?: ReadonlySet<EntityId>) {
    this.#selection = selection
    this.#open = open
    const taken = new Set(selection.taken.map(({ id }) => id))
    for (const entity of selection.taken) {
      const staysPut = entity.parent === null || taken.has(entity.parent) || this.#needsAncestors(entity)
      const pose = staysPut ? undefined : selection.worldPose(entity)
      this.#add(entity, {
        parent: pose ? undefined : this.#holder(entity.parent),
        pose,
        bare: spacers?.has(entity.id) ?? false,
      })
    }
    for (const node of [...this.nodes]) if (!node.bare) this.#addLevelsOfDetail(node)
  }

  get copies() {
    return [...this.#copies.values()]
  }

  /** The node for one of a copy's joints, even if its part is deleted, hidden or not selected. */
  joint(copy: ModelCopy, index: number, partFor: (index: number) => Entity | undefined): PlannedNode {
    const existing = this.#holder(partFor(index)?.id ?? null) ?? copy.nodes.get(index)?.[0]
    if (existing) return existing

    const above = copy.source.parentOf(index)
    const parent = above === undefined ? this.#holder(copy.root) : this.joint(copy, above, partFor)
    const standIn = { parent, bare: true }
    copy.add(index, standIn)
    this.nodes.push(standIn)
    return standIn
  }

  /** Takes top-level nodes out, and leaves their children in their place. */
  dissolve(tops: ReadonlySet<PlannedNode>) {
    const kept = this.nodes.splice(0).filter((node) => !tops.has(node))
    for (const node of kept) {
      if (node.parent && tops.has(node.parent)) node.parent = undefined
      this.nodes.push(node)
    }
  }

  /** Puts everything inside one new node. */
  enclose() {
    const top = { parent: undefined, bare: true }
    for (const node of this.nodes) node.parent ??= top
    this.nodes.push(top)
  }

  /** These lie outside their file's scene, so no entity stands for them. */
  #addLevelsOfDetail(node: PlannedNode) {
    const copy = node.origin?.copy
    if (!copy) return
    const addWithChildren = (index: number, added: PlannedNode) => {
      copy.add(index, added)
      this.nodes.push(added)
      for (const child of fileNodeOf(added).children ?? []) addWithChildren(child, { parent: added, bare: false })
    }
    for (const index of new Set(levelsOfDetail(fileNodeOf(node)))) {
      if (!copy.source.isPlaced(index)) addWithChildren(index, { parent: node, bare: false, isOutside: true })
    }
  }

  /** An animation would undo a world pose, and a joint must go on following the animated joints above it. */
  #needsAncestors(entity: Entity): boolean {
    const source = this.#copyOf(entity)?.source
    const index = entity.content.kind === 'part' ? source?.nodeAt(entity.content.path) : undefined
    if (!source || index === undefined) return false
    if (source.isAnimated(index)) return true
    for (let above = source.parentOf(index); above !== undefined; above = source.parentOf(above)) {
      if (source.isAnimated(above)) return source.gltf.skins?.some(({ joints }) => joints.includes(index)) ?? false
    }
    return false
  }

  /** The node of an entity, which is made bare if the export would not have had it. */
  #holder(id: EntityId | null): PlannedNode | undefined {
    const entity = this.#selection.get(id)
    if (!entity) return undefined
    return this.#ofEntity.get(entity.id) ?? this.#add(entity, { parent: this.#holder(entity.parent), bare: true })
  }

  #add(entity: Entity, place: PlannedNode): PlannedNode {
    const node = { ...place, entity }
    const copy = this.#copyOf(entity)
    const index = entity.content.kind === 'part' ? copy?.source.nodeAt(entity.content.path) : undefined
    if (index !== undefined) copy?.add(index, node)
    this.#ofEntity.set(entity.id, node)
    this.nodes.push(node)
    return node
  }

  #copyOf(entity: Entity): ModelCopy | undefined {
    if (entity.content.kind !== 'part') return undefined
    const root = entity.content.model
    const asset = this.#selection.assetOf(entity)
    const source = asset && this.#open(asset)
    if (source && !this.#copies.has(root)) this.#copies.set(root, new ModelCopy(root, source))
    return this.#copies.get(root)
  }
}
