import type { Pose } from '@manyhands/gizmo-core'
import type { Content, EntityId, Placement } from '@manyhands/protocol'
import { isAlive, type Scene, topMost } from '@manyhands/scene'
import type { LiveRoom } from '@manyhands/sdk/internal'
import { type Box3, Matrix4, Quaternion, Vector3 } from 'three'
import type { Seat } from './batch.ts'
import { Crowd } from './crowd.ts'
import { FixtureSet } from './fixture-set.ts'
import { type Look, NO_LOOK } from './look.ts'
import { LookIndex } from './look-index.ts'
import type { Looks } from './looks.ts'
import { SmoothDrags } from './smooth-drags.ts'

interface Node {
  readonly id: EntityId
  readonly matrix: Matrix4
  /** Most have none, and an empty set is not small. */
  children?: Set<Node>
  parent?: Node
  /** As committed. */
  pose: Pose
  /** What its look was made from. */
  content?: Content
  look: Look
  /** Its look's places in the crowd, while that is shown. */
  seats?: Seat[]
  /** By itself, or with an ancestor. */
  isHidden: boolean
}

const position = new Vector3()
const rotation = new Quaternion()
const scale = new Vector3()

/**
 * The scene as it is on screen, live drags included. Changes only mark entities; their subtrees are worked out
 * when someone next looks, however many changes came in between.
 */
export class World {
  readonly crowd = new Crowd()
  readonly fixtures = new FixtureSet()
  readonly drags: SmoothDrags
  /** Goes up with every change but the frames of a drag, which leave each entity with the look that it had. */
  version = 0
  readonly #index = new LookIndex()
  readonly #room: LiveRoom
  readonly #looks: Looks
  readonly #nodes = new Map<EntityId, Node>()
  readonly #dirty: Set<EntityId>
  /** The entities of each drag that has moved. */
  readonly #dragged = new Set<readonly EntityId[]>()
  readonly #listeners: (() => void)[] = []
  /** Let go of only after a catch-up, so that what is about to be used again is not freed first. */
  readonly #retired: Look[] = []

