import type { Pose } from '@manyhands/gizmo-core'
import type { Content, EntityId } from '@manyhands/protocol'
import { Matrix4, Quaternion, Vector3 } from 'three'
import type { Seat } from '../crowd/batch.ts'
import { NO_LOOK } from './look.ts'

const position = new Vector3()
const rotation = new Quaternion()
const scale = new Vector3()

/** One entity, as it is on screen. */
export class Node {
  readonly id: EntityId
  /** Into the world. */
  readonly matrix = new Matrix4()
  parent: Node | undefined
  /** Most have none, and an empty set is not small. */
  children: Set<Node> | undefined
  committed: Pose
  /** A drag has it somewhere else. */
  isDragged = false
  /** What its look was made from. */
  content: Content | undefined
  look = NO_LOOK
  /** Its look's places in the crowd, while that is shown. */
  seats: Seat[] | undefined
  /** By itself, or with an ancestor. */
  isHidden = false
  /** The spatial index has yet to learn where it is. */
  isUnfiled = false

  constructor(id: EntityId, committed: Pose) {
    this.id = id
    this.committed = committed
  }

  hangFrom(parent: Node | undefined) {
    if (parent === this.parent) return
    this.parent?.children?.delete(this)
    if (parent) parent.children = (parent.children ?? new Set()).add(this)
    this.parent = parent
  }

  /** Its parent's must be up to date. */
  updateMatrix(dragged: Pose | undefined) {
    const pose = dragged ?? this.committed
    this.isDragged = dragged !== undefined
    this.matrix.compose(
      position.fromArray(pose.position),
      rotation.fromArray(pose.rotation),
      scale.fromArray(pose.scale),
    )
    if (this.parent) this.matrix.premultiply(this.parent.matrix)
  }
}
