import type { Pose } from '@manyhands/gizmo-core'
import type { EntityId, Shape } from '@manyhands/protocol'
import { followersOf, isSameJson, type PartFollower, type Scene, shapeOf } from '@manyhands/scene'

/** The pose is only lent. A shape that is being resized comes with its new measures. */
export type DragVisitor = (pose: Pose, id: EntityId, shape?: Shape) => void

const POSE_FIELDS = ['position', 'rotation', 'scale'] as const

/** A drag in a prefab, as it shows in the other instances. Each screen works that out, so no frame carries it. */
export class Echoes {
  /** The dragged entities, and then those that follow them. */
  readonly all: readonly EntityId[]
  readonly #scene: Scene
  readonly #followers: Map<EntityId, PartFollower[]>
  readonly #ids: ReadonlySet<EntityId>

  constructor(scene: Scene, ids: readonly EntityId[], parts: readonly string[]) {
    const othersOf = (id: EntityId, at: number) => followersOf(scene, parts[at] ?? '').filter((each) => each.id !== id)
    this.#scene = scene
    this.#followers = new Map(ids.map((id, at) => [id, othersOf(id, at)]))
    this.#ids = new Set([...ids, ...[...this.#followers.values()].flat().map(({ id }) => id)])
    this.all = [...this.#ids]
  }

  has(id: EntityId) {
    return this.#ids.has(id)
  }

  /** Visits a dragged entity, and then each follower with the fields that the drag changes and it does not override. */
  visit(pose: Pose, id: EntityId, shape: Shape | undefined, visit: DragVisitor) {
    visit(pose, id, shape)
    const start = this.#scene.value('placements', id)
    const changed = POSE_FIELDS.filter((field) => !isSameJson(pose[field], start?.[field]))
    for (const { id: other, follows } of this.#followers.get(id) ?? []) {
      const own = this.#scene.value('placements', other)
      if (!own) continue
      const taken = changed.filter((field) => follows('placements', field)).map((field) => [field, pose[field]])
      const resized =
        shape && follows('shapes', 'size') ? { ...shapeOf(this.#scene, other), size: shape.size } : undefined
      visit({ ...own, ...Object.fromEntries(taken) }, other, resized)
    }
  }
}
