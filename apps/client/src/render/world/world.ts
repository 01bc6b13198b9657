import type { Pose } from '@manyhands/gizmo-core'
import type { EntityId, Shape } from '@manyhands/protocol'
import { hasComponent, isAlive, isResize, isShape, partsOf, placementsOf, type Scene, topMost } from '@manyhands/scene'
import type { LiveRoom } from '@manyhands/sdk/internal'
import type { Box3, Matrix4 } from 'three'
import { NO_RENDERABLE, type Renderable } from '../batching/renderable.ts'
import { Display } from './display.ts'
import { markerOf, usersOf } from './markers.ts'
import { Node } from './node.ts'
import type { Renderables } from './renderables.ts'
import { FULL_SIGHT, type Sight } from './sight.ts'
import { SmoothDrags } from './smooth-drags.ts'

/** `dragged` is set when the only change is the next frame of a drag, and lists that drag's entities. */
type Listener = (dragged?: readonly EntityId[]) => void

/**
 * The scene as it is on screen, live drags included. A change only marks its entity. Marked subtrees are updated at the
 * next read, however many changes came in between.
 */
export class World {
  readonly drags: SmoothDrags
  readonly #display: Display
  readonly #room: LiveRoom
  readonly #renderables: Renderables
  readonly #nodes = new Map<EntityId, Node>()
  readonly #dirty: Set<EntityId>
  /** Nodes that have not moved, but need a new renderable. */
  readonly #stale = new Set<Node>()
  /** The entities of each drag that has moved. */
  readonly #dragged = new Set<readonly EntityId[]>()
  readonly #listeners: Listener[] = []
  #reparents = 0
  #sight = FULL_SIGHT

