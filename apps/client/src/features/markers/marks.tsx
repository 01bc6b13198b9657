import type { Pixel, View } from '@manyhands/gizmo-core'
import { formatNumber } from '@manyhands/gizmo-core/numbers'
import type { EntityId } from '@manyhands/protocol'
import { memo, useRef } from 'react'
import { Vector2, type Vector3 } from 'three'
import { createStore, useStore } from 'zustand'
import { MARKER_FACES } from '../../kernel/marker-icons.tsx'
import { useDraw, useEditor, useWatch } from '../../kernel/use-editor.ts'
import { placeAt, projectSegments } from '../../render/viewport/project.ts'
import type { Marked, NearbyMarkers } from './nearby.ts'
import { anchorOf, pathOf } from './places.ts'
import { type Stroke, strokesOf } from './strokes.ts'
import './markers.css'

/** An arrow stops this short of its ends, where icons are. */
const CLEARANCE_PX = 16
const HEAD_PX = 8

/** What a tool's next click would make: a line from somewhere, and a few words. */
export const aim = createStore<{ from?: Vector3; to?: Vector3; text?: string }>(() => ({}))

export function Marks({ nearby }: { nearby: NearbyMarkers }) {
  const editor = useEditor()
  const marked = useStore(nearby.store)
  const isWalking = useWatch(['tool'], ({ tools }) => tools.current.name === 'walking')
  const svg = useRef<SVGSVGElement>(null)
  useDraw((view) => svg.current && paint(svg.current, view, strokesOf(editor, nearby.current())))
  if (isWalking) return null
  return (
    <>
      <svg ref={svg} className="wires marker-wires" aria-hidden="true" />
      {marked.map((each) => each.icon && <Icon key={each.id} {...each} />)}
      {marked.map(({ id, isSelected, types }) => isSelected && types.includes('path') && <Length key={id} id={id} />)}
      <Aim />
    </>
  )
}

const Icon = memo(({ id, icon = 'diamond', color, isSelected }: Omit<Marked, 'types'>) => {
  const { world } = useEditor()
  const mark = useRef<HTMLDivElement>(null)
  const othersColor = useWatch(
    ['people'],
    ({ room }) => room.people.others.find(({ selection }) => selection.includes(id))?.color,
  )
  useDraw((view) => placeAt(mark.current, view, anchorOf(world, id)))
  const Face = MARKER_FACES[icon]
  return (
    <div
      ref={mark}
      className="pinned-mark marker-icon"
      data-selected={isSelected}
      style={{ color: othersColor ?? color }}
    >
      <Face color={color} />
    </div>
  )
})

export const lengthText = (metres: number) => `${formatNumber(Math.round(metres * 100) / 100)} m`

function Length({ id }: { id: EntityId }) {
  const { world } = useEditor()
  const label = useRef<HTMLDivElement>(null)
  useDraw((view) => {
    const { points, length } = pathOf(world, id)
    placeAt(label.current, view, points.at(-1)?.at)
    if (label.current) label.current.textContent = lengthText(length)
  })
  return <div ref={label} className="pinned-mark marker-label" />
}

function Aim() {
  const { from, to, text } = useStore(aim)
  const [svg, label] = [useRef<SVGSVGElement>(null), useRef<HTMLDivElement>(null)]
  useDraw((view) => {
    const stroke = to && ({ style: 'path', color: 'white', isBright: true, segments: [[from ?? to, to]] } as Stroke)
    if (svg.current) paint(svg.current, view, stroke ? [stroke] : [])
    placeAt(label.current, view, text ? to : undefined)
  })
  return (
    to && (
      <>
        <svg ref={svg} className="wires marker-wires" aria-hidden="true" />
        <div ref={label} className="pinned-mark marker-label">
          {text}
        </div>
      </>
    )
  )
}

/** One SVG path draws all the strokes that look alike. */
function paint(svg: SVGSVGElement, view: View, strokes: readonly Stroke[]) {
  const isInSight = ([[x, y], [toX, toY]]: [Pixel, Pixel]) =>
    Math.max(x, toX) > 0 && Math.min(x, toX) < view.width && Math.max(y, toY) > 0 && Math.min(y, toY) < view.height
  const looks = new Map<string, Stroke & { d: string }>()
  for (const stroke of strokes) {
    const key = `${stroke.style} ${stroke.color} ${stroke.isBright}`
    const d = projectSegments(view, stroke.segments).filter(isInSight).map(DRAW[stroke.style]).join('')
    looks.set(key, { ...stroke, d: (looks.get(key)?.d ?? '') + d })
  }
  while (svg.children.length > looks.size) svg.lastChild?.remove()
  for (const [at, { style, color, isBright, d }] of [...looks.values()].entries()) {
    const path = svg.children[at] ?? svg.appendChild(document.createElementNS(svg.namespaceURI, 'path'))
    for (const [name, value] of Object.entries({ d, color, class: `${style} ${isBright ? 'bright' : ''}` })) {
      if (path.getAttribute(name) !== value) path.setAttribute(name, value)
    }
  }
}

const at = ({ x, y }: Vector2) => `${x.toFixed(1)} ${y.toFixed(1)}`
const vectorsOf = ([from, to]: [Pixel, Pixel]) => [new Vector2(...from), new Vector2(...to)] as const
const line = (from: Vector2, to: Vector2) => `M${at(from)}L${at(to)}`
const plain = (ends: [Pixel, Pixel]) => line(...vectorsOf(ends))
const dot = (centre: Vector2) => `M${at(centre)}m-3 0a3 3 0 1 0 6 0a3 3 0 1 0 -6 0`

function head(from: Vector2, tip: Vector2) {
  const barb = (angleRad: number) => from.clone().sub(tip).setLength(HEAD_PX).add(tip).rotateAround(tip, angleRad)
  return `${line(barb(0.5), tip)}${line(barb(-0.5), tip)}`
}

const DRAW: Record<Stroke['style'], (ends: [Pixel, Pixel]) => string> = {
  edge: plain,
  ring: plain,
  path(ends) {
    const [from, to] = vectorsOf(ends)
    const direction = from.distanceTo(to) > 4 * HEAD_PX ? head(from, from.clone().lerp(to, 0.55)) : ''
    return dot(from) + line(from, to) + direction + dot(to)
  },
  arrow(ends) {
    const [from, to] = vectorsOf(ends)
    const share = Math.min(CLEARANCE_PX / from.distanceTo(to), 0.4)
    const [tail, tip] = [from.clone().lerp(to, share), to.clone().lerp(from, share)]
    return from.equals(to) ? '' : line(tail, tip) + head(tail, tip)
  },
}
