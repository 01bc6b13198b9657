import { useRef } from 'react'
import type { Vector3 } from 'three'
import { useDraw, useEditor, useWatch } from '../../kernel/use-editor.ts'
import { AXIS_VIEWS } from './axis-views.ts'
import './axis-widget.css'

const ARM_PX = 28

/** The world's axes as the camera sees them. A click on an end looks from there, and a second from the far side. */
export function AxisWidget() {
  const { commands, viewport } = useEditor()
  const isOrthographic = useWatch(['state'], ({ state }) => state.getState().isOrthographic)
  const run = (id: string) => {
    commands.get(id).run()
    viewport.focus()
  }
  return (
    <fieldset className="axis-widget" aria-label="View direction">
      <div>
        {AXIS_VIEWS.map((view) => (
          <AxisEnd key={view.name} view={view} onChoose={run} />
        ))}
      </div>
      <button type="button" className="axis-projection" onClick={() => run('view.orthographic')}>
        {isOrthographic ? 'Orthographic' : 'Perspective'}
      </button>
    </fieldset>
  )
}

function AxisEnd({ view, onChoose }: { view: (typeof AXIS_VIEWS)[number]; onChoose(command: string): void }) {
  const { rig } = useEditor().viewport
  const element = useRef<HTMLDivElement>(null)
  const { side, title } = view
  const axis = 'XYZ'[side.toArray().findIndex(Boolean)]
  const isPositive = side.x + side.y + side.z > 0
  const seen = () => side.clone().transformDirection(rig.camera.matrixWorldInverse)

  const drawn = useRef<Vector3>(undefined)
  useDraw(() => {
    const now = seen()
    if (drawn.current?.equals(now)) return
    drawn.current = now
    const { x, y, z } = now
    const style = element.current?.style
    style?.setProperty('--turn', `${Math.atan2(-y, x).toFixed(3)}rad`)
    style?.setProperty('--arm', `${(Math.hypot(x, y) * ARM_PX).toFixed(1)}px`)
    style?.setProperty('z-index', String(Math.round(z * 10) + 10))
  })

  function choose() {
    const opposite = AXIS_VIEWS.find((other) => other.side.dot(side) < 0)
    onChoose(`camera.${(seen().z > 0.9999 ? opposite : view)?.name}`)
  }

  return (
    <div ref={element} className="axis-end" data-axis={axis} data-positive={isPositive}>
      <button type="button" tabIndex={-1} aria-label={title} title={title} onClick={choose}>
        {isPositive && axis}
      </button>
    </div>
  )
}
