import type { Vec3 } from '@manyhands/gizmo-core'
import type { Model } from '@manyhands/protocol'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { createPortal } from 'react-dom'
import { Vector3 } from 'three'
import { useEditor } from '../editor/use-editor.ts'
import { restingOn } from '../models/resting.ts'
import { type Segment, trace } from '../overlay/project.ts'
import { describe, unitScaleOf } from './placing.ts'
import type { ShelfItem } from './shelf-items.ts'
import type { Carry } from './use-carry.ts'

/** The card's picture beside the pointer and, in the viewport, the box that the model would fill. */
export function CarriedModel({ item, carry, children }: { item: ShelfItem; carry: Carry; children: ReactNode }) {
  const editor = useEditor()
  const { left, top, spot } = carry
  const [model, setModel] = useState<Model>()
  const box = useRef<SVGPathElement>(null)

  // If this fails, so does placing it, which says why.
  useEffect(() => void describe(editor, item).then(setModel, () => {}), [editor, item])
  useEffect(() => {
    trace(box.current, editor.viewport.view, model && spot ? edgesOf(model, spot, unitScaleOf(editor, item)) : [])
  })

  const picture = (
    <div className="shelf-carried" style={{ left, top }}>
      {children}
    </div>
  )
  const landing = (
    <svg className="shelf-landing" aria-hidden="true">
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

function edgesOf(model: Model, spot: Vec3, scale: number): Segment[] {
  if (!model.bounds) return []
  const { min, max } = model.bounds
  const origin = new Vector3(...restingOn(spot, model, scale).position)
  // Each bit of a corner's number says which end of one axis it is at.
  const corner = (bits: number) =>
    new Vector3((bits & 1 ? max : min)[0], (bits & 2 ? max : min)[1], (bits & 4 ? max : min)[2])
      .multiplyScalar(scale)
      .add(origin)
  const edgesFrom = (bits: number) =>
    [1, 2, 4].filter((axis) => !(bits & axis)).map((axis): Segment => [corner(bits), corner(bits | axis)])
  return Array.from({ length: 8 }, (_, bits) => edgesFrom(bits)).flat()
}
