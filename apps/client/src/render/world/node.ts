import type { Pose } from '@manyhands/gizmo-core'
import type { Asset, Content, EntityId, Shape } from '@manyhands/protocol'
import { Matrix4, Quaternion, Vector3 } from 'three'
import type { BatchEntry } from '../batching/batch.ts'
import { NO_RENDERABLE } from '../batching/renderable.ts'
import type { Marker } from './markers.ts'

const position = new Vector3()
const rotation = new Quaternion()
const scale = new Vector3()

/** One entity, as it is on screen. */
export class Node {
  readonly id: EntityId
  /** Local to world. */
  readonly matrix = new Matrix4()
  /** While it is being resized: the matrix that it began with, by which its children stay where they are. */
  restMatrix: Matrix4 | undefined
  parent: Node | undefined
  /** Most have none, and an empty set is not small. */
  children: Set<Node> | undefined
  committed: Pose
  /** Whether its pose is a drag's, and not the committed one. */
  isDragged = false
  /** What its renderable was made from. */
  content: Content | undefined
  shape: Shape | undefined
  /** It is a hole, and is not hidden for everyone. */
  isCutting = false
  /** Set while it is a trigger's volume, or a piece of one. */
  trigger: Marker | undefined
  /** The model that stands for it. */
  marker: Asset | undefined
  renderable = NO_RENDERABLE
  /** Its renderable's entries in the batches, while it is visible. */
  entries: BatchEntry[] | undefined
  /** Whether it or an ancestor is hidden, for everyone or for me. */
  hidesChildren = false
  isHidden = false
  isDimmed = false
  /** The spatial index has yet to learn where it is. */
  isIndexStale = false

  constructor(id: EntityId, committed: Pose) {
    this.id = id
    this.committed = committed
  }

  setParent(parent: Node | undefined) {
    if (parent === this.parent) return
    this.parent?.children?.delete(this)
    if (parent) parent.children = (parent.children ?? new Set()).add(this)
    this.parent = parent
  }

  /** Its parent's must be up to date. */
  updateMatrix(dragged: Pose | undefined, isResized = false) {
    if (isResized) this.updateMatrix(undefined)
    this.restMatrix = isResized ? this.matrix.clone() : undefined
    const pose = dragged ?? this.committed
    this.isDragged = dragged !== undefined
    this.matrix.compose(
      position.fromArray(pose.position),
      rotation.fromArray(pose.rotation),
      scale.fromArray(pose.scale),
    )
    if (this.parent) this.matrix.premultiply(this.parent.restMatrix ?? this.parent.matrix)
  }
}
