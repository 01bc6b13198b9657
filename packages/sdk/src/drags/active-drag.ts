import { applyDelta, type Delta, type DragCue, type Mat4, type Pose, type Target } from '@manyhands/gizmo-core'
import { type PoseVisitor, visitPoses } from '@manyhands/gizmo-core/math'
import type { EntityId, Holder, Placement } from '@manyhands/protocol'
import { type Lock, type Scene, worldMatrix } from '@manyhands/scene'

/** What lets a watcher draw the holder's handle and readout. */
export interface DragFeedback {
  cue?: DragCue
  amount?: number
}

/** One drag, mine or another's: the poses that it began from, and how far it has come. */
export class ActiveDrag implements Lock {
  readonly ids: readonly EntityId[]
  readonly holder: Holder
  delta: Delta = {}
  feedback: DragFeedback = {}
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
    return applyDelta(this.#targets, delta)
  }

  visitPosesAt(delta: Delta, visit: PoseVisitor) {
    visitPoses(this.#targets, delta, visit)
  }

  /** What committing now would write. */
  changes() {
    return [...this.#starts].map(([id, before]) => ({
      map: 'placements' as const,
      id,
      before,
      after: { ...before, ...this.poseOf(id) },
    }))
  }
}