  constructor(room: LiveRoom, looks: Looks) {
    this.#room = room
    this.#looks = looks
    this.drags = new SmoothDrags(room)
    this.#dirty = new Set(room.scene.childrenOf(null))

    room.on('drag', ({ ids }) => this.#markDragged(ids))
    room.scene.onChange(({ contents, placements, trashed, hidden, assets }) => {
      this.#mark([...contents, ...placements, ...trashed, ...hidden])
      if (assets.size + contents.size > 0) this.#restylePartsOf(assets, contents)
    })
    looks.onStale = (ids) => this.#restyle(ids)
  }

  onChange(listener: () => void) {
    this.#listeners.push(listener)
  }

  /** Goes over to another scene, such as a checkpoint, or back to the room's. */
  show(scene: Scene) {
    const former = [...this.#nodes.values()].map(({ id }) => id)
    for (const id of former) this.#remove(this.#nodes.get(id))
    this.#looks.scene = scene
    this.#mark([...former, ...scene.childrenOf(null)])
  }

  /** The entities, not hidden, whose own world boxes pass a test. A box around a passing one must pass too. */
  search(passes: (worldBox: Box3) => boolean) {
    this.catchUp()
    return this.#index.search(passes)
  }

  /** For the start of each frame. */
  advance(nowMs: number) {
    for (const { ids } of this.drags.advance(nowMs)) this.#markDragged(ids)
    this.catchUp()
  }

  /** Not a copy. */
  matrixOf(id: EntityId): Matrix4 | undefined {
    this.catchUp()
    return this.#nodes.get(id)?.matrix
  }

  lookOf(id: EntityId): Look {
    this.catchUp()
    const node = this.#nodes.get(id)
    return node && !node.isHidden ? node.look : NO_LOOK
  }

  /** The entities and all that is inside them. */
  subtrees(ids: Iterable<EntityId>): Set<EntityId> {
    this.catchUp()
    const found = new Set(ids)
    for (const id of found) for (const child of this.#nodes.get(id)?.children ?? []) found.add(child.id)
    return found
  }

  /** Of an entity and all inside it, but for what is hidden. */
  forEachLookWithin(id: EntityId, visit: (look: Look) => void) {
    this.catchUp()
    const descend = (node: Node | undefined) => {
      if (!node || node.isHidden) return
      visit(node.look)
      node.children?.forEach(descend)
    }
    descend(this.#nodes.get(id))
  }

  catchUp() {
    if (this.#dirty.size + this.#dragged.size === 0) return
    if (this.#dirty.size > 0) this.#placeDirty()
    for (const ids of this.#dragged) for (const id of ids) this.#move(this.#nodes.get(id))
    this.#dragged.clear()
    this.#looks.commit()
    this.crowd.commit()
  }

  #placeDirty() {
    const { scene } = this.#looks
    const dirty = [...this.#dirty]
    this.#dirty.clear()

    const alive = new Set(dirty.filter((id) => isAlive(scene, id)))
    // The living go first, because one of them may have just left a subtree that is about to go.
    for (const id of topMost(scene, alive)) this.#place(id)
    for (const id of dirty) if (!alive.has(id)) this.#remove(this.#nodes.get(id))
    for (const look of this.#retired.splice(0)) look.dispose()
    this.#index.fileInBackground()
  }

  #mark(ids: readonly EntityId[]) {
    this.version++
    for (const id of ids) this.#dirty.add(id)
    for (const listener of this.#listeners) listener()
  }

  #markDragged(ids: readonly EntityId[]) {
    this.#dragged.add(ids)
    for (const listener of this.#listeners) listener()
  }

  #restyle(ids: readonly EntityId[]) {
    for (const id of ids) {
      const node = this.#nodes.get(id)
      if (node) node.content = undefined
    }
    this.#mark(ids)
  }

  /** A part looks as its model's asset says, so it can change while its own values do not. */
  #restylePartsOf(assets: ReadonlySet<string>, contents: ReadonlySet<EntityId>) {
    const { scene } = this.#looks
    const isChanged = (model: EntityId) => {
      const content = scene.value('contents', model)
      return content?.kind === 'model' && (contents.has(model) || assets.has(content.asset))
    }
    if (assets.size === 0 && ![...contents].some(isChanged)) return
    const stale = [...this.#nodes.values()].filter(({ id, content }) =>
      isChanged(content?.kind === 'part' ? content.model : id),
    )
    this.#restyle(stale.map(({ id }) => id))
  }

  #place(id: EntityId) {
    const { scene } = this.#looks
    const placement = scene.value('placements', id)
    const content = scene.value('contents', id)
    if (!placement || !content) return

    const node = this.#nodeAt(id, placement)
    this.#composeMatrix(node)
    node.isHidden = Boolean(node.parent?.isHidden || scene.value('hidden', id))

    if (content !== node.content) {
      this.#retire(node.look)
      node.content = content
      node.look = this.#looks.create(id, content, node.matrix)
    }
    node.look.onMove?.()
    if (node.isHidden) this.#withdraw(node)
    else this.#show(node, content)
    for (const child of scene.childrenOf(id)) this.#place(child)
  }

  /** All that the frame of a drag asks for. */
  #move(node: Node | undefined) {
    if (!node) return
    this.#composeMatrix(node)
    node.look.onMove?.()
    if (node.seats) {
      this.crowd.move(node.seats)
      this.#index.put(node.id, node.look)
    }
    for (const child of node.children ?? []) this.#move(child)
  }

  #composeMatrix({ id, matrix, parent, pose: committed }: Node) {
    const pose = (this.#looks.scene === this.#room.scene && this.drags.poseOf(id)) || committed
    matrix.compose(position.fromArray(pose.position), rotation.fromArray(pose.rotation), scale.fromArray(pose.scale))
    if (parent) matrix.premultiply(parent.matrix)
  }

  #show(node: Node, content: Content) {
    const { id, look, matrix } = node
    node.seats = this.crowd.put(look)
    this.#index.put(id, look)
    this.fixtures.put(id, look.fixture ?? content, matrix)
  }

  #withdraw(node: Node) {
    node.seats = undefined
    this.crowd.delete(node.look)
    this.#index.delete(node.id)
    this.fixtures.delete(node.id)
  }

  #nodeAt(id: EntityId, placement: Placement): Node {
    const node: Node = this.#nodes.get(id) ?? {
      id,
      matrix: new Matrix4(),
      pose: placement,
      look: NO_LOOK,
      isHidden: false,
    }
    const parent = placement.parent === null ? undefined : this.#nodes.get(placement.parent)
    node.pose = placement
    this.#nodes.set(id, node)
    if (parent === node.parent) return node
    node.parent?.children?.delete(node)
    if (parent) parent.children = (parent.children ?? new Set()).add(node)
    node.parent = parent
    return node
  }

  #remove(node: Node | undefined) {
    if (!node) return
    for (const child of node.children ?? []) this.#remove(child)
    node.parent?.children?.delete(node)
    this.#nodes.delete(node.id)
    this.#withdraw(node)
    this.#retire(node.look)
  }

  #retire(look: Look) {
    if (look === NO_LOOK) return
    this.crowd.delete(look)
    this.#retired.push(look)
  }
}
