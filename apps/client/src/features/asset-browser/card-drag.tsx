import type { Vec3 } from '@manyhands/gizmo-core'
import { restingOn } from '@manyhands/scene'
import { type PointerEvent, type ReactNode, useEffect, useRef, useState } from 'react'
import { createPortal } from 'react-dom'
import { Vector3 } from 'three'
import type { Piece, Placeable } from '../../kernel/placeables.ts'
import { spotUnder } from '../../kernel/spots.ts'
import { useEditor } from '../../kernel/use-editor.ts'
import { type Segment, trace } from '../../render/viewport/project.ts'

/** A card that is being dragged. It has a spot while it is over the viewport. */
interface CardDrag {
  left: number
  top: number
  spot: Vec3 | undefined
}

/** Past this, a press is a drag and no longer a click. */
const SLOP_PX = 5

/** Lets a mouse, a pen or a finger drag a card to a surface. Escape cancels. */
export function useCardDrag(onDrop: (spot: Vec3) => void) {
  const editor = useEditor()
  const [drag, setDrag] = useState<CardDrag>()
  const gesture = useRef<AbortController>(undefined)
  /** The browser follows a drag with a click, which must not place a second copy. */
  const wasDragged = useRef(false)
  useEffect(() => () => gesture.current?.abort(), [])

  function end() {
    gesture.current?.abort()
    setDrag(undefined)
  }

  function onPointerDown({ button, currentTarget, pointerId, clientX, clientY }: PointerEvent<HTMLElement>) {
    if (button !== 0) return
    end()
    wasDragged.current = false
    gesture.current = new AbortController()
    const options = { signal: gesture.current.signal, capture: true }

    const move = (event: MouseEvent) => {
      wasDragged.current ||= Math.hypot(event.clientX - clientX, event.clientY - clientY) > SLOP_PX
      if (wasDragged.current) setDrag({ left: event.clientX, top: event.clientY, spot: spotUnder(editor, event) })
    }
    const release = (event: MouseEvent) => {
      const spot = wasDragged.current && spotUnder(editor, event)
      end()
      if (spot) onDrop(spot)
    }
    const cancelOnEscape = (event: KeyboardEvent) => {
      if (event.key !== 'Escape') return
      event.stopPropagation()
      end()
    }

    currentTarget.setPointerCapture(pointerId)
    currentTarget.addEventListener('pointermove', move, options)
    currentTarget.addEventListener('pointerup', release, options)
    currentTarget.addEventListener('lostpointercapture', end, options)
    addEventListener('keydown', cancelOnEscape, options)
  }

  return { drag, onPointerDown, wasDragged }
}

/** The card's picture beside the pointer and, in the viewport, the box that the model would fill. */
export function DraggedCard({ item, drag, children }: { item: Placeable; drag: CardDrag; children: ReactNode }) {
  const editor = useEditor()
  const { left, top, spot } = drag
  const [piece, setPiece] = useState<Piece>()
  const box = useRef<SVGPathElement>(null)

  // If this fails, so does placing it, which says why.
  useEffect(() => void editor.placeables.load(item).then(setPiece, () => {}), [editor, item])
  useEffect(() => {
    trace(box.current, editor.viewport.view, piece && spot ? edgesOf(piece, spot) : [])
  })

  const picture = (
    <div className="asset-dragged" style={{ left, top }}>
      {children}
    </div>
  )
  const landing = (
    <svg className="asset-landing" aria-hidden="true">
      <path ref={box} />
    </svg>
  )
  return (
    <>
      {createPortal(picture, document.body)}
      {createPortal(landing, editor.viewport.element)}
    </>
  )
}

function edgesOf(piece: Piece, spot: Vec3): Segment[] {
  if (!piece.bounds) return []
  const { min, max } = piece.bounds
  const origin = new Vector3(...restingOn(spot, piece).position)
  // Each bit of a corner's number says which end of one axis it is at.
  const corner = (bits: number) =>
    new Vector3((bits & 1 ? max : min)[0], (bits & 2 ? max : min)[1], (bits & 4 ? max : min)[2]).add(origin)
  const edgesFrom = (bits: number) =>
    [1, 2, 4].filter((axis) => !(bits & axis)).map((axis): Segment => [corner(bits), corner(bits | axis)])
  return Array.from({ length: 8 }, (_, bits) => edgesFrom(bits)).flat()
}
