import { type EntityId, edgesOf, unitOutline, type Vec2 } from '@manyhands/protocol'
import { outlineOf, setOutline, sizeOf } from '@manyhands/scene'
import { type PointerEvent as ReactPointerEvent, useRef } from 'react'
import { Matrix4, Plane, Vector3 } from 'three'
import { useStore } from 'zustand'
import type { Editor } from '../../kernel/editor.ts'
import { report, runEdit } from '../../kernel/edits.ts'
import { hasTravelled } from '../../kernel/pointer-tools.ts'
import { useDraw, useEditor, useWatch } from '../../kernel/use-editor.ts'
import { placeAt, type Segment } from '../../render/viewport/project.ts'
import { toThreeRay } from '../../render/world/raycast.ts'
import { gizmoSettings } from '../gizmo/gizmo-settings.ts'
import { useRedraw } from '../inspector/use-redraw.ts'
import { OFF_GRID } from './drawing-tool.ts'
import { neat, snapped, stepFor } from './sheet.ts'
import { soleShape } from './size-marks.tsx'
import { startSketch } from './sketch.ts'

/** A prism's corners in metres in its own space, and the height of its top. */
function topOf({ world }: Editor, id: EntityId) {
  const shape = world.shapeOf(id) ?? {}
  const [width, height, depth] = sizeOf(shape)
  const corners = unitOutline(outlineOf(shape)).map(([x, z]): Vec2 => [neat(x * width), neat(z * depth)])
  return { corners, y: height / 2 }
}

const solePrism = (editor: Editor) => {
  const id = editor.tools.current.isDrag ? undefined : soleShape(editor)
  return id !== undefined && editor.room.scene.value('contents', id)?.kind === 'prism' ? id : undefined
}

/** A handle on each corner of the selected prism, and one on each edge that pulls out a new corner. */
export function CornerHandles() {
  const id = useWatch(['state', 'scene', 'tool', 'status', 'drags'], solePrism)
  // There they would cover the resize handles.
  const isResizing = useStore(gizmoSettings, ({ mode }) => mode === 'bounds')
  return id === undefined || isResizing ? null : <Handles id={id} />
}

function Handles({ id }: { id: EntityId }) {
  const editor = useEditor()
  useRedraw('change')
  const { corners, y } = topOf(editor, id)
  return edgesOf(corners).flatMap(([from, to], at) => {
    const middle: Vec2 = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]
    const [corner, edge] = [`Corner ${at + 1}`, `New corner after ${at + 1}`]
    return [
      <Handle
        key={corner}
        label={corner}
        id={id}
        local={new Vector3(from[0], y, from[1])}
        onPress={(press) => dragCorner(editor, id, corners, at, press)}
        onRemove={() => report(runEdit(editor, setOutline(id, corners.toSpliced(at, 1))))}
      />,
      <Handle
        key={edge}
        label={edge}
        id={id}
        local={new Vector3(middle[0], y, middle[1])}
        onPress={(press) => dragCorner(editor, id, corners.toSpliced(at + 1, 0, middle), at + 1, press)}
      />,
    ]
  })
}

interface HandleProps {
  label: string
  id: EntityId
  local: Vector3
  onPress(press: PointerEvent): void
  onRemove?(): void
}

function Handle({ label, id, local, onPress, onRemove }: HandleProps) {
  const { world } = useEditor()
  const handle = useRef<HTMLButtonElement>(null)
  useDraw((view) => placeAt(handle.current, view, local.clone().applyMatrix4(world.matrixOf(id) ?? new Matrix4())))
  const press = (event: ReactPointerEvent) => {
    if (event.button !== 0) return
    if (event.altKey) onRemove?.()
    else onPress(event.nativeEvent)
  }
  return (
    <button
      ref={handle}
      type="button"
      className="pinned-mark corner-handle"
      data-new={!onRemove}
      aria-label={label}
      title={onRemove ? 'Drag to move this corner. Alt+click removes it' : 'Drag to add a corner'}
      tabIndex={-1}
      onPointerDown={press}
    />
  )
}

function dragCorner(editor: Editor, id: EntityId, corners: Vec2[], at: number, press: PointerEvent) {
  const { world, viewport, tools } = editor
  const toWorld = world.matrixOf(id)?.clone()
  if (!toWorld || !tools.putAway()) return
  const [toLocal, { y }, sketch] = [toWorld.clone().invert(), topOf(editor, id), startSketch(editor)]
  const top = new Plane(new Vector3(0, 1, 0), -y).applyMatrix4(toWorld)
  const worldOf = ([x, z]: Vec2) => new Vector3(x, y, z).applyMatrix4(toWorld)

  function follow(event: PointerEvent) {
    const point = toThreeRay(viewport.rayAt(event)).intersectPlane(top, new Vector3())
    if (!point) return
    point.fromArray(point.toArray().map((metres) => snapped(metres, stepFor(event))))
    const { x, z } = top.projectPoint(point, new Vector3()).applyMatrix4(toLocal)
    const moved = corners.with(at, [neat(x), neat(z)])
    const lines = edgesOf(moved.map(worldOf)).map((ends): Segment => [...ends])
    const dimensions = [lines.at(at - 1), lines[at]].flatMap((ends) => (ends ? { ends } : []))
    sketch.show(setOutline(id, moved), { lines, dimensions })
  }

  tools.enter({
    name: 'moving a corner',
    hints: { ...OFF_GRID, Esc: 'cancel' },
    isExclusive: true,
    showsHandles: false,
    pointerId: press.pointerId,
    cursor: () => 'grabbing',
    onMove: (event) => hasTravelled(press, event) && follow(event),
    onRelease() {
      sketch.commit()
      tools.rest()
    },
    onKey: ({ key }) => key === 'Escape' && tools.rest(),
    onInterrupt: tools.rest,
    onExit: sketch.cancel,
  })
}
