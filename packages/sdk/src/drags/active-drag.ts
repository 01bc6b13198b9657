import { applyDelta, type Delta, type DragCue, type Mat4, type Pose, type Target } from '@manyhands/gizmo-core'
import { visitPoses } from '@manyhands/gizmo-core/math'
import type { Change, EntityId, Holder, Placement, Shape } from '@manyhands/protocol'
import { draftOf, isResize, type Lock, resized, type Scene, shapeOf, worldMatrix, writeResized } from '@manyhands/scene'

/** What lets a watcher draw the holder's handle and readout. */
export interface DragFeedback {
  cue?: DragCue
  amount?: number
}

/** The pose is only lent. A shape that is being resized comes with its new measures. */
export type DragVisitor = (pose: Pose, id: EntityId, shape?: Shape) => void

/** One drag, mine or another's: the poses that it began from, and how far it has come. */
export class ActiveDrag implements Lock {
  readonly ids: readonly EntityId[]
  readonly holder: Holder
  delta: Delta = {}
  feedback: DragFeedback = {}
  #scene: Scene | undefined
  #starts = new Map<EntityId, Placement>()
  #targets: Target[] = []
  /** Worked out when first asked for: frames may come faster than anyone looks. */
  #poses: Map<EntityId, Pose> | undefined

  constructor(ids: readonly EntityId[], holder: Holder) {
    this.ids = ids
    this.holder = holder
  }

  /** Takes the committed poses as its start, but for those that `coming` knows are about to change. */
  startFrom(scene: Scene, coming: (id: EntityId) => Pose | undefined = () => undefined) {
    const parentWorlds = new Map<EntityId | null, Mat4>()
    this.#scene = scene
    this.#starts = new Map()
    this.#targets = []
    this.#poses = undefined
    for (const id of this.ids) {
      const start = scene.value('placements', id)
      if (!start) continue
      const parentWorld = parentWorlds.get(start.parent) ?? worldMatrix(scene, start.parent)
      parentWorlds.set(start.parent, parentWorld)
      this.#starts.set(id, start)
      this.#targets.push({ id, parentWorld, pose: coming(id) ?? start })
    }
  }

  moveTo(delta: Delta, feedback: DragFeedback) {
    this.delta = delta
    this.feedback = feedback
    this.#poses = undefined
  }

  poseOf(id: EntityId): Pose | undefined {
    this.#poses ??= this.posesAt(this.delta)
    return this.#poses.get(id)
  }

  posesAt(delta: Delta): Map<EntityId, Pose> {
    const poses = applyDelta(this.#targets, delta)
    if (isResize(delta)) for (const [id, pose] of poses) poses.set(id, this.#resized(id, pose)?.pose ?? pose)
    return poses
  }

  visitPosesAt(delta: Delta, visit: DragVisitor) {
    if (!isResize(delta)) return visitPoses(this.#targets, delta, visit)
    visitPoses(this.#targets, delta, (scaled, id) => {
      const { pose = scaled, shape } = this.#resized(id, scaled) ?? {}
      visit(pose, id, shape)
    })
  }

  /** What committing now would write. */
  changes(): Change[] {
    if (this.#scene && isResize(this.delta)) {
      const draft = draftOf(this.#scene.withoutPreviews, [])
      for (const [id, pose] of applyDelta(this.#targets, this.delta)) writeResized(draft, id, pose)
      return draft.changes
    }
    return [...this.#starts].map(([id, before]) => ({
      map: 'placements' as const,
      id,
      before,
      after: { ...before, ...this.poseOf(id) },
    }))
  }

  #resized(id: EntityId, scaled: Pose) {
    const [start, shape] = [this.#starts.get(id), this.#scene && shapeOf(this.#scene, id)]
    return start && shape && resized(shape, start, scaled)
  }
}
