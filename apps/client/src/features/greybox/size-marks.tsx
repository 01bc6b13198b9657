import { type Vec3, type View, worldToScreen } from '@manyhands/gizmo-core'
import { formatNumber } from '@manyhands/gizmo-core/numbers'
import type { EntityId } from '@manyhands/protocol'
import { shapeOf, sizeOf } from '@manyhands/scene'
import { useRef } from 'react'
import { Matrix4, Vector2, Vector3 } from 'three'
import { useStore } from 'zustand'
import { canEdit, type Editor } from '../../kernel/editor.ts'
import { reasonOf, runEdit } from '../../kernel/edits.ts'
import { isPinned } from '../../kernel/pins.ts'
import { useDraw, useEditor, useWatch } from '../../kernel/use-editor.ts'
import { boxOfShape } from '../../render/world/bounds.ts'
import { NumberEntry } from '../../ui/number-entry.tsx'
import { gizmoSettings } from '../gizmo/gizmo-settings.ts'
import { useRedraw } from '../inspector/use-redraw.ts'
import { axesOf, resizeOne } from './sizes.ts'

/** How far a label stands off from its edge, and so from the handles. */
const STAND_OFF_PX = 34

/** The one shape that is selected, if I may change it. */
export function soleShape(editor: Editor): EntityId | undefined {
  const { room, state, tools } = editor
  const [id, other] = state.getState().selection
  if (id === undefined || other !== undefined || !canEdit(editor) || tools.current.showsHandles === false)
    return undefined
  return shapeOf(room.scene, id) && !isPinned(editor, id) && !room.blocker(id) ? id : undefined
}

/** Under the resize handles, a shape's dimensions are on its edges, where they can be typed. */
export function SizeMarks() {
  const editor = useEditor()
  const id = useWatch(['state', 'scene', 'tool', 'status', 'drags'], soleShape)
  const isResizing = useStore(gizmoSettings, ({ mode }) => mode === 'bounds')
  if (id === undefined || !isResizing) return null
  return axesOf(editor.room.scene, [id]).map((axis) => <SizeMark key={`${id} ${axis}`} id={id} axis={axis} />)
}

function SizeMark({ id, axis }: { id: EntityId; axis: 0 | 1 | 2 }) {
  const editor = useEditor()
  const label = useRef<HTMLDivElement>(null)
  const read = () => sizeOf(editor.world.shapeOf(id))[axis]
  const metres = read()
  useRedraw('change')
  useRedraw('drag', () => formatNumber(read()) !== formatNumber(metres))
  useDraw((view) => {
    const pixel = placeOf(editor, id, axis, view)
    if (!label.current) return
    label.current.hidden = !pixel
    if (pixel) label.current.style.translate = `${pixel.x.toFixed(1)}px ${pixel.y.toFixed(1)}px`
  })
  return (
    <div ref={label} className="pinned-mark size-mark" data-axis={'xyz'[axis]}>
      <NumberEntry
        label={['Width', 'Height', 'Depth'][axis] as string}
        value={metres}
        quantity="length"
        step={0.1}
        onChange={(value) =>
          reasonOf(
            runEdit(
              editor,
              resizeOne(id, axis, () => value),
            ),
          )
        }
        onKeyDone={() => editor.viewport.focus()}
      />
    </div>
  )
}

/** Beside one of the box's edges along an axis: the lowest on screen, or for the height the rightmost. */
function placeOf({ world }: Editor, id: EntityId, axis: number, view: View): Vector2 | undefined {
  const [matrix = new Matrix4(), box] = [world.matrixOf(id), boxOfShape(world, id)]
  const pixelOf = (signs: number[]) => {
    const local = box?.max.map((half, at) => half * Number(signs[at])) as Vec3 | undefined
    const pixel = local && worldToScreen(view, new Vector3(...local).applyMatrix4(matrix).toArray())
    return pixel ? new Vector2(...pixel) : undefined
  }
  const middle = pixelOf([0, 0, 0])
  const edges = [-1, 1].flatMap((a) => [-1, 1].flatMap((b) => pixelOf([a, b].toSpliced(axis, 0, 0)) ?? []))
  const [edge] = edges.sort((a, b) => (axis === 1 ? b.x - a.x : b.y - a.y))
  return (
    middle &&
    edge?.add(
      edge
        .clone()
        .sub(middle)
        .setLength(STAND_OFF_PX * (axis === 1 ? 1.6 : 1)),
    )
  )
}
