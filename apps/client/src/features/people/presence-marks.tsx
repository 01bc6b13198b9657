import type { Holder } from '@manyhands/protocol'
import { MousePointer2, Video } from 'lucide-react'
import { type CSSProperties, useRef, useState } from 'react'
import { Matrix4, Object3D } from 'three'
import { useDraw, useEditor, useWatch } from '../../kernel/use-editor.ts'
import { placeAt, trace } from '../../render/viewport/project.ts'
import { frustum, placed } from '../../render/viewport/wires.ts'
import { PersonName } from '../../ui/avatar.tsx'
import { useIsFollowing } from '../camera-follow/follow.ts'
import { EasedPoint } from './eased-point.ts'
import './presence-marks.css'

/** More than this are only clutter. */
const MOST_SHOWN = 24
const FRUSTUM = { fovDeg: 36, sizePx: 46 }
/** In camera distances. Nearer than this, their camera would be in my face. */
const NEAREST = 0.15

/** Everyone else's camera and pointer. */
export function PresenceMarks() {
  const others = useWatch(['people'], ({ room }) => room.people.others.slice(0, MOST_SHOWN))
  return others.map(({ id, name, color, guest }) => (
    <PresenceMark key={id} person={id} name={name} color={color} guest={guest} />
  ))
}

function PresenceMark({ person, name, color, guest }: Holder & { person: number }) {
  const { room, viewport } = useEditor()
  const isFollowed = useIsFollowing(person)
  const [eased] = useState(() => ({ position: new EasedPoint(), target: new EasedPoint(), pointer: new EasedPoint() }))
  const wires = useRef<SVGPathElement>(null)
  const cameraTag = useRef<HTMLDivElement>(null)
  const pointerTag = useRef<HTMLDivElement>(null)

  useDraw((view) => {
    const { rig } = viewport
    const presence = room.cameraPresences.of(person)
    const nowMs = performance.now()
    const position = eased.position.follow(presence?.position, nowMs)
    const target = eased.target.follow(presence?.target, nowMs)
    placeAt(pointerTag.current, view, eased.pointer.follow(presence?.pointer, nowMs))
    if (Object.values(eased).some((point) => point.isMoving(nowMs))) viewport.invalidateOverlay()

    const isShown = position && target && !isFollowed && position.distanceTo(rig.position) > rig.distance * NEAREST
    // Someone who walks is drawn as a figure, and their name goes over its head.
    const eyeHeight = presence?.eyeHeight ?? 0
    placeAt(cameraTag.current, view, isShown ? position.clone().setY(position.y + eyeHeight / 10) : undefined)
    if (!isShown || eyeHeight > 0) return trace(wires.current, view, [])
    const size = FRUSTUM.sizePx * viewport.metresPerPixelAt(position.distanceTo(rig.position))
    const matrix = new Matrix4().lookAt(position, target, Object3D.DEFAULT_UP).setPosition(position)
    trace(wires.current, view, placed(frustum(FRUSTUM.fovDeg, size), matrix))
  })

  return (
    <div className="presence" style={{ '--person': color } as CSSProperties}>
      <svg className="wires" aria-hidden="true">
        <path ref={wires} />
      </svg>
      <div ref={cameraTag} className="pinned-mark presence-camera">
        <b>
          <Video />
          <PersonName name={name} guest={guest} />
        </b>
      </div>
      <div ref={pointerTag} className="pinned-mark presence-pointer">
        <MousePointer2 />
        <b>
          <PersonName name={name} guest={guest} />
        </b>
      </div>
    </div>
  )
}
