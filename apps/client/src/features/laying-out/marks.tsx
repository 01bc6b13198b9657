import { useRef } from 'react'
import { Vector3 } from 'three'
import { useStore } from 'zustand'
import { useDraw } from '../../kernel/use-editor.ts'
import { type Segment, trace } from '../../render/viewport/project.ts'
import { inHand, marks } from './state.ts'
import './laying-out.css'

/** In cells. */
const GRID_REACH = 2.6

/** A round patch of the kit's grid. */
function gridAround(point: Vector3, module: number): Segment[] {
  const radius = GRID_REACH * module
  return [new Vector3(1, 0, 0), new Vector3(0, 0, 1)].flatMap((across) => {
    const along = new Vector3(across.z, 0, across.x)
    const first = Math.ceil((point.dot(across) - radius) / module) * module - point.dot(across)
    return Array.from({ length: Math.ceil((radius - first) / module) }, (_, at): Segment => {
      const away = first + at * module
      const middle = point.clone().addScaledVector(across, away)
      const half = Math.sqrt(Math.max(0, radius ** 2 - away ** 2))
      return [middle.clone().addScaledVector(along, -half), middle.addScaledVector(along, half)]
    })
  })
}

export function LayingMarks() {
  const { lines, onGrid, action } = useStore(marks)
  const module = useStore(inHand, ({ current }) => current?.pieces[0].fit.module)
  const [grid, outline] = [useRef<SVGPathElement>(null), useRef<SVGPathElement>(null)]
  useDraw((view) => {
    trace(grid.current, view, onGrid && module ? gridAround(onGrid, module) : [])
    trace(outline.current, view, lines)
  })
  return (
    <svg className="wires laying-marks" data-action={action} aria-hidden="true">
      <path ref={grid} />
      <path ref={outline} />
    </svg>
  )
}
