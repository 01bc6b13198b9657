import { BoxGeometry, Color, type Matrix4, Mesh, MeshBasicMaterial } from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { fullRangeOf, Instance } from '../batching/instance.ts'
import { attachedTo, type Renderable } from '../batching/renderable.ts'
import { tintable } from '../batching/tint.ts'

const BAR_M = 0.02
const SIDES = [(BAR_M - 1) / 2, (1 - BAR_M) / 2]

/** The twelve edges of a metre cube that stands on the ground. They are bars and not lines, so that they are batched. */
const EDGES = mergeGeometries(
  SIDES.flatMap((a) =>
    SIDES.flatMap((b) => [
      new BoxGeometry(1, BAR_M, BAR_M).translate(0, a, b),
      new BoxGeometry(BAR_M, 1, BAR_M).translate(a, 0, b),
      new BoxGeometry(BAR_M, BAR_M, 1).translate(a, b, 0),
    ]),
  ),
)
  .translate(0, 0.5, 0)
  .toNonIndexed()

const frame = { geometry: EDGES, range: fullRangeOf(EDGES), material: tintable(new MeshBasicMaterial()).value }
const FRAMES = { loading: { ...frame, color: new Color('#9aa1b1') }, failed: { ...frame, color: new Color('#ff8585') } }

const RED_BOX = new Mesh(
  new BoxGeometry().translate(0, 0.5, 0),
  new MeshBasicMaterial({ color: '#ff3b3b', transparent: true, opacity: 0.4 }),
)

/** What stands where a model is, while it cannot be drawn. */
export const placeholder = (phase: keyof typeof FRAMES, matrix: Matrix4): Omit<Renderable, 'dispose'> => ({
  instances: [new Instance(FRAMES[phase], matrix)],
  objects: phase === 'failed' ? [attachedTo(matrix, RED_BOX.clone())] : [],
})
