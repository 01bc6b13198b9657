import type { Bounds, Pose, Vec3 } from '@manyhands/gizmo-core'
import type { EntityId, Model } from '@manyhands/protocol'
import type { Editor } from '../../kernel/editor.ts'
import { reveal } from '../../kernel/framing.ts'
import { select } from '../../kernel/selection.ts'

const ORIGIN: Vec3 = [0, 0, 0]
const POINT: Bounds = { min: ORIGIN, max: ORIGIN }
/** Between neighbours, as a share of the room that each takes. */
const GAP = 0.2
/** Lifts a flat model clear of what it lies on, with which it would flicker. */
const FLAT_LIFT = 0.01

export const sizeOf = ({ min, max }: Bounds): Vec3 => [max[0] - min[0], max[1] - min[1], max[2] - min[2]]

const middleOfBase = ({ min, max }: Bounds): Vec3 => [(min[0] + max[0]) / 2, min[1], (min[2] + max[2]) / 2]

/** The point of a box's base that it is put down by: under `pivot`, unless that is off to one side. */
export function footOf(bounds: Bounds, [x, , z]: Vec3): Vec3 {
  const { min, max } = bounds
  const isOverBase = min[0] <= x && x <= max[0] && min[2] <= z && z <= max[2]
  return isOverBase ? [x, min[1], z] : middleOfBase(bounds)
}

function poseWithFootAt(bounds: Bounds, foot: Vec3, [x, y, z]: Vec3, scale: number) {
  const lift = bounds !== POINT && sizeOf(bounds)[1] === 0 ? FLAT_LIFT : 0
  const position: Vec3 = [x - foot[0] * scale, y + lift - foot[1] * scale, z - foot[2] * scale]
  return { position, scale: [scale, scale, scale] } satisfies Partial<Pose>
}

/** The pose in which a model stands on a spot. */
export function restingOn(spot: Vec3, model: Pick<Model, 'bounds'>, scale = 1) {
  const bounds = model.bounds ?? POINT
  return poseWithFootAt(bounds, footOf(bounds, ORIGIN), spot, scale)
}

/** Poses for several, side by side in a square around the spot. */
export function restingAround(spot: Vec3, models: readonly Model[]): Partial<Pose>[] {
  if (models.length === 1) return models.map((model) => restingOn(spot, model))
  const boxes = models.map(({ bounds }) => bounds ?? POINT)
  const pitch = Math.max(...boxes.map(sizeOf).flatMap(([width, , depth]) => [width, depth])) * (1 + GAP)
  const columns = Math.ceil(Math.sqrt(models.length))
  const rows = Math.ceil(models.length / columns)
  return boxes.map((bounds, at) => {
    const x = spot[0] + ((at % columns) - (columns - 1) / 2) * pitch
    const z = spot[2] + (Math.floor(at / columns) - (rows - 1) / 2) * pitch
    return poseWithFootAt(bounds, middleOfBase(bounds), [x, spot[1], z], 1)
  })
}

/** Selects what has just been placed and brings it into view, once it has loaded, unless a gesture is under way. */
export async function showPlaced(editor: Editor, ids: readonly EntityId[]) {
  // Updating the world starts loading the models.
  editor.world.catchUp()
  await editor.models.settled()
  const alive = ids.filter((id) => editor.room.scene.get(id))
  if (alive.length === 0 || !editor.tools.isIdle) return
  select(editor, alive)
  reveal(editor, alive)
}
