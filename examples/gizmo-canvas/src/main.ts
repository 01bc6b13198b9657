import { Gizmo, type Mode, type Pose, screenToRay, type Target } from 'manyhands/gizmo'
import { paint } from './paint.ts'
import { viewFor } from './view.ts'

const MODE_BY_KEY: Record<string, Mode> = { w: 'move', e: 'rotate', r: 'scale', t: 'all', b: 'bounds' }

const canvas = document.querySelector('canvas') as HTMLCanvasElement
const crate: Target = {
  id: 'crate',
  parentWorld: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1],
  pose: { position: [0, 0.5, 0], rotation: [0, 0, 0, 1], scale: [1, 1, 1] },
  bounds: { min: [-0.5, -0.5, -0.5], max: [0.5, 0.5, 0.5] },
}
const gizmo = new Gizmo()
gizmo.configure({ space: 'local', snap: { move: 0.5, rotateDeg: 15, scale: 0.25, enabled: false } })

const currentView = () => viewFor(canvas.clientWidth, canvas.clientHeight)
const rayOf = (event: PointerEvent) => screenToRay(currentView(), event.offsetX, event.offsetY)

/** Takes the poses that a gizmo call returned, if it returned any, and draws the frame. */
function show(poses?: Map<string, Pose> | null): void {
  crate.pose = poses?.get(crate.id) ?? crate.pose
  const view = currentView()
  gizmo.setView(view)
  gizmo.setTargets([crate])
  canvas.style.cursor = gizmo.cursor
  paint(canvas, view, crate.pose, gizmo)
}

/** A second finger must neither steer the drag nor end it. */
function onPointer(
  type: `pointer${'down' | 'move' | 'up' | 'cancel' | 'leave'}`,
  listener: (event: PointerEvent) => void,
) {
  canvas.addEventListener(type, (event) => event.isPrimary && listener(event))
}

onPointer('pointerdown', (event) => {
  if (event.button === 0 && gizmo.begin(rayOf(event), event)) canvas.setPointerCapture(event.pointerId)
  show()
})
onPointer('pointermove', (event) => {
  const ray = rayOf(event)
  gizmo.hover(ray, event)
  show(gizmo.update(ray, event)?.poses)
})
onPointer('pointerleave', () => {
  gizmo.hover(null)
  show()
})
onPointer('pointerup', () => show(gizmo.end()))
onPointer('pointercancel', () => show(gizmo.cancel()))

addEventListener('keydown', (event) => {
  const mode = MODE_BY_KEY[event.key]
  if (mode) gizmo.configure({ mode })
  if (event.key === 'Escape') show(gizmo.cancel())
  else if (event.key === 'Enter') show(gizmo.end())
  else show((gizmo.pressKey(event.key, event) ?? gizmo.update(null, event))?.poses)
})
addEventListener('keyup', (event) => show(gizmo.update(null, event)?.poses))
addEventListener('blur', () => show(gizmo.cancel()))
addEventListener('resize', () => show())
show()
