import { formatNumber } from '@manyhands/gizmo-core/numbers'
import { useRef } from 'react'
import { useStore } from 'zustand'
import { useDraw } from '../../kernel/use-editor.ts'
import { placeAt, trace } from '../../render/viewport/project.ts'
import { type Dimension, marks } from './state.ts'
import './greybox.css'

/** The outline and the dimensions of what is being drawn. */
export function DrawingMarks() {
  const { aim, lines = [], dimensions = [], problem } = useStore(marks)
  const path = useRef<SVGPathElement>(null)
  const dot = useRef<HTMLElement>(null)
  useDraw((view) => {
    trace(path.current, view, lines)
    placeAt(dot.current, view, aim)
  })
  if (!aim && lines.length === 0) return null
  return (
    <div className="drawing-marks" data-refused={problem !== undefined}>
      <svg className="wires" aria-hidden="true">
        <path ref={path} />
      </svg>
      <i ref={dot} className="pinned-mark" />
      {dimensions.map((dimension, at) => (
        <DimensionMark key={'XZY'.charAt(at)} {...dimension} />
      ))}
      {problem && <p className="floating">{problem}</p>}
    </div>
  )
}

function DimensionMark({ ends: [from, to], typed, isActive }: Dimension) {
  const label = useRef<HTMLOutputElement>(null)
  const metres = Number(from.distanceTo(to).toFixed(3))
  useDraw((view) => placeAt(label.current, view, metres > 0 || typed ? from.clone().lerp(to, 0.5) : undefined))
  return (
    <output ref={label} className="pinned-mark dimension" data-active={isActive} aria-live="off">
      {typed ?? formatNumber(metres)} {/[a-z'"]/.test(typed ?? '') ? '' : 'm'}
    </output>
  )
}
