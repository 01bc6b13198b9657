import { setComponent } from '@manyhands/scene'
import { useRef } from 'react'
import { MathUtils, Plane, Vector3 } from 'three'
import { useStore } from 'zustand'
import { canEdit, type Editor } from '../../kernel/editor.ts'
import { previewEdit, report } from '../../kernel/edits.ts'
import { hasTravelled } from '../../kernel/pointer-tools.ts'
import { preferences } from '../../kernel/preferences.ts'
import { useDraw, useEditor, useWatch } from '../../kernel/use-editor.ts'
import { placeAt } from '../../render/viewport/project.ts'
import { USUAL_MARKER } from '../../render/world/markers.ts'
import { toThreeRay } from '../../render/world/raycast.ts'
import { describeKeys } from '../../ui/keys.ts'
import { lengthText } from './marks.tsx'
import type { NearbyMarkers } from './nearby.ts'
import { originOf, type Radius, radiiOf } from './places.ts'

const TOOL = 'dragging a radius'
const MOST_HANDLES = 8
/** The handle of a small radius stays clear of the gizmo's middle. */
const NEAREST_PX = 28
const FINE_STEP = 0.1

/** A handle on each radius of the selection. */
export function RadiusHandles({ nearby }: { nearby: NearbyMarkers }) {
  const { world } = useEditor()
  const marked = useStore(nearby.store)
  const isOn = useWatch(['state', 'status', 'tool'], (editor) => {
    const { isIdle, current } = editor.tools
    return canEdit(editor) && (isIdle || current.name === TOOL)
  })
  const read = () => marked.filter(({ isSelected }) => isSelected).flatMap((each) => radiiOf(world, each))
  useWatch(['scene'], () => read().flatMap(({ field, metres }) => [field, metres]))
  const radii = read()
  if (!isOn || radii.length > MOST_HANDLES) return null
  return radii.map((radius) => <Handle key={`${radius.id} ${radius.type.name} ${radius.field.id}`} radius={radius} />)
}

/** To the left, where neither an arm of the gizmo nor a label usually is. */
const outward = ({ viewport }: Editor) => new Vector3(-1, 0, 0).applyQuaternion(viewport.rig.camera.quaternion)

function Handle({ radius }: { radius: Radius }) {
  const editor = useEditor()
  const { world, viewport } = editor
  const { id, type, field, metres } = radius
  const handle = useRef<HTMLButtonElement>(null)
  useDraw((view) => {
    const origin = originOf(world, id)
    const least = NEAREST_PX * viewport.metresPerPixelAt(origin?.distanceTo(viewport.rig.position) ?? 0)
    placeAt(handle.current, view, origin?.addScaledVector(outward(editor), Math.max(metres, least)))
  })
  return (
    <button
      ref={handle}
      type="button"
      className="pinned-mark radius-handle"
      style={{ color: type.color ?? USUAL_MARKER.color }}
      title="Drag to change it"
      tabIndex={-1}
      onPointerDown={({ button, nativeEvent }) => button === 0 && drag(editor, radius, nativeEvent)}
    >
      <span className="marker-label">{`${field.name} ${lengthText(metres)}`}</span>
    </button>
  )
}

function drag(editor: Editor, { id, type, field, metres }: Radius, press: PointerEvent) {
  const { world, viewport, tools } = editor
  const [origin, direction] = [originOf(world, id), outward(editor)]
  if (!origin || !tools.isIdle) return
  const facing = new Plane().setFromNormalAndCoplanarPoint(viewport.rig.camera.getWorldDirection(new Vector3()), origin)
  const reach = (event: PointerEvent) =>
    toThreeRay(viewport.rayAt(event)).intersectPlane(facing, new Vector3())?.sub(origin).dot(direction) ?? 0
  const [grabbedAt, preview] = [reach(press), previewEdit(editor)]
  let hasMoved = false

  function follow(event: PointerEvent) {
    hasMoved ||= hasTravelled(press, event)
    if (!hasMoved) return
    const { snaps, moveStep } = preferences.getState()
    const fine = snaps === (event.ctrlKey || event.metaKey) ? FINE_STEP : moveStep
    const step = field.type === 'int' ? 1 : fine
    const stepped = Number((Math.round((metres + reach(event) - grabbedAt) / step) * step).toFixed(6))
    const value = MathUtils.clamp(stepped, field.min ?? 0, field.max ?? Infinity)
    preview.show(setComponent(id, type.name, { [field.name]: value }))
  }

  tools.enter({
    name: TOOL,
    hints: { [describeKeys('Mod')]: 'snap', Esc: 'cancel' },
    isExclusive: true,
    showsHandles: false,
    pointerId: press.pointerId,
    cursor: () => 'ew-resize',
    onMove: follow,
    onRelease() {
      if (hasMoved) report(preview.commit())
      tools.rest()
      viewport.focus()
    },
    onKey: ({ key }) => key === 'Escape' && tools.rest(),
    onInterrupt: tools.rest,
    onExit: preview.cancel,
  })
}
