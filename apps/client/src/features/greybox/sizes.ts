import type { Vec3 } from '@manyhands/gizmo-core'
import type { EntityId } from '@manyhands/protocol'
import { type Command, type Scene, sizeOf, update } from '@manyhands/scene'

/** The axes along which some shapes have a size. A plane has no height. */
export const axesOf = (scene: Scene, ids: readonly EntityId[]) =>
  ([0, 1, 2] as const).filter((axis) => axis !== 1 || ids.some((id) => scene.value('contents', id)?.kind !== 'plane'))

/** About its middle, and from the size that it has when this runs. */
export const resizeOne = (id: EntityId, axis: number, next: (metres: number) => number): Command => ({
  label: 'Resize',
  apply(draft) {
    const size = sizeOf(draft.value('shapes', id))
    return update(id, { shape: { size: size.with(axis, next(size[axis] as number)) as Vec3 } }).apply(draft)
  },
})
