import { applyDelta, type Delta, type DragCue, type Mat4, type Pose, type Target } from '@manyhands/gizmo-core'
import { visitPoses } from '@manyhands/gizmo-core/math'
import type { Change, EntityId, Holder, Placement } from '@manyhands/protocol'
import { draftOf, isResize, type Lock, resized, type Scene, shapeOf, worldMatrix, writeResized } from '@manyhands/scene'
import { type DragVisitor, Echoes } from './echoes.ts'

export type { DragVisitor }

/** What lets a watcher draw the holder's handle and readout. */
export interface DragFeedback {
  cue?: DragCue
  amount?: number
}

/** One drag, mine or another's: the poses that it began from, and how far it has come. */
export class ActiveDrag implements Lock {
  readonly ids: readonly EntityId[]
  readonly parts: readonly string[] | undefined
  readonly holder: Holder
  /** All that it moves: its own entities first and, in a prefab, those of the other instances. */
  moved: readonly EntityId[]
  delta: Delta = {}
  feedback: DragFeedback = {}
  #scene: Scene | undefined
  #starts = new Map<EntityId, Placement>()
  #targets: Target[] = []
  /** Worked out when first asked for: frames may come faster than anyone looks. */
  #poses: Map<EntityId, Pose> | undefined

  #echoes: Echoes | undefined

  constructor(ids: readonly EntityId[], holder: Holder, parts?: readonly string[]) {
    this.ids = ids
    this.moved = ids
    this.parts = parts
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
    this.#echoes = this.parts && new Echoes(scene, this.ids, this.parts)
    this.moved = this.#echoes?.all ?? this.ids
  }

  /** Whether it moves the entity without holding it, as it does in every instance of a prefab. */
  echoesIn(id: EntityId) {
    return this.#echoes?.has(id) ?? false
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
    for (const [id, pose] of this.#echoes ? [...poses] : [])
      this.#echoes?.visit(pose, id, undefined, (echo, at) => poses.set(at, echo))
    return poses
  }

  visitPosesAt(delta: Delta, visitEach: DragVisitor) {
    const echoes = this.#echoes
    const visit: DragVisitor = echoes ? (pose, id, shape) => echoes.visit(pose, id, shape, visitEach) : visitEach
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
