import { type Pixel, type View, worldToScreen } from '@manyhands/gizmo-core'
import type { EntityId } from '@manyhands/protocol'
import { fullLight } from '@manyhands/scene'
import { Video } from 'lucide-react'
import { useRef } from 'react'
import { Line3, Vector2, Vector3 } from 'three'
import { useStore } from 'zustand'
import type { Editor } from '../../kernel/editor.ts'
import { LIGHT_KINDS } from '../../kernel/kinds.ts'
import type { Picker } from '../../kernel/registries.ts'
import { useDraw, useEditor, useWatch } from '../../kernel/use-editor.ts'
import { placeAt, projectSegments, trace } from '../../render/viewport/project.ts'
import { type LightOrCamera, originOf } from '../../render/world/lights-and-cameras.ts'
import type { NearbyLightsAndCameras } from './nearby.ts'
import { wiresOf } from './wires.ts'
import './icons.css'

export function Icons({ nearby }: { nearby: NearbyLightsAndCameras }) {
  return useStore(nearby.store).map((lightOrCamera) => (
    <EntityIcon key={lightOrCamera.id} lightOrCamera={lightOrCamera} />
  ))
}

function EntityIcon({ lightOrCamera }: { lightOrCamera: LightOrCamera }) {
  const { id, content } = lightOrCamera
  const editor = useEditor()
  const isSelected = useWatch(['state'], ({ state }) => state.getState().selection.has(id))
  const othersColor = useWatch(
    ['people'],
    ({ room }) => room.people.others.find(({ selection }) => selection.includes(id))?.color,
  )
  const icon = useRef<HTMLDivElement>(null)
  const wires = useRef<SVGPathElement>(null)

  useDraw((view) => {
    const isShown = isMarked(editor, lightOrCamera)
    placeAt(icon.current, view, isShown ? originOf(lightOrCamera) : undefined)
    trace(wires.current, view, isShown ? wiresOf(lightOrCamera, isSelected) : [])
  })

  const Icon = content.kind === 'light' ? LIGHT_KINDS[content.type].icon : Video
  const color = content.kind === 'light' ? fullLight(content).color : undefined
  return (
    <div className="entity-icon" data-selected={isSelected} style={{ color: isSelected ? undefined : othersColor }}>
      {(isSelected || content.kind === 'camera') && (
        <svg className="wires" aria-hidden="true">
          <path ref={wires} />
        </svg>
      )}
      <div ref={icon} className="pinned-mark">
        <Icon color={color} />
      </div>
    </div>
  )
}

const ICON_RADIUS_PX = 14
const WIRE_REACH_PX = 4

/** Whether it has an icon at present. One that the view is inside of would only be in the way. */
const isMarked = ({ viewport: { rig } }: Editor, lightOrCamera: LightOrCamera) =>
  originOf(lightOrCamera).distanceTo(rig.camera.position) > 0.05

export function iconPicker(editor: Editor, nearby: NearbyLightsAndCameras): Picker {
  const marked = () => nearby.current().filter((each) => isMarked(editor, each))
  return {
    order: 10,
    entityAt: (pixel) => iconAt(editor.viewport.view, marked(), pixel),
    entitiesWithin(rectangle) {
      const { view } = editor.viewport
      return marked().flatMap((lightOrCamera) => {
        const pixel = worldToScreen(view, originOf(lightOrCamera).toArray())
        return pixel && rectangle.containsPoint(new Vector2(...pixel)) ? lightOrCamera.id : []
      })
    },
  }
}

/** The light or camera whose icon or frustum is at a pixel. */
function iconAt(view: View, marked: readonly LightOrCamera[], pixel: Pixel): EntityId | undefined {
  const flat = ([x, y]: Pixel) => new Vector3(x, y, 0)
  const point = flat(pixel)

  function isOnIcon(lightOrCamera: LightOrCamera) {
    const centre = worldToScreen(view, originOf(lightOrCamera).toArray())
    return centre !== null && flat(centre).distanceTo(point) <= ICON_RADIUS_PX
  }

  const isOnWire = (lightOrCamera: LightOrCamera) =>
    projectSegments(view, wiresOf(lightOrCamera, false)).some(([from, to]) => {
      const nearest = new Line3(flat(from), flat(to)).closestPointToPoint(point, true, new Vector3())
      return nearest.distanceTo(point) <= WIRE_REACH_PX
    })

  // The last is drawn on top.

  return (marked.findLast(isOnIcon) ?? marked.findLast(isOnWire))?.id
}
