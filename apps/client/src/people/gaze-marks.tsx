import type { Holder } from '@manyhands/protocol'
import { MousePointer2, Video } from 'lucide-react'
import { type CSSProperties, useRef, useState } from 'react'
import { Matrix4, Object3D } from 'three'
import { shallow } from 'zustand/shallow'
import { useEditor, useWatch } from '../editor/use-editor.ts'
import { pin, trace } from '../overlay/project.ts'
import { useDraw } from '../overlay/use-draw.ts'
import { frustum, placed } from '../overlay/wires.ts'
import { EasedPoint } from './eased-point.ts'
import './gaze-marks.css'

/** More than this are only clutter. */
const MOST_SHOWN = 24
const FRUSTUM = { fovDeg: 36, sizePx: 46 }
/** In camera distances. Nearer than this, their camera would be in my face. */
const NEAREST = 0.15

/** Everyone else's camera and pointer. */
export function GazeMarks() {
  const others = useWatch(({ room }) => room.people.others.slice(0, MOST_SHOWN))
  return others.map(({ id, name, color }) => <GazeMark key={id} person={id} name={name} color={color} />)
}

function GazeMark({ person, name, color }: Holder & { person: number }) {
  const { room, viewport } = useEditor()
  const isFollowed = useWatch(({ state }) => shallow(state.getState().ride, { person }))
  const [eased] = useState(() => ({ position: new EasedPoint(), target: new EasedPoint(), pointer: new EasedPoint() }))
  const wires = useRef<SVGPathElement>(null)
  const cameraTag = useRef<HTMLDivElement>(null)
  const pointerTag = useRef<HTMLDivElement>(null)

  useDraw((view) => {
    const { rig } = viewport
    const gaze = room.gazes.of(person)
    const nowMs = performance.now()
    const position = eased.position.follow(gaze?.position, nowMs)
    const target = eased.target.follow(gaze?.target, nowMs)
    pin(pointerTag.current, view, eased.pointer.follow(gaze?.pointer, nowMs))
    if (Object.values(eased).some((point) => point.isMoving(nowMs))) viewport.invalidateOverlay()

    const isShown = position && target && !isFollowed && position.distanceTo(rig.position) > rig.distance * NEAREST
    pin(cameraTag.current, view, isShown ? position : undefined)
    if (!isShown) return trace(wires.current, view, [])
    const size = FRUSTUM.sizePx * viewport.metresPerPixelAt(position.distanceTo(rig.position))
    const matrix = new Matrix4().lookAt(position, target, Object3D.DEFAULT_UP).setPosition(position)
    trace(wires.current, view, placed(frustum(FRUSTUM.fovDeg, size), matrix))
  })

  return (
    <div className="gaze" style={{ '--person': color } as CSSProperties}>
      <svg className="wires" aria-hidden="true">
        <path ref={wires} />
      </svg>
      <div ref={cameraTag} className="pinned-mark gaze-camera">
        <b>
          <Video />
          <span className="truncated">{name}</span>
        </b>
      </div>
      <div ref={pointerTag} className="pinned-mark gaze-pointer">
        <MousePointer2 />
        <b>
          <span className="truncated">{name}</span>
        </b>
      </div>
    </div>
  )
}
