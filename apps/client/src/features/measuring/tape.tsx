import { useRef } from 'react'
import { Vector3 } from 'three'
import { createStore, useStore } from 'zustand'
import { useDraw } from '../../kernel/use-editor.ts'
import { placeAt, type Segment, trace } from '../../render/viewport/project.ts'
import './tape.css'

/** What the measuring tool shows: the tape, and the point where the next would begin. */
export const tape = createStore<{ ends?: Segment; aim?: Vector3 }>(() => ({}))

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
    placeAt(label.current, view, from.clone().lerp(to, 0.5))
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
  useDraw((view) => placeAt(dot.current, view, at))
  return <i ref={dot} className="pinned-mark" />
}
