import type { Handle, View } from '@manyhands/gizmo-core'
import { Matrix4, Object3D, PerspectiveCamera, Scene } from 'three'
import { TransformControls } from 'three/examples/jsm/controls/TransformControls.js'
import { builtGizmo } from './support/built.ts'
import { median, type Suite } from './support/report.ts'

const { Gizmo, screenToRay, worldToScreen } = builtGizmo

const [WIDTH, HEIGHT] = [1280, 720]
type Pixel = readonly [x: number, y: number]

const MODES = [
  { mode: 'move', theirs: 'translate', handle: 'move-x', hoverFactor: 1 },
  { mode: 'rotate', theirs: 'rotate', handle: 'rotate-y', hoverFactor: 10 },
  { mode: 'scale', theirs: 'scale', handle: 'scale-x', hoverFactor: 1 },
] as const satisfies { mode: string; theirs: string; handle: Handle; hoverFactor: number }[]

/** Both gizmos turn a pixel into a ray themselves, so that is counted for both. */
function microsecondsEach(pixels: readonly Pixel[], rounds: number, act: (pixel: Pixel) => void) {
  const times = Array.from({ length: rounds }, () => {
    const startMs = performance.now()
    for (const pixel of pixels) act(pixel)
    return (1000 * (performance.now() - startMs)) / pixels.length
  })
  return median(times)
}

export const gizmo: Suite = async function* (size) {
  const rounds = size(51, 1)
  const camera = new PerspectiveCamera(50, WIDTH / HEIGHT, 0.1, 1_000)
  camera.position.set(4, 3, 6)
  camera.lookAt(0, 0, 0)
  camera.updateMatrixWorld()
  const view: View = {
    viewMatrix: camera.matrixWorldInverse.toArray(),
    projectionMatrix: camera.projectionMatrix.toArray(),
    width: WIDTH,
    height: HEIGHT,
  }
  // A grid over both gizmos and a little beyond.
  const pixels = Array.from(
    { length: 900 },
    (_, at): Pixel => [WIDTH / 2 - 120 + 8 * (at % 30), HEIGHT / 2 - 120 + 8 * Math.floor(at / 30)],
  )
  const pointer = ([x, y]: Pixel, button = 0) =>
    ({ x: (2 * x) / WIDTH - 1, y: 1 - (2 * y) / HEIGHT, button }) as PointerEvent

  for (const { mode, theirs, handle, hoverFactor } of MODES) {
    const ours = new Gizmo()
    ours.configure({ mode })
    ours.setView(view)
    ours.setTargets([
      {
        id: 'crate',
        parentWorld: new Matrix4().toArray(),
        pose: { position: [0, 0, 0], rotation: [0, 0, 0, 1], scale: [1, 1, 1] },
      },
    ])
    const [controls, crate] = [new TransformControls(camera), new Object3D()]
    controls.attach(crate).setMode(theirs)
    new Scene().add(crate, controls.getHelper()).updateMatrixWorld()
    const compare = (
      work: string,
      factor: number,
      ourAct: (pixel: Pixel) => void,
      theirAct: (pixel: Pixel) => void,
    ) => {
      const [mine, other] = [microsecondsEach(pixels, rounds, ourAct), microsecondsEach(pixels, rounds, theirAct)]
      const target = { text: factor > 1 ? `${factor}× as fast` : 'faster', met: factor * mine < other }
      return { work: `Gizmo ${work}, ${mode}`, unit: 'µs', ours: mine, others: { TransformControls: other }, target }
    }

    yield compare(
      'hover',
      hoverFactor,
      ([x, y]) => ours.hover(screenToRay(view, x, y)),
      (pixel) => controls.pointerHover(pointer(pixel)),
    )

    const [x = 0, y = 0] = worldToScreen(view, ours.handlePoint(handle) ?? [0, 0, 0]) ?? []
    controls.axis = handle.endsWith('x') ? 'X' : 'Y'
    controls.pointerDown(pointer([x, y]))
    if (ours.begin(screenToRay(view, x, y)) !== handle || !controls.dragging) throw new Error(`No ${mode} drag began.`)
    yield compare(
      'drag update',
      1,
      ([x, y]) => ours.update(screenToRay(view, x, y))?.poses,
      (pixel) => controls.pointerMove(pointer(pixel, -1)),
    )
  }
}
