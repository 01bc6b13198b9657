import type { Pose } from '@manyhands/gizmo-core'
import type { Asset, Entity, EntityId } from '@manyhands/protocol'
import type { Selection } from './selection.ts'
import type { Source } from './source.ts'

/** A node of the export, before it has an index. */
export interface PlannedNode {
  parent: PlannedNode | undefined
  /** A stand-in for a deleted joint has none. */
  entity?: Entity
  /** In place of the entity's own. */
  pose?: Pose
  /** The node of a model's file that it comes from. */
  origin?: { copy: ModelCopy; index: number }
  /** It is there only to hold others in place, and carries no mesh, light or camera. */
  bare: boolean
}

/** One placement of a model. Skins and animations bind within it. */
export interface ModelCopy {
  root: EntityId
  source: Source
  /** By the file's node index. A part that was duplicated has several. */
  nodes: Map<number, PlannedNode[]>
}

/** The hierarchy of an export: a node for each entity that is taken, and whichever others those cannot do without. */
export class NodeTree {
  readonly nodes: PlannedNode[] = []
  readonly #selection: Selection
  readonly #open: (asset: Asset) => Source | undefined
  readonly #ofEntity = new Map<EntityId, PlannedNode>()
  readonly #copies = new Map<EntityId, ModelCopy>()

  constructor(selection: Selection, open: (asset: Asset) => Source | undefined) {
    this.#selection = selection
    this.#open = open
    const taken = new Set(selection.taken.map(({ id }) => id))
    for (const entity of selection.taken) {
      const staysPut = entity.parent === null || taken.has(entity.parent) || this.#needsAncestors(entity)
      const pose = staysPut ? undefined : selection.worldPose(entity)
      this.#add(entity, { parent: pose ? undefined : this.#holder(entity.parent), pose, bare: false })
    }
  }

  get copies() {
    return [...this.#copies.values()]
  }

  /** The node for one of a copy's joints, even if its part is deleted, hidden or not selected. */
  joint(copy: ModelCopy, index: number, parts: ReadonlyMap<number, Entity>): PlannedNode {
    const existing = copy.nodes.get(index)?.[0] ?? this.#holder(parts.get(index)?.id ?? null)
    if (existing) return existing

    const above = copy.source.parentOf(index)
    const parent = above === undefined ? this.#holder(copy.root) : this.joint(copy, above, parts)
    const standIn = { parent, origin: { copy, index }, bare: true }
    copy.nodes.set(index, [standIn])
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
    if (copy && index !== undefined) {
      node.origin = { copy, index }
      if (!copy.nodes.get(index)?.push(node)) copy.nodes.set(index, [node])
    }
    this.#ofEntity.set(entity.id, node)
    this.nodes.push(node)
    return node
  }

  #copyOf(entity: Entity): ModelCopy | undefined {
    if (entity.content.kind !== 'part') return undefined
    const root = entity.content.model
    const asset = this.#selection.assetOf(entity)
    const source = asset && this.#open(asset)
    if (source && !this.#copies.has(root)) this.#copies.set(root, { root, source, nodes: new Map() })
    return this.#copies.get(root)
  }
}