  constructor(room: LiveRoom, renderables: Renderables) {
    this.#room = room
    this.#renderables = renderables
    this.#display = new Display(renderables)
    this.drags = new SmoothDrags(room)
    this.#dirty = new Set(room.scene.childrenOf(null))

    room.on('drag', ({ ids }) => this.#markDragged(ids))
    room.scene.onChange(({ contents, shapes, placements, trashed, hidden, assets, components, componentTypes }) => {
      this.#mark([...contents, ...shapes, ...placements, ...trashed, ...hidden, ...components])
      if (assets.size + componentTypes.size > 0) this.#mark(usersOf(this.scene, assets, componentTypes))
      if (assets.size + contents.size > 0) this.#markPartsStale(assets, contents)
    })
    renderables.onStale = (ids) => this.#markStale(ids)
  }

  get batches() {
    return this.#display.batches
  }

  get cuts() {
    return this.#display.cuts
  }

  get lightsAndCameras() {
    return this.#display.lightsAndCameras
  }

  /**
   * Goes up when an entity is added, removed, hidden or shown, or gets a new renderable or parent, but not when it
   * moves.
   */
  get version() {
    this.catchUp()
    return this.#display.version + this.#reparents
  }

  onChange(listener: Listener) {
    this.#listeners.push(listener)
  }

  /** Goes over to another scene, such as a checkpoint, or back to the room's. */
  show(scene: Scene) {
    const former = [...this.#nodes.values()].map(({ id }) => id)
    for (const id of former) this.#remove(this.#nodes.get(id))
    this.#renderables.scene = scene
    this.#mark([...former, ...scene.childrenOf(null)])
  }

  get sight() {
    return this.#sight
  }

  see(sight: Sight) {
    const before = this.#sight
    if (sight === before) return
    this.#sight = sight
    const changed = (['hidden', 'hiddenParents'] as const).filter((key) => sight[key] !== before[key])
    const stirred = changed.flatMap((key) => [...before[key], ...sight[key]])
    const isLocal = sight.focus === before.focus && sight.hiddenTypes === before.hiddenTypes
    this.#mark(isLocal ? stirred : [...stirred, ...this.scene.childrenOf(null)])
  }

  /** The entities, not hidden or cut away, whose own world boxes pass a test. A box around a passing one must pass too. */
  search(passes: (worldBox: Box3) => boolean) {
    this.catchUp()
    const { cutHeight } = this.#sight
    return this.#display.index.search(cutHeight === undefined ? passes : (box) => box.min.y < cutHeight && passes(box))
  }

  /** For the start of each frame. */
  advance(nowMs: number) {
    for (const { moved } of this.drags.advance(nowMs)) this.#markDragged(moved)
    this.cuts.beginFrame()
    this.catchUp()
    if (this.cuts.hasWork) this.#mark([])
  }

  /** The entity's own matrix, which the caller must not change. */
  matrixOf(id: EntityId): Matrix4 | undefined {
    this.catchUp()
    return this.#nodes.get(id)?.matrix
  }

  /** A shape's measures as they are drawn, which during a resize are not yet the document's. */
  shapeOf(id: EntityId): Shape | undefined {
    this.catchUp()
    return this.#nodes.get(id)?.shape
  }

  renderableOf(id: EntityId): Renderable {
    this.catchUp()
    const node = this.#nodes.get(id)
    return node && !node.isHidden ? node.renderable : NO_RENDERABLE
  }

  /** The entities and all that is inside them. */
  subtrees(ids: Iterable<EntityId>): Set<EntityId> {
    this.catchUp()
    const found = new Set(ids)
    for (const id of found) for (const child of this.#nodes.get(id)?.children ?? []) found.add(child.id)
    return found
  }

  /** Of an entity and all inside it, but for what is hidden, and the holes inside it. */
  forEachRenderableWithin(id: EntityId, visit: (renderable: Renderable) => void) {
    this.catchUp()
    const descend = (node: Node | undefined) => {
      if (!node || node.hidesChildren) return
      if (!node.isHidden && (node.id === id || !node.renderable.isHole)) visit(node.renderable)
      node.children?.forEach(descend)
    }
    descend(this.#nodes.get(id))
  }

  catchUp() {
    const hasChanged = this.#dirty.size + this.#stale.size > 0
    if (!hasChanged && this.#dragged.size === 0 && !this.cuts.mayCut) return
    if (hasChanged) this.#placeChanged()
    const { version } = this.#display
    if (this.isLive) for (const ids of this.#dragged) this.#follow(ids)
    this.#dragged.clear()
    this.#display.cutChanged()
    this.#display.commit()
    // A resize or a cut makes new renderables, which those who draw the old ones again must hear of.
    if (this.#display.version !== version) this.#mark([])
  }

  /** The scene on screen: the room's, or another that `show` was given. */
  get scene() {
    return this.#renderables.scene
  }

  /** Whether that is the room's. */
  get isLive() {
    return this.#renderables.scene === this.#room.scene
  }

  #placeChanged() {
    const { scene } = this.#renderables
    const dirty = [...this.#dirty]
    this.#dirty.clear()

    const alive = new Set(dirty.filter((id) => isAlive(scene, id)))
    // Place the live entities before removing any, because one may have just left a subtree that is being removed.
    const parentOf = (id: EntityId) => this.#nodes.get(scene.value('placements', id)?.parent ?? '')
    for (const id of topMost(scene, alive)) this.#place(id, parentOf(id))
    for (const id of dirty) if (!alive.has(id)) this.#remove(this.#nodes.get(id))
    for (const node of this.#stale) if (node.content) this.#display.rebuild(node, node.content)
    this.#stale.clear()
    this.#display.index.updateInBackground()
  }

  #mark(ids: readonly EntityId[]) {
    for (const id of ids) this.#dirty.add(id)
    for (const listener of this.#listeners) listener()
  }

  #markDragged(ids: readonly EntityId[]) {
    this.#dragged.add(ids)
    for (const listener of this.#listeners) listener(ids)
  }

  #markStale(ids: readonly EntityId[]) {
    for (const id of ids) {
      const node = this.#nodes.get(id)
      if (node) this.#stale.add(node)
    }
    this.#mark([])
  }

  /** A part is drawn from its model's asset, so it can need a new renderable while its own values stay the same. */
  #markPartsStale(assets: ReadonlySet<string>, contents: ReadonlySet<EntityId>) {
    const { scene } = this.#renderables
    const roots = [...assets].flatMap((asset) => placementsOf(scene, asset))
    for (const id of contents) if (scene.value('contents', id)?.kind === 'model') roots.push(id)
    if (roots.length > 0) this.#markStale(roots.flatMap((root) => [root, ...partsOf(scene, root)]))
  }

  #place(id: EntityId, parent: Node | undefined) {
    const { scene } = this.#renderables
    const placement = scene.value('placements', id)
    const content = scene.value('contents', id)
    if (!placement || !content) return

    let node = this.#nodes.get(id)
    if (!node) {
      node = new Node(id, placement)
      this.#nodes.set(id, node)
    }
    if (parent !== node.parent) this.#reparents++
    node.setParent(parent)
    node.committed = placement
    node.updateMatrix(this.isLive ? this.drags.poseOf(id) : undefined)

    const { hidden, hiddenParents, hiddenTypes, focus } = this.#sight
    const marker = markerOf(scene, id, hiddenTypes)
    const isPiece = parent?.trigger && !isShape(parent.content)
    const trigger = marker && hasComponent(scene, id, 'trigger') ? marker : isPiece ? parent.trigger : undefined
    const isPutAway = hiddenTypes.has('editorOnly') && hasComponent(scene, id, 'editorOnly')
    this.#display.disguise(
      node,
      trigger,
      marker?.model && !marker.isHidden ? scene.value('assets', marker.model) : undefined,
    )
    node.hidesChildren = Boolean(parent?.hidesChildren || scene.value('hidden', id)) || hidden.has(id) || isPutAway
    node.isHidden = node.hidesChildren || hiddenParents.has(id) || trigger?.isHidden === true
    this.#display.dim(node, focus !== undefined && !focus.has(id) && (parent?.isDimmed ?? true))
    const shape = isShape(content) ? scene.value('shapes', id) : undefined
    node.isCutting = shape?.hole === true && !scene.value('hidden', id)
    this.#display.update(node, content, shape)
    const drag = node.isDragged && this.#room.dragOf(id)
    if (drag && isResize(drag.delta)) this.#dragged.add(drag.ids)
    for (const child of scene.childrenOf(id)) this.#place(child, node)
  }

  /** Moves a drag's entities to its latest frame, or back to their committed poses if it has ended. */
  #follow(ids: readonly EntityId[]) {
    const put = (pose: Pose | undefined, id: EntityId, resized?: Shape) => {
      const node = this.#nodes.get(id)
      if (node) this.#move(node, pose, resized)
    }
    if (!this.drags.visitPoses(ids, put)) for (const id of ids) put(this.drags.poseOf(id), id)
  }

  #move(node: Node, dragged: Pose | undefined, resized?: Shape) {
    const changesShape = resized || node.restMatrix
    node.updateMatrix(dragged, resized !== undefined)
    if (!changesShape || !node.content) this.#display.move(node)
    else this.#display.update(node, node.content, resized ?? this.scene.value('shapes', node.id))
    if (!node.children) return
    for (const child of node.children) this.#move(child, child.isDragged ? this.drags.poseOf(child.id) : undefined)
  }

  #remove(node: Node | undefined) {
    if (!node) return
    for (const child of node.children ?? []) this.#remove(child)
    node.setParent(undefined)
    this.#nodes.delete(node.id)
    this.#display.clear(node)
  }
}
