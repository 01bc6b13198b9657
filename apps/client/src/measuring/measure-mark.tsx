import { useRef } from 'react'
import { Vector3 } from 'three'
import { useStore } from 'zustand'
import { pin, type Segment, trace } from '../overlay/project.ts'
import { useDraw } from '../overlay/use-draw.ts'
import './measuring.css'
import { tape } from './tape.ts'

export function MeasureMark() {
  const { ends, aim } = useStore(tape)
  return (
    <div className="measure">
      {ends && <Tape ends={ends} />}
      {aim && <Dot at={aim} />}
    </div>
  )
}

function Tape({ ends }: { ends: Segment }) {
  const [from, to] = ends
  const line = useRef<SVGPathElement>(null)
  const label = useRef<HTMLOutputElement>(null)
  useDraw((view) => {
    trace(line.current, view, [ends])
    pin(label.current, view, from.clone().lerp(to, 0.5))
  })

  const span = new Vector3().subVectors(to, from)
  const metres = (length: number) => length.toFixed(span.length() < 1 ? 3 : 2)
  const parts = span
    .toArray()
    .flatMap((run, axis) => (Math.abs(run) < 5e-4 ? [] : `${'XYZ'[axis]} ${metres(Math.abs(run))}`))
  return (
    <>
      <svg className="wires" aria-hidden="true">
        <path ref={line} />
      </svg>
      <Dot at={from} />
      <Dot at={to} />
      <output ref={label} className="pinned-mark" aria-label="Distance" aria-live="off">
        <b>{metres(span.length())} m</b>
        {parts.length > 1 && <span className="muted">{parts.join('  ')}</span>}
      </output>
    </>
  )
}

function Dot({ at }: { at: Vector3 }) {
  const dot = useRef<HTMLElement>(null)
  useDraw((view) => pin(dot.current, view, at))
  return <i ref={dot} className="pinned-mark" />
}
