import type { Delta, Pose, Quat, Vec3 } from '@manyhands/gizmo-core'
import type { EntityId } from '@manyhands/protocol'
import type { ActiveDrag, DragVisitor, LiveRoom } from '@manyhands/sdk/internal'
import { MathUtils, Quaternion } from 'three'

/** After a longer gap the hand was at rest, and gliding for all of it would only lag. */
const LONGEST_GLIDE_MS = 120
const FRAME_MS = 1000 / 60

type Poses = ReadonlyMap<EntityId, Pose>

interface Glide {
  from: Delta
  to: Delta
  shown: Delta
  startMs: number
  durationMs: number
}

/**
 * Fills the gaps between the frames of others' drags. Each frame is reached in the time that it took to follow the
 * one before, so frames that keep up with the display are shown at once.
 */
export class SmoothDrags {
  readonly #room: LiveRoom
  readonly #glides = new WeakMap<ActiveDrag, Glide>()
  /** The drags that are between two frames, and their poses there once those have been asked for. */
  #gliding = new Map<ActiveDrag, Poses | undefined>()

  constructor(room: LiveRoom) {
    this.#room = room
  }

  /** Undefined as soon as the drag is over, so that a commit shows at once. */
  poseOf(id: EntityId): Pose | undefined {
    const drag = this.#room.dragOf(id)
    if (!drag || !this.#gliding.has(drag)) return drag?.poseOf(id)
    const poses = this.#gliding.get(drag) ?? drag.posesAt(this.deltaOf(drag))
    this.#gliding.set(drag, poses)
    return poses.get(id)
  }

  /** Visits the poses of the drag whose `moved` is this very array. Returns false if that drag has ended. */
  visitPoses(ids: readonly EntityId[], visit: DragVisitor): boolean {
    const drag = this.#room.dragOf(ids[0] ?? '')
    if (drag?.moved !== ids) return false
    drag.visitPosesAt(this.#gliding.has(drag) ? this.deltaOf(drag) : drag.delta, visit)
    return true
  }

  deltaOf(drag: ActiveDrag): Delta {
    return this.#glides.get(drag)?.shown ?? drag.delta
  }

  /** Gives the drags that have moved on. */
  advance(nowMs: number): ActiveDrag[] {
    const before = this.#gliding
    this.#gliding = new Map()
    for (const drag of this.#room.drags) {
      const glide = this.#glideOf(drag, nowMs)
      const progress = (nowMs - glide.startMs + FRAME_MS * 1.25) / glide.durationMs
      glide.shown = progress < 1 ? between(glide.from, glide.to, progress) : glide.to
      if (glide.shown !== glide.to) this.#gliding.set(drag, undefined)
    }
    return [...before.keys(), ...this.#gliding.keys()]
  }

  #glideOf(drag: ActiveDrag, nowMs: number): Glide {
    const last = this.#glides.get(drag)
    if (last?.to === drag.delta) return last
    const from = last?.shown ?? drag.delta
    const durationMs = last ? Math.min(nowMs - last.startMs, LONGEST_GLIDE_MS) : 0
    const glide = { from, to: drag.delta, shown: from, startMs: nowMs, durationMs }
    this.#glides.set(drag, glide)
    return glide
  }
}

function between(from: Delta, to: Delta, progress: number): Delta {
  if ('field' in to) return { ...to, offset: MathUtils.lerp('field' in from ? from.offset : 0, to.offset, progress) }
  if ('field' in from) return to
  const mix = (a: Vec3, b: Vec3) => a.map((value, axis) => MathUtils.lerp(value, b[axis] ?? 0, progress)) as Vec3
  const turn = ({ rotation }: { rotation?: Quat }) => new Quaternion(...(rotation ?? []))
  // An identity delta has no pivot, so the other frame's is used.
  return {
    ...from,
    ...to,
    translation: mix(from.translation ?? [0, 0, 0], to.translation ?? [0, 0, 0]),
    rotation: (from.rotation ?? to.rotation) && turn(from).slerp(turn(to), progress).toArray(),
    scale: (from.scale ?? to.scale) && mix(from.scale ?? [1, 1, 1], to.scale ?? [1, 1, 1]),
  }
}
